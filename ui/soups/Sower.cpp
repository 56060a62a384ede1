#include "ui/soups/Sower.h"

#include "core/editing/Edits.h"

#include <QRandomGenerator>

namespace rainbow {

namespace {

constexpr Generation generationsBetweenSowings = 60;

struct LastSowing {
    std::optional<Generation> generation;
    quint64 stroke = 0; ///< They are all one undo step.
};

} // namespace

Sower::Sower(const Workspace &workspace)
    : action(workspace.actions.addToggle("sow", Tr::tr("Sow Fresh Cells until I Edit"), {}, this,
                                         &Sower::setOn)),
      m_workspace(workspace)
{
    connect(&workspace.current, &CurrentDocument::sowingChanged, this,
            [this] { action->setChecked(m_workspace.current->isSowing()); });
    connect(&workspace.current, &CurrentDocument::statusChanged, this, &Sower::followRun);
}

void Sower::setOn(bool isOn)
{
    Document &document = *m_workspace.current;
    if (isOn)
        document.keep();
    document.state<LastSowing>() = {};
    document.setSowing(isOn);
}

void Sower::followRun()
{
    constexpr std::size_t mostRemembered = 40;
    Document &document = *m_workspace.current;
    const Status &status = document.status();
    const bool isAimedAt = document.piece() || !document.selection().isEmpty();
    if (!document.isSowing() || !status.isRunning || document.hasEditsUnderWay() || isAimedAt)
        return;
    auto &last = document.state<LastSowing>();
    if (!last.generation || last.generation > status.generation)
        last = {status.generation, document.newStroke()};
    if (status.generation - *last.generation < generationsBetweenSowings)
        return;
    last.generation = status.generation;
    Edit sowing = edits::sow(patches());
    sowing.stroke = last.stroke;
    // A world that nobody has touched need not remember them all.
    if (document.tabKind() == TabKind::Preview && document.moment().history->edits.size() > mostRemembered)
        sowing.kind = Edit::Kind::NewStart;
    document.editUnasked(sowing);
}

/// None while the view is close, as it is when somebody studies an object.
std::vector<Soup> Sower::patches() const
{
    constexpr Coord side = 34;
    constexpr int cellsForEach = 6000;
    constexpr int most = 16;
    const Document &document = *m_workspace.current;
    const Rect area = m_workspace.canvas().soupArea();
    QRandomGenerator &random = *QRandomGenerator::global();
    std::vector<Soup> sown;
    while (std::ssize(sown) < std::min<Wide>(area.area() / cellsForEach, most)) {
        const Point middle =
            area.topLeft() + Point{random.bounded(qint64{area.width}), random.bounded(qint64{area.height})};
        const Color color =
            Ink::isColorlessIn(document) ? white : document.palette().pick(random.generate64());
        sown.push_back({Rect::centered(side, side).translated(middle),
                        0.3,
                        random.generate64(),
                        Painting::Single,
                        {{}, {{color}}}});
    }
    return sown;
}

} // namespace rainbow
