#include "ui/canvas/tools/StatePicker.h"

#include "core/render/StateLooks.h"
#include "ui/widgets/Forms.h"
#include "ui/widgets/Icons.h"
#include <QAbstractItemView>
#include <QPainter>

namespace rainbow {
namespace {

QIcon iconOfState(const Law &law, int state)
{
    const StateStyle style = law.styles()
                                 ? law.styles()->ofState[state]
                                 : StateStyle{blend(white, 0x303030, 230 * (state - 1) / law.states)};
    QPixmap pixmap(36, 36);
    pixmap.fill(style.icon.isNull() ? style.color : law.styles()->ofState[0].color);
    QPainter painter(&pixmap);
    if (!style.icon.isNull())
        painter.drawImage(pixmap.rect().adjusted(2, 2, -2, -2), tintedIcon(style.icon, ~white | style.color));
    painter.setPen(QPen(QColor(128, 128, 128, 140), 2));
    painter.drawRect(pixmap.rect().adjusted(1, 1, -1, -1));
    painter.end();
    return untintedIcon(pixmap);
}

} // namespace

StatePicker::StatePicker(const Workspace &workspace)
    : QWidgetAction(nullptr), m_workspace(workspace),
      m_box(described(comboBox("state"), Tr::tr("The state to draw")))
{
    m_box->setIconSize({18, 18});
    m_box->setMinimumContentsLength(16);
    setDefaultWidget(m_box);
    workspace.actions.add("next-state", Tr::tr("Draw the Next State"), ".", this, [this] { moveChoice(1); });
    workspace.actions.add("previous-state", Tr::tr("Draw the Previous State"), ",", this,
                          [this] { moveChoice(-1); });
    connect(m_box, &QComboBox::activated, this, [this](int row) { m_workspace.ink.setState(row + 1); });
    connect(&workspace.ink, &Ink::changed, this, &StatePicker::showChoice);
    connect(&workspace.current, &CurrentDocument::statusChanged, this, &StatePicker::followRule);
    followRule();
}

QString StatePicker::describe(const Law &law, unsigned state)
{
    QString name = law.styles() ? law.styles()->nameOf(state) : QString();
    if (!law.styles())
        name = std::array{Tr::tr("empty"), Tr::tr("live"), Tr::tr("dying")}.at(std::min(state, 2U));
    return name.isEmpty() ? Tr::tr("State %1").arg(state) : QString::number(state) + ": " + name;
}

void StatePicker::followRule()
{
    const LawPtr &law = m_workspace.current->status().rule.sharedLaw();
    if (std::exchange(m_law, law) == law)
        return;
    m_box->clear();
    for (int state = 1; state < law->states; ++state)
        m_box->addItem(iconOfState(*law, state), describe(*law, state));
    m_box->view()->setMinimumWidth(m_box->view()->sizeHintForColumn(0) + 24);
    m_box->setPlaceholderText(describe(*law, 0));
    showChoice();
}

void StatePicker::showChoice()
{
    const Ink &ink = m_workspace.ink;
    const Rule &rule = m_workspace.current->status().rule;
    setVisible(rule.states() > 2 || ink.erases());
    m_box->setCurrentIndex(ink.erases() ? -1 : ink.stateIn(rule) - 1);
}

void StatePicker::moveChoice(int by)
{
    m_workspace.ink.setState(floorMod(m_box->currentIndex() + by, m_box->count()) + 1);
}

} // namespace rainbow
