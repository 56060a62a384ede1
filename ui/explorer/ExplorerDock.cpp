#include "ui/explorer/ExplorerDock.h"
#include <QAction>

#include "core/editing/Edits.h"
#include "core/model/rule/NamedRules.h"
#include "ui/widgets/CardDelegate.h"

#include <QMouseEvent>
#include <QRandomGenerator>
#include <QVBoxLayout>

namespace rainbow {
namespace {

/// The rules that a document had before each that it adopted.
struct Trail {
    std::vector<Rule> rules;
};

} // namespace

ExplorerDock::ExplorerDock(const Workspace &workspace)
    : m_current(workspace.current),
      m_source(described(new ChoiceBox<Source>("source", {{Source::Nearby, Tr::tr("Similar rules")},
                                                          {Source::Named, Tr::tr("Named rules")},
                                                          {Source::Random, Tr::tr("Random rules")},
                                                          {Source::Starred, Tr::tr("Starred rules")}}),
                         Tr::tr("Which rules to show"))),
      m_usesPattern(new QCheckBox(Tr::tr("Use my pattern"))),
      m_back(iconButton("back", Tr::tr("Back to the rule before"))),
      m_view(CardDelegate::makeView("explorer", Tr::tr("Rule Explorer"), m_model, ExplorerModel::side,
                                    QListView::IconMode))
{
    QToolButton *again = iconButton("reset", Tr::tr("Start again, or draw new random rules"));
    QToolButton *star = iconButton("star", Tr::tr("Star the chosen rule"));
    m_source->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_back->setEnabled(false);
    m_view->viewport()->installEventFilter(this);
    m_view->installEventFilter(this);
    m_view->setMinimumHeight(ExplorerModel::side + 2 * fontMetrics().height() + 16);
    QAction *whatLives = workspace.actions.add("what-lives-here", Tr::tr("What Lives Here?"));
    auto *ask = new QToolButton;
    ask->setDefaultAction(whatLives);
    m_view->addAction(whatLives);
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(whatLives, &QAction::triggered, this, &ExplorerDock::askWhatLives);

    auto *bar = new QHBoxLayout;
    for (QWidget *widget :
         std::initializer_list<QWidget *>{m_back, m_source, again, star, ask, m_usesPattern})
        bar->addWidget(widget);
    bar->addStretch();
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 0, 6, 0);
    layout->addLayout(bar);
    layout->addWidget(m_view);

    connect(m_source, &QComboBox::activated, this, &ExplorerDock::refresh);
    connect(m_usesPattern, &QCheckBox::toggled, this, &ExplorerDock::refresh);
    connect(again, &QToolButton::clicked, this, &ExplorerDock::refresh);
    connect(star, &QToolButton::clicked, this, &ExplorerDock::starChosen);
    connect(m_back, &QToolButton::clicked, this, &ExplorerDock::goBack);
    connect(&m_current, &CurrentDocument::switched, this, &ExplorerDock::enterDocument);
    connect(&m_current, &CurrentDocument::statusChanged, this, &ExplorerDock::followStatus);
}

void ExplorerDock::enterDocument()
{
    m_back->setEnabled(!m_current->state<Trail>().rules.empty());
    if (isVisible())
        refresh();
}

void ExplorerDock::followStatus()
{
    const bool hasMoved =
        m_source->value() == Source::Nearby && m_center != m_current->status().rule.law().text;
    if (isVisible() && (hasMoved || m_background != m_current->look().background))
        refresh();
}

void ExplorerDock::starChosen()
{
    if (m_view->currentIndex().isValid())
        m_model.toggleStar(m_view->currentIndex().row());
}

void ExplorerDock::askWhatLives()
{
    const QModelIndex chosen = m_view->currentIndex();
    emit searchWanted(chosen.isValid() ? m_model.rule(chosen.row()) : m_current->status().rule);
}

void ExplorerDock::goBack()
{
    std::vector<Rule> &trail = m_current->state<Trail>().rules;
    m_current->edit(edits::setRule(trail.back()));
    trail.pop_back();
    m_back->setEnabled(!trail.empty());
}

void ExplorerDock::showEvent(QShowEvent *)
{
    refresh();
    m_model.setActive(true);
}

void ExplorerDock::hideEvent(QHideEvent *)
{
    m_model.setActive(false);
}

bool ExplorerDock::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_view && event->type() == QEvent::KeyPress && m_view->currentIndex().isValid()) {
        const int key = static_cast<QKeyEvent *>(event)->key();
        if (key == Qt::Key_Return || key == Qt::Key_Enter)
            adopt(m_view->currentIndex().row());
    }
    if (watched != m_view->viewport() || event->type() != QEvent::MouseButtonPress)
        return false;
    const QPoint position = static_cast<QMouseEvent *>(event)->position().toPoint();
    const QModelIndex index = m_view->indexAt(position);
    if (!index.isValid() || static_cast<QMouseEvent *>(event)->button() != Qt::LeftButton)
        return false;
    if (CardDelegate::starRect(m_view->visualRect(index)).contains(position))
        m_model.toggleStar(index.row());
    else
        adopt(index.row());
    return false;
}

std::vector<Rule> ExplorerDock::chosenRules() const
{
    if (m_source->value() == Source::Nearby)
        return neighborsOf(m_current->status().rule);
    if (m_source->value() == Source::Random)
        return randomRules(24, QRandomGenerator::global()->generate64());
    QStringList spellings =
        m_source->value() == Source::Starred ? ExplorerModel::starredRules() : QStringList();
    if (m_source->value() == Source::Named)
        std::ranges::transform(namedRules(), std::back_inserter(spellings), &NamedRule::rule);
    std::vector<Rule> rules;
    for (const QString &spelling : spellings) {
        if (const Result<Rule> rule = Rule::parse(spelling); rule && rule->law().fades())
            rules.push_back(*rule);
    }
    return rules;
}

void ExplorerDock::refresh()
{
    m_center = m_current->status().rule.law().text;
    m_background = m_current->look().background;
    m_model.compareWith(m_center);
    m_current->worker().requestScene(this, [this, &document = *m_current](const Scene &scene) {
        if (m_current.is(document))
            m_model.explore(chosenRules(), m_usesPattern->isChecked() ? scene.world.cells : Pattern(),
                            m_current->palette(), m_current->look().background);
    });
}

void ExplorerDock::adopt(int row)
{
    const Rule current = m_current->status().rule;
    m_current->state<Trail>().rules.push_back(current);
    m_back->setEnabled(true);
    m_current->edit(edits::setRule(m_model.rule(row).withGrid(current.grid()).value_or(m_model.rule(row))));
}

} // namespace rainbow
