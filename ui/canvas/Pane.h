#pragma once

#include "ui/canvas/Canvas.h"
#include "ui/document/Split.h"
#include "ui/widgets/Forms.h"

namespace rainbow {

/// A canvas, and while there are several, a header that names its world and chooses another.
class Pane : public QWidget
{
public:
    /// `place` is that of its view in the split.
    Pane(CanvasArea &area, Tabs &tabs, Split &split, qsizetype place);

    Canvas &canvas() const { return *m_canvas; }
    void setView(View &view);
    void setHeaderShown(bool isShown);
    void markCurrent(bool isCurrent);

private:
    void listTabs();
    void showStatus();

    Tabs &m_tabs;
    Canvas *m_canvas;
    QFrame *m_header = new QFrame;
    QComboBox *m_choice = comboBox("paneTab");
    QLabel *m_generation = plainLabel("hint");
    QStringList m_names;
    QMetaObject::Connection m_following;
};

} // namespace rainbow
