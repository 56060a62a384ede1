#include "ui/shell/TabStrip.h"

#include "ui/widgets/Forms.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Prompts.h"

#include <QDir>
#include <QMenu>
#include <QMouseEvent>
#include <QScopedValueRollback>

namespace rainbow {
namespace {

/// The name of its icon, if it has one.
QString markOf(Document &document)
{
    if (document.jobs().isWriting())
        return "save";
    return document.tabKind() == TabKind::Preview ? "presets" : "";
}

} // namespace

TabStrip::TabStrip(Tabs &tabs, TabActions &actions) : m_tabs(tabs), m_actions(actions)
{
    m_bar->setObjectName("documents");
    m_bar->setAccessibleName(Tr::tr("Open worlds"));
    m_bar->setAutoHide(true);
    m_bar->setIconSize({14, 14});
    m_bar->setMovable(true);
    m_bar->setExpanding(false);
    m_bar->setChangeCurrentOnDrag(true);
    m_bar->setFocusPolicy(Qt::NoFocus);
    m_bar->setContextMenuPolicy(Qt::CustomContextMenu);
    m_bar->installEventFilter(this);
    setLayout(rowOf({m_bar}));
    layout()->setContentsMargins(0, 0, 16, 0);

    connect(m_bar, &QTabBar::currentChanged, this, &TabStrip::choose);
    connect(m_bar, &QTabBar::tabMoved, &tabs, &Tabs::move);
    connect(m_bar, &QTabBar::customContextMenuRequested, this, &TabStrip::showMenu);
    connect(&tabs, &Tabs::changed, this, &TabStrip::refresh);
    refresh();
}

void TabStrip::refresh()
{
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    const QList<Document *> &documents = m_tabs.all();
    while (m_bar->count() > documents.size())
        m_bar->removeTab(m_bar->count() - 1);
    while (m_bar->count() < documents.size())
        m_bar->setTabButton(m_bar->addTab({}), QTabBar::RightSide, makeCloseButton());
    for (int index = 0; index < m_bar->count(); ++index) {
        Document &document = *documents[index];
        const QString name =
            fontMetrics().elidedText(document.displayName().simplified().left(200), Qt::ElideMiddle, 200);
        const QString text = (document.isModified() ? "• " : "") + plainMenuText(name);
        // Setting a text or an icon lays out every tab again.
        if (m_bar->tabText(index) != text)
            m_bar->setTabText(index, text);
        if (const QString mark = markOf(document); m_bar->tabData(index).toString() != mark) {
            m_bar->setTabData(index, mark);
            m_bar->setTabIcon(index, mark.isEmpty() ? QIcon() : themedIcon(mark));
        }
        QString tip = document.origin().path.isEmpty() ? document.displayName()
                                                       : QDir::toNativeSeparators(document.origin().path);
        if (document.tabKind() == TabKind::Preview)
            tip += '\n' + Tr::tr("The next preset or library pattern takes this tab, unless you edit it.");
        m_bar->setTabToolTip(index, plainToolTip(tip));
    }
    m_bar->setCurrentIndex(documents.indexOf(&*m_tabs.current()));
}

QWidget *TabStrip::makeCloseButton()
{
    QToolButton *button = iconButton("close", Tr::tr("Close"));
    button->setObjectName("closeTab");
    button->setIconSize({10, 10});
    button->setFocusPolicy(Qt::NoFocus);
    connect(button, &QToolButton::clicked, this,
            [this, button] { closeAt(m_bar->tabAt(button->geometry().center())); });
    return button;
}

void TabStrip::choose(int index)
{
    if (!m_isRefreshing && index >= 0)
        m_tabs.setCurrent(*m_tabs.all()[index]);
}

void TabStrip::closeAt(int index)
{
    if (index >= 0)
        m_actions.closeDocument(*m_tabs.all()[index]);
}

void TabStrip::showMenu(QPoint position)
{
    choose(m_bar->tabAt(position));
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(
        {m_actions.duplicate, m_actions.moveMenu->menuAction(), m_actions.close, m_actions.reopen});
    menu->popup(m_bar->mapToGlobal(position));
}

bool TabStrip::eventFilter(QObject *, QEvent *event)
{
    if (event->type() != QEvent::MouseButtonRelease)
        return false;
    const auto *mouse = static_cast<QMouseEvent *>(event);
    if (mouse->button() == Qt::MiddleButton)
        closeAt(m_bar->tabAt(mouse->position().toPoint()));
    return false;
}

} // namespace rainbow
