#include "ui/labels/LabelActions.h"

#include "core/model/ValueText.h"
#include "ui/widgets/Prompts.h"
#include <QPainter>

namespace rainbow {
namespace {

void setComments(Document &document, const QStringList &comments)
{
    Notes notes = document.notes();
    notes.comments = comments;
    document.setNotes(notes);
}

/// A field of one line shows a line break as ↵.
QString typedLabel(const QString &text)
{
    return text.simplified().left(Label::mostCharacters).replace(QChar(0x21b5), '\n');
}

} // namespace

class LabelActions::LabelLayer : public CanvasLayer
{
public:
    using CanvasLayer::CanvasLayer;

    QPointer<const LabelActions> owner;

private:
    bool isForEveryWorld() const override { return true; }

    void draw(QPainter &painter, const Canvas &canvas) override
    {
        for (const Lettering &label : owner ? owner->letterings(canvas) : std::vector<Lettering>()) {
            label.draw(painter);
            if (owner->edit->isChecked() && !label.box.isEmpty()) {
                painter.setPen(QPen(canvas.contrast(150), 1, Qt::DashLine));
                painter.drawRect(label.box.adjusted(-3, -1, 3, 1));
            }
        }
    }
};

LabelActions::LabelActions(const Workspace &workspace, Toolbox &toolbox)
    : show(workspace.actions.addToggle("labels", Tr::tr("Labels"), "Shift+L", this, &LabelActions::setShown)),
      edit(workspace.actions.addToggle("edit-labels", Tr::tr("Add or Move Labels"), "A", this,
                                       &LabelActions::setEditing)),
      m_workspace(workspace), m_toolbox(toolbox)
{
    workspace.canvases.addLayer<LabelLayer>().owner = this;
    connect(&workspace.current, &CurrentDocument::lookChanged, this, &LabelActions::refresh);
    connect(&workspace.current, &CurrentDocument::undoChanged, this, &LabelActions::refresh);
    refresh();
}

LabelActions::~LabelActions()
{
    if (edit->isChecked())
        m_toolbox.endLoan();
}

void LabelActions::refresh()
{
    show->setChecked(m_workspace.current->look().showsLabels);
    m_workspace.canvases.redraw();
}

void LabelActions::setShown(bool isShown)
{
    if (!isShown && edit->isChecked())
        m_toolbox.endLoan();
    Look look = m_workspace.current->look();
    look.showsLabels = isShown;
    m_workspace.current->setLook(look);
}

void LabelActions::setEditing(bool isEditing)
{
    if (!isEditing) {
        m_toolbox.endLoan();
        return;
    }
    setShown(true);
    m_toolbox.borrow(*this, [this] {
        edit->setChecked(false);
        refresh();
    });
    m_workspace.current->remark(
        Tr::tr("Click to add a label. Drag one to move it, or click it to change it. Esc ends."));
    refresh();
}

std::vector<Lettering> LabelActions::letterings(const Canvas &canvas) const
{
    Document &document = canvas.document();
    const Camera &camera = canvas.camera();
    std::vector<Label> labels = seenAt(camera.zoom(), document.labels());
    if (m_drag && document.isCurrent() && m_drag->index < labels.size())
        labels[m_drag->index].place += m_drag->by;
    return letteringsForCanvas(labels, camera, document.status().generation, document.look().background);
}

bool LabelActions::press(const Pointer &pointer)
{
    const std::vector<Lettering> labels = letterings(m_workspace.canvas());
    const auto hit = std::ranges::find_if(
        labels, [&](const Lettering &label) { return label.box.contains(pointer.pixel); });
    if (hit == labels.end())
        askNewLabel(pointer.cell);
    else
        m_drag = {static_cast<std::size_t>(hit - labels.begin()), pointer.pixel};
    return m_drag.has_value();
}

void LabelActions::drag(const Pointer &pointer)
{
    const Camera &camera = m_workspace.canvas().camera();
    const QPointF by = placeOfPixel(pointer.pixel, camera) - placeOfPixel(m_drag.value().start, camera);
    m_drag->by = QPointF(std::round(by.x() * 2), std::round(by.y() * 2)) / 2;
    refresh();
}

void LabelActions::release(const Pointer &)
{
    const Drag done = m_drag.value();
    m_drag.reset();
    Document &document = *m_workspace.current;
    if (done.index >= document.labels().size())
        return;
    const Label label = document.labels()[done.index];
    if (done.by.isNull())
        askNewText(done.index);
    else
        setComments(document, withLabelChanged(document.notes().comments, done.index, label.text,
                                               label.place + done.by));
}

void LabelActions::cancel()
{
    m_drag.reset();
    refresh();
}

void LabelActions::askNewLabel(Point cell)
{
    const Label blank{.text = {},
                      .place = {static_cast<double>(cell.x), static_cast<double>(cell.y)},
                      .zoom = pixelsPerCell(m_workspace.canvas().camera().zoom()),
                      .size = qRound(18 * m_workspace.canvas().devicePixelRatio())};
    askText(&m_workspace.window, Tr::tr("Label"), Tr::tr("Text"), {},
            [document = QPointer(&*m_workspace.current), blank](const QString &text) {
                if (std::max(std::abs(blank.place.x()), std::abs(blank.place.y())) > 1e15 ||
                    blank.zoom < 1e-6)
                    return Tr::tr("A label cannot lie this far out.");
                if (document && document->labels().size() == Label::mostInScript)
                    return Tr::tr("A world holds at most %1 labels.").arg(grouped(Label::mostInScript));
                Label label = blank;
                label.text = typedLabel(text);
                if (document && !label.text.isEmpty())
                    setComments(*document, withLabelAdded(document->notes().comments, label));
                return QString();
            });
}

void LabelActions::askNewText(std::size_t index)
{
    const Label label = m_workspace.current->labels().at(index);
    askText(&m_workspace.window, Tr::tr("Label"), Tr::tr("Text; with none, the label is removed"),
            QString(label.text).replace('\n', QChar(0x21b5)),
            [document = QPointer(&*m_workspace.current), index, place = label.place](const QString &text) {
                if (document)
                    setComments(*document,
                                withLabelChanged(document->notes().comments, index, typedLabel(text), place));
                return QString();
            });
}

} // namespace rainbow
