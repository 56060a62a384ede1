#include "ui/explorer/ExplorerModel.h"

#include "core/choice/EngineChoice.h"
#include "core/model/pattern/PatternEdits.h"
#include "core/model/rule/NamedRules.h"
#include "core/render/FrameRenderer.h"
#include "ui/widgets/CardDelegate.h"
#include "ui/widgets/Prompts.h"

#include <QDeadlineTimer>
#include <QSettings>

namespace rainbow {
namespace {

QString aroundDifference(const QString &spelling, const QString &other)
{
    constexpr qsizetype room = 17;
    if (spelling.size() <= room)
        return spelling;
    const qsizetype first = std::ranges::mismatch(spelling, other).in1 - spelling.begin();
    const qsizetype start = std::clamp<qsizetype>(first - room / 2, 0, spelling.size() - room + 2);
    return (start > 0 ? "…" : "") + spelling.mid(start, room - 2) +
           (start + room - 2 < spelling.size() ? "…" : "");
}

QString nameOf(Behavior behavior)
{
    switch (behavior) {
    case Behavior::Dies:
        return Tr::tr("dies");
    case Behavior::Settles:
        return Tr::tr("settles");
    case Behavior::Chaotic:
        return Tr::tr("chaotic");
    case Behavior::Explodes:
        break;
    }
    return Tr::tr("explodes");
}

} // namespace

/// One rule on a small torus, which starts again when it has run long enough. It throws Failure.
class ExplorerModel::RulePreview
{
public:
    RulePreview(Rule rule, Pattern cells, Palette palette, Color background)
        : m_row{std::move(rule)}, m_cells(std::move(cells)), m_palette(std::move(palette)),
          m_background(background)
    {
    }

    Row advance(bool mayMeasure)
    {
        constexpr Generation loopLength = 400;
        if (!m_automaton)
            plant();
        const bool restarts = m_automaton->generation() >= loopLength ||
                              (m_automaton->population() == 0 && m_automaton->generation() % 30 == 0);
        orThrow(restarts ? m_automaton->load(m_start.cells) : m_automaton->advance(1));
        m_renderer.capture(
            [this](const Viewport &view, Samples &samples) { m_automaton->sample(view, samples); },
            Camera::covering(Rect::centered(side, side), {}, false), m_start.rule, {m_background, 6},
            FrameRenderer::Since::Step);
        m_row.picture = m_renderer.paint();
        if (!m_row.behavior && mayMeasure)
            m_row.behavior = measureBehavior(m_start);
        return m_row;
    }

private:
    void plant()
    {
        const Rule rule = orThrow(m_row.rule.withGrid({Grid::Shape::Torus, side, side}));
        const NamedRule *named = nameOfRule(rule.law().text);
        const Soup soup{Rect::centered(side / 2, side / 2), std::max(named ? named->density : 0.35, 0.005), 1,
                        Painting::Gradient, m_palette};
        m_start = {m_cells.isEmpty() ? soup.cells()
                                     : trimmedTo(rule, translated(m_cells, -m_cells.bounds().center())),
                   rule, Inheritance::Vivid};
        m_automaton = orThrow(makeAutomaton(Engine::Auto, m_start, {1}));
    }

    Row m_row;
    Pattern m_cells;
    Palette m_palette;
    Color m_background;
    World m_start;
    std::unique_ptr<Automaton> m_automaton;
    FrameRenderer m_renderer;
};

ExplorerModel::ExplorerModel()
{
    m_timer.setInterval(50);
    connect(&m_timer, &QTimer::timeout, this, &ExplorerModel::tick);
}

void ExplorerModel::explore(const std::vector<Rule> &rules, const Pattern &cells, const Palette &palette,
                            Color background)
{
    m_jobs.abandonAll();
    m_previews = std::make_shared<RulePreviews>();
    update(false, [&] {
        m_rows.clear();
        for (const Rule &rule : rules) {
            m_rows.push_back({rule});
            m_previews->push_back(std::make_unique<RulePreview>(rule, cells, palette, background));
        }
    });
}

void ExplorerModel::setActive(bool isActive)
{
    if (isActive)
        m_timer.start();
    else
        m_timer.stop();
}

void ExplorerModel::tick()
{
    if (!m_jobs.isIdle() || m_rows.empty())
        return;
    m_jobs.run(
        {},
        [previews = m_previews, before = m_rows](Task *task) {
            // Measuring is spread over the first frames, so that the pictures move from the start.
            const QDeadlineTimer measuring(40);
            std::vector<Row> rows = before;
            for (std::size_t i = 0; i < rows.size() && !task->isCancelled(); ++i)
                rows[i] = attempt([&] {
                              return (*previews)[i]->advance(!measuring.hasExpired());
                          }).value_or(rows[i]);
            return rows;
        },
        [this](const Result<std::vector<Row>> &rows) {
            if (rows)
                update(true, [&] { m_rows = *rows; });
        });
}

QStringList ExplorerModel::starredRules()
{
    return QSettings().value("starredRules").toStringList();
}

void ExplorerModel::toggleStar(int row)
{
    update(true, [&] {
        m_starred = starredRules();
        if (!m_starred.removeOne(rule(row).toString()))
            m_starred << rule(row).toString();
    });
    QSettings().setValue("starredRules", m_starred);
}

QVariant ExplorerModel::value(int row, int, int role) const
{
    const Row &item = m_rows[row];
    const NamedRule *named = nameOfRule(item.rule.law().text);
    switch (role) {
    case Qt::DisplayRole:
        return named ? Tr::data(named->name) : aroundDifference(item.rule.toString(), m_center);
    case CardDelegate::DetailRole:
        return item.behavior ? nameOf(*item.behavior) : QString();
    case CardDelegate::StarRole:
        return m_starred.contains(item.rule.toString());
    case Qt::ToolTipRole:
        return plainToolTip(item.rule.toString() + (named ? '\n' + Tr::data(named->description) : QString()));
    case Qt::DecorationRole:
        return item.picture;
    default:
        return {};
    }
}

} // namespace rainbow
