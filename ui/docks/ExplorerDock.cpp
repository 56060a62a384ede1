#include "ui/docks/ExplorerDock.h"

#include "core/editing/Edits.h"
#include "core/model/rule/NamedRules.h"
#include "ui/models/CardDelegate.h"

#include <QMouseEvent>
#include <QRandomGenerator>

namespace rainbow {

ExplorerDock::ExplorerDock(Document &document)
    : m_document(document),
      m_source(described(comboBox("source", {Tr::tr("One toggle away"), Tr::tr("Named rules"),
                                             Tr::tr("Random rules"), Tr::tr("Starred rules")}),
                         Tr::tr("Which rules to show"))),
      m_usesPattern(new QCheckBox(Tr::tr("Run the current pattern"))),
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
    auto *bar = new QHBoxLayout;
    for (QWidget *widget : std::initializer_list<QWidget *>{m_back, m_source, again, star, m_usesPattern})
        bar->addWidget(widget);
    bar->addStretch();
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 0, 6, 0);
    layout->addLayout(bar);
    layout->addWidget(m_view);

    connect(m_source, &QComboBox::activated, this, &ExplorerDock::refresh);
    connect(m_usesPattern, &QCheckBox::toggled, this, &ExplorerDock::refresh);
    connect(again, &QToolButton::clicked, this, &ExplorerDock::refresh);
    connect(star, &QToolButton::clicked, this, [this] {
        m_view->currentIndex().isValid() ? m_model.toggleStar(m_view->currentIndex().row()) : void();
    });
    connect(m_back, &QToolButton::clicked, this, [this] {
        m_document.simulation().edit(edits::setRule(m_trail.back()));
        m_trail.pop_back();
        m_back->setEnabled(!m_trail.empty());
    });
    connect(&document, &Document::statusChanged, this, [this] {
        if (isVisible() && m_source->currentIndex() == Nearby &&
            m_center != m_document.status().rule.law().text)
            refresh();
    });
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
    if (const QModelIndex index = m_view->indexAt(position); index.isValid())
        CardDelegate::starRect(m_view->visualRect(index)).contains(position) ? m_model.toggleStar(index.row())
                                                                             : adopt(index.row());
    return false;
}

std::vector<Rule> ExplorerDock::chosenRules() const
{
    if (m_source->currentIndex() == Nearby)
        return neighborsOf(m_document.status().rule);
    if (m_source->currentIndex() == Random)
        return randomRules(24, QRandomGenerator::global()->generate64());
    QStringList spellings =
        m_source->currentIndex() == Starred ? ExplorerModel::starredRules() : QStringList();
    if (m_source->currentIndex() == Named)
        std::ranges::transform(namedRules(), std::back_inserter(spellings), &NamedRule::rule);
    std::vector<Rule> rules;
    for (const QString &spelling : spellings) {
        if (const Result<Rule> rule = Rule::parse(spelling))
            rules.push_back(*rule);
    }
    return rules;
}

void ExplorerDock::refresh()
{
    m_center = m_document.status().rule.law().text;
    m_document.simulation().requestScene(this, [this](const Scene &scene) {
        m_model.explore(chosenRules(), m_usesPattern->isChecked() ? scene.world.cells : Pattern(),
                        m_document.palette());
    });
}

void ExplorerDock::adopt(int row)
{
    const Rule current = m_document.status().rule;
    m_trail.push_back(current);
    m_back->setEnabled(true);
    m_document.simulation().edit(
        edits::setRule(m_model.rule(row).withGrid(current.grid()).value_or(m_model.rule(row))));
}

} // namespace rainbow
