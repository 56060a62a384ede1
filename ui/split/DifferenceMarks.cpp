#include "ui/split/DifferenceMarks.h"

#include "core/analysis/Differences.h"
#include "core/model/ValueText.h"
#include "core/model/pattern/PatternEdits.h"
#include "ui/widgets/Swatches.h"

namespace rainbow {

DifferenceMarks::DifferenceMarks(const Workspace &workspace, const Lockstep &lockstep)
    : QFrame(&workspace.canvases), m_workspace(workspace), m_layer(workspace.canvases.addLayer<StillLayer>())
{
    setObjectName("legend");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    auto *grid = new QGridLayout(this);
    grid->setSizeConstraint(QLayout::SetFixedSize);
    grid->addWidget(plainLabel("hint", Tr::tr("Cells in view")), 0, 0, 1, 2);
    for (int row = 0; row < std::ssize(colors); ++row) {
        auto *chip = new QLabel;
        chip->setPixmap(swatchIcon({{colors.at(row)}}, {12, 12}).pixmap(12));
        m_lines.at(row) = plainLabel("difference");
        m_lines.at(row)->setWordWrap(false);
        grid->addWidget(chip, row + 1, 0);
        grid->addWidget(m_lines.at(row), row + 1, 1);
    }
    move(10, 10);
    hide();
    connect(&workspace.canvases, &CanvasArea::arranged, this, &DifferenceMarks::followSplit);
    connect(&lockstep, &Lockstep::aligned, this, &DifferenceMarks::ask);
}

bool DifferenceMarks::isWanted() const
{
    return m_workspace.canvases.split().isShown() && m_workspace.canvases.split().isOverlaid();
}

void DifferenceMarks::followSplit()
{
    m_question.reset();
    m_jobs.abandonAll();
    m_subject.reset();
    m_layer.clear();
    hide();
    ask();
}

void DifferenceMarks::ask()
{
    m_isStale = m_question != nullptr;
    if (!isWanted() || m_isStale)
        return;
    const QList<Document *> both = m_workspace.canvases.split().documents();
    const Rect view = m_workspace.canvas().camera().visibleCells();
    const Subject subject{both[0]->revision(),
                          both[1]->revision(),
                          both[0]->status().generation,
                          both[1]->status().generation,
                          view,
                          m_workspace.current->look().background};
    if (std::exchange(m_subject, subject) == subject)
        return;
    m_question = std::make_unique<QObject>();
    const auto worlds = std::make_shared<QMap<int, World>>();
    for (const int index : {0, 1}) {
        both[index]->worker().requestScene(m_question.get(), [this, worlds, index, view](const Scene &scene) {
            worlds->insert(index, scene.world);
            if (worlds->size() == 2)
                compare(worlds->first(), worlds->last(), view);
        });
    }
}

void DifferenceMarks::compare(const World &first, const World &second, const Rect &view)
{
    const auto mark = [first, second, view](Task *) {
        const Rect area = view.grown(8);
        const Differences found =
            Differences::between(cropped(first.cells, area), cropped(second.cells, area));
        const std::array parts{found.onlyFirst, found.onlySecond, found.unlike, found.alike};
        Marked marked{{{}, first.rule}};
        for (std::size_t index = 0; index < parts.size(); ++index) {
            const Cell cell = makeCell(colors.at(index));
            marked.world.cells =
                overlaid(marked.world.cells, mapped(parts.at(index), [cell](Cell) { return cell; }));
            marked.counts.at(index) = cropped(parts.at(index), view).population();
        }
        return marked;
    };
    m_jobs.run({}, mark, [this](const Result<Marked> &marked) { present(marked); });
}

void DifferenceMarks::present(const Result<Marked> &marked)
{
    m_question.reset();
    if (!marked) {
        m_layer.clear();
        hide();
        m_workspace.current->remark(marked.error().message);
        return;
    }
    const Look &own = m_workspace.current->look();
    m_layer.show(marked->world,
                 {.background = own.background, .showsGrid = own.showsGrid, .coloring = Coloring::Inherited});
    const QList<Document *> both = m_workspace.canvases.split().documents();
    const auto onlyIn = [&both](int index) {
        return Tr::tr("Only in “%1”").arg(both[index]->displayName().simplified().left(40));
    };
    const std::array names{onlyIn(0), onlyIn(1), Tr::tr("In another colour or state"),
                           Tr::tr("The same in both")};
    for (std::size_t row = 0; row < names.size(); ++row)
        m_lines.at(row)->setText(QString("%1: %2").arg(names.at(row), grouped(marked->counts.at(row))));
    show();
    // In a run, the next step asks again.
    if (m_isStale && !m_workspace.current->status().isRunning)
        ask();
}

} // namespace rainbow
