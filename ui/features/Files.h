#pragma once

#include "ui/Workspace.h"

namespace rainbow {

/// New, open, save and recent files. Nothing replaces unsaved work without asking.
class Files : public QObject
{
public:
    explicit Files(const Workspace &workspace);

    using Read = std::function<Result<PatternFile>(Task *)>;

    void openPath(const QString &path);
    void openText(const QString &text);
    /// Reads on another thread, and asks about unsaved work only if that succeeds.
    void openFrom(const Read &read, const Document::Opening &opening = {});
    void replaceWith(const PatternFile &file, const Document::Opening &opening);
    /// Calls `proceed` unless the user cancels, or a save fails.
    void confirmDiscard(const std::function<void()> &proceed);

private:
    void save(const std::function<void()> &then);
    void saveAs(const std::function<void()> &then);
    void saveTo(const QString &path, const std::function<void()> &then);
    void importPicture(const QString &path);
    void listRecent(QMenu *menu);

    Workspace m_workspace;
    Document &m_document;
};

} // namespace rainbow
