#include "ui/tools/Toolbox.h"

#include "ui/support/Prompts.h"
#include "ui/support/Widgets.h"
#include "ui/tools/BrushTools.h"

namespace rainbow {

Toolbox::Toolbox(const Workspace &workspace)
    : m_workspace(workspace), m_paste(workspace.document, workspace.canvas, [this] { endPaste(); })
{
    Document &document = workspace.document;
    Canvas &canvas = workspace.canvas;
    add("pencil", Tr::tr("Pencil"), "F2", std::make_unique<PencilTool>(document, canvas, m_brush));
    add("eraser", Tr::tr("Eraser"), "E", std::make_unique<EraserTool>(document, canvas, m_brush));
    add("line", Tr::tr("Line"), "L", std::make_unique<LineTool>(document, canvas, m_brush));
    add("rectangle", Tr::tr("Rectangle"), "R", std::make_unique<RectangleTool>(document, canvas, m_brush));
    add("ellipse", Tr::tr("Ellipse"), "O", std::make_unique<EllipseTool>(document, canvas, m_brush));
    add("recolor", Tr::tr("Recolour Brush"), "B", std::make_unique<RecolorTool>(document, canvas, m_brush));
    add("picker", Tr::tr("Colour Picker"), "F3", std::make_unique<PickerTool>(document));
    add("select", Tr::tr("Select"), "F4", std::make_unique<SelectTool>(document, canvas));
    add("pan", Tr::tr("Pan"), "F5", std::make_unique<PanTool>(canvas.navigator()));
    workspace.actions["pencil"]->trigger();
    workspace.actions.add("click", Tr::tr("Use the Tool without a Mouse"), "D",
                          [&canvas] { canvas.clickByKey(); });

    QAction *color = workspace.actions.add("drawing-color", Tr::tr("Drawing Colour…"), {}, [workspace] {
        askColor(&workspace.window, workspace.document.drawingColor(),
                 [workspace](QRgb chosen) { workspace.document.setDrawingColor(chosen); });
    });
    const auto showColor = [color, &document] {
        color->setIcon(swatchIcon({{document.drawingColor()}}, {20, 20}));
    };
    connect(&document, &Document::drawingColorChanged, this, showColor);
    showColor();
    connect(&document, &Document::opened, this, [this](const World &world) {
        endPaste();
        setSymmetry(m_brush.symmetry, world.rule.grid());
    });
}

Toolbox::~Toolbox()
{
    m_workspace.canvas.setTool(nullptr);
}

void Toolbox::add(const char *id, const QString &text, const QString &key, std::unique_ptr<Tool> tool)
{
    QAction *action = m_workspace.actions.add(id, text, key, [this, chosen = tool.get()] {
        m_chosen = chosen;
        endPaste();
    });
    m_group.addAction(action)->setCheckable(true);
    m_tools.push_back(std::move(tool));
}

QList<QWidget *> Toolbox::makeOptionWidgets()
{
    QSpinBox *size = described(spinBox("brushSize", 1, Brush::maxSize, m_brush.size), Tr::tr("Brush size"));
    size->setPrefix(Tr::tr("Brush") + ' ');
    connect(size, &QSpinBox::valueChanged, this, [this](int value) { m_brush.size = value; });
    QComboBox *symmetry = described(comboBox("symmetry", symmetryNames()),
                                    Tr::tr("Symmetry while drawing, about the middle of the view"));
    symmetry->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(symmetry, &QComboBox::currentIndexChanged, this, [this](int index) {
        setSymmetry(static_cast<Symmetry>(index), m_workspace.document.status().rule.grid());
    });
    return {size, symmetry};
}

void Toolbox::setSymmetry(Symmetry symmetry, const Grid &grid)
{
    const Camera &camera = m_workspace.canvas.camera();
    const Point middle = camera.cellAt(camera.middle());
    const bool gridIsCentered =
        grid.isFinite() && (grid.width - grid.height) % 2 == 0 && Rect::centered(5, 5).contains(middle);
    m_brush.symmetry = symmetry;
    m_brush.frame = gridIsCentered ? grid.rect() : Rect::spanning(middle, middle);
    m_workspace.canvas.overlay().setSymmetry(symmetry, m_brush.frame);
}

void Toolbox::beginPaste(const Pattern &cells)
{
    m_isPasting = true;
    m_paste.carry(cells);
    m_workspace.canvas.setTool(&m_paste);
    m_workspace.canvas.setFocus();
}

void Toolbox::endPaste()
{
    m_isPasting = false;
    m_workspace.canvas.setTool(m_chosen);
    m_workspace.canvas.floating().setCells({});
}

} // namespace rainbow
