#include "ui/canvas/tools/Toolbox.h"
#include "ui/canvas/tools/SelectTool.h"

#include "ui/canvas/tools/BrushTools.h"
#include "ui/widgets/SoupChoices.h"

namespace rainbow {

Toolbox::Toolbox(const Workspace &workspace)
    : m_workspace(workspace), m_piece(workspace.current, workspace.canvases),
      m_size(described(spinBox("brushSize", 1, Brush::maxSize, m_brush.size), Tr::tr("Brush size"))),
      m_symmetry(described(new ChoiceBox("symmetry", symmetryChoices()),
                           Tr::tr("Symmetry while drawing, about the middle of the view")))
{
    add("pencil", Tr::tr("Pencil"), "F2", std::make_unique<PencilTool>(workspace, m_brush));
    add("eraser", Tr::tr("Eraser"), "E", std::make_unique<EraserTool>(workspace, m_brush));
    add("recolor", Tr::tr("Recolour Brush"), "B", std::make_unique<RecolorTool>(workspace, m_brush));
    add("picker", Tr::tr("Pick a Colour from a Cell"), "F3",
        std::make_unique<PickerTool>(workspace.current, workspace.ink));
    m_actions << nullptr;
    add("line", Tr::tr("Line"), "L", std::make_unique<LineTool>(workspace, m_brush));
    add("rectangle", Tr::tr("Rectangle"), "R", std::make_unique<RectangleTool>(workspace, m_brush));
    add("ellipse", Tr::tr("Ellipse"), "O", std::make_unique<EllipseTool>(workspace, m_brush));
    add("fill", Tr::tr("Flood Fill"), "U", std::make_unique<FillTool>(workspace));
    m_actions << nullptr;
    add("select", Tr::tr("Select"), "F4",
        std::make_unique<SelectTool>(workspace.current, workspace.canvases, m_piece));
    add("pan", Tr::tr("Pan"), "F5", std::make_unique<PanTool>(workspace.canvases));

    m_actions.first()->trigger();
    workspace.actions.add("click", Tr::tr("Use the Tool without a Mouse"), "D", this,
                          [this] { m_workspace.canvas().clickByKey(); });

    m_size->setPrefix(Tr::tr("Brush") + ' ');
    m_symmetry->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(m_size, &QSpinBox::valueChanged, this, &Toolbox::updateBrush);
    connect(m_symmetry, &QComboBox::currentIndexChanged, this, &Toolbox::centerSymmetry);
    connect(&m_piece, &FloatingPiece::changed, this, [this] {
        if (m_borrowed == &m_piece && !m_piece.isFloating())
            endLoan();
    });
    connect(&workspace.current, &CurrentDocument::leaving, this, &Toolbox::leaveDocument);
    connect(&workspace.current, &CurrentDocument::switched, this, &Toolbox::centerSymmetry);
    connect(&workspace.current, &CurrentDocument::switched, this, &Toolbox::resumePiece);
}

Toolbox::~Toolbox()
{
    m_workspace.canvases.setTool(nullptr);
}

QAction *Toolbox::add(const char *id, const QString &text, const QString &key, std::unique_ptr<Tool> tool)
{
    QAction *action =
        m_workspace.actions.add(id, text, key, this, [this, chosen = tool.get()] { choose(chosen); });
    m_group.addAction(action)->setCheckable(true);
    m_actions << action;
    m_tools.push_back(std::move(tool));
    return action;
}

void Toolbox::choose(Tool *tool)
{
    m_chosen = tool;
    endLoan();
}

void Toolbox::updateBrush()
{
    m_brush.size = m_size->value();
}

void Toolbox::centerSymmetry()
{
    const Grid &grid = m_workspace.current->status().rule.grid();
    const Camera &camera = m_workspace.canvas().camera();
    const Point middle = camera.cellAt(camera.middle());
    const bool gridIsCentered =
        grid.isFinite() && (grid.width - grid.height) % 2 == 0 && Rect::centered(5, 5).contains(middle);
    m_brush.symmetry = m_symmetry->value();
    m_brush.frame = gridIsCentered ? grid.rect() : Rect::spanning(middle, middle);
    m_workspace.canvases.overlay().setSymmetry(m_brush.symmetry, m_brush.frame);
}

void Toolbox::borrow(Tool &tool, const std::function<void()> &ended)
{
    endLoan();
    m_borrowed = &tool;
    m_loanEnded = ended;
    m_workspace.canvases.setTool(&tool);
}

void Toolbox::endLoan()
{
    m_borrowed = nullptr;
    m_piece.settle();
    m_piece.drop();
    m_workspace.canvases.setTool(m_chosen);
    m_workspace.canvases.floating().setCells({});
    if (const std::function<void()> ended = std::exchange(m_loanEnded, {}))
        ended();
}

/// A paste that has no place yet waits with its tab.
void Toolbox::leaveDocument()
{
    const std::optional<Piece> piece = m_workspace.current->piece();
    endLoan();
    if (piece && piece->followsPointer)
        m_workspace.current->setPiece(piece);
}

void Toolbox::resumePiece()
{
    if (const std::optional<Piece> piece = m_workspace.current->piece()) {
        borrow(m_piece);
        m_piece.resume(*piece);
    }
}

void Toolbox::beginPaste(const Pattern &cells, const Rect &frame)
{
    borrow(m_piece);
    m_piece.carry(Ink::isColorlessIn(*m_workspace.current) ? recolored(cells, white) : cells, frame);
    m_workspace.canvas().setFocus();
}

} // namespace rainbow
