#pragma once

#include "ui/canvas/tools/Toolbox.h"
#include "ui/finding/FindForm.h"
#include "ui/finding/FindRunner.h"
#include "ui/finding/PinTool.h"

#include <QListView>
#include <QPushButton>
#include <QTimer>

namespace rainbow {

/// Finds parents, oscillators, spaceships, still lifes and collisions. Its search and its answers belong to
/// the window, so that they stay while the answers are opened in tabs.
class FindDock : public QWidget
{
    Q_OBJECT

public:
    FindDock(const Workspace &workspace, Toolbox &toolbox);

    QAction *action;

protected:
    void showEvent(QShowEvent *) override { showPins(); }
    void hideEvent(QHideEvent *) override { showPins(); }
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    struct Asked {
        finding::Question question;
        QPointer<Document> document;
    };

    void findOrStop();
    void ask();
    void start(Document &document, const World &selected, const Rect &box);
    void selectBox();
    void show(const Find &find);
    void refresh();
    void setPinning(bool isOn);
    void showPins();
    const Find *chosen() const;
    void place();
    void openInTab();

    Workspace m_workspace;
    Toolbox &m_toolbox;
    PinTool m_pinTool;
    QPushButton *m_pin = new QPushButton(Tr::tr("Pin Cells"));
    FindsModel m_model;
    FindRunner m_runner;
    Asked m_running;
    Asked m_listed; ///< Its answers stay until a later search has one.
    bool m_isFormAsAsked = false;
    QTimer m_ticker;
    FindForm *m_form;
    QPushButton *m_find = new QPushButton;
    QPushButton *m_next = new QPushButton;
    QLabel *m_time = plainLabel("hint");
    QLabel *m_status = plainLabel("findStatus");
    QLabel *m_heading = plainLabel("hint");
    QListView *m_view;
    QPushButton *m_place = new QPushButton(Tr::tr("Place"));
    QPushButton *m_open = new QPushButton(Tr::tr("Open in a Tab"));
};

} // namespace rainbow
