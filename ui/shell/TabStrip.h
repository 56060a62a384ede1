#pragma once

#include "ui/shell/TabActions.h"

#include <QTabBar>

namespace rainbow {

/// The row of tabs over the canvas. With only one document it takes no room.
class TabStrip : public QWidget
{
public:
    TabStrip(Tabs &tabs, TabActions &actions);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void refresh();
    QWidget *makeCloseButton();
    void choose(int index);
    void closeAt(int index);
    void showMenu(QPoint position);

    Tabs &m_tabs;
    TabActions &m_actions;
    QTabBar *m_bar = new QTabBar;
    bool m_isRefreshing = false;
};

} // namespace rainbow
