#pragma once

#include "ui/docks/Docks.h"
#include "ui/features/Files.h"
#include "ui/storage/Recovery.h"
#include "ui/tools/Toolbox.h"

namespace rainbow {

/// Puts the parts together, and handles what happens to the window itself: closing, and drops.
class MainWindow : public QMainWindow
{
public:
    explicit MainWindow(Resources resources = {});
    ~MainWindow() override;

    /// Call once it is shown. With no path, it opens the first preset.
    void start(const QString &path);

    const Workspace &workspace() const { return m_workspace; }
    Files &files() { return m_files; }
    Recovery &recovery() { return m_recovery; }

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void showTitle();

    Document m_document;
    Canvas m_canvas{m_document};
    Actions m_actions{*this, m_canvas};
    Jobs m_jobs{this};
    Workspace m_workspace{*this, m_document, m_canvas, m_actions, m_jobs};
    Toolbox m_toolbox{m_workspace};
    Files m_files{m_workspace};
    Recovery m_recovery{m_document, this};
    std::unique_ptr<Docks> m_docks;
    bool m_mayClose = false;
};

} // namespace rainbow
