#include "ui/canvas/tools/FloatingPiece.h"

#include "core/pieces/Phasing.h"
#include <QPainter>
#include <QPointer>

namespace rainbow {

/// Veils where a piece was lifted from, and outlines where it is.
class FloatingPiece::PlaceLayer : public CanvasLayer
{
public:
    using CanvasLayer::CanvasLayer;

    QPointer<const FloatingPiece> piece;

private:
    void draw(QPainter &painter, const Canvas &canvas) override
    {
        if (!piece || !piece->m_state)
            return;
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor::fromRgba(215U << 24 | canvas.document().look().background));
        painter.drawPolygon(canvas.outlineOf(piece->m_state->origin));
        painter.setPen(QPen(canvas.contrast(200), canvas.devicePixelRatio(), Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawPolygon(canvas.outlineOf(piece->place()));
    }
};

FloatingPiece::FloatingPiece(CurrentDocument &current, CanvasArea &canvases)
    : m_current(current), m_canvases(canvases)
{
    canvases.addLayer<PlaceLayer>().piece = this;
    connect(&current, &CurrentDocument::leaving, this, &FloatingPiece::settle);
    connect(&current, &CurrentDocument::finishing, this, &FloatingPiece::settle);
    connect(&current, &CurrentDocument::worldChanged, this, &FloatingPiece::followWorld);
    connect(this, &FloatingPiece::changed, this, [this] {
        m_canvases.floating().setCells(m_state ? m_state->cells : Pattern(),
                                       m_state ? m_state->offset : Point{});
        m_canvases.redraw();
        m_current->setPiece(asPiece());
    });
}

std::optional<Piece> FloatingPiece::asPiece() const
{
    if (!m_state)
        return {};
    return Piece{m_state->cells,          m_state->frame,  m_state->offset,
                 m_state->followsPointer, m_state->origin, m_mode};
}

void FloatingPiece::resume(const Piece &piece)
{
    m_state = State{.cells = piece.cells,
                    .frame = piece.frame,
                    .offset = piece.offset,
                    .followsPointer = piece.followsPointer,
                    .origin = piece.origin};
    m_mode = piece.mode;
    followWorld();
    emit changed();
}

void FloatingPiece::carry(const Pattern &cells, const Rect &frame)
{
    m_state = State{.cells = cells,
                    .frame = frame.contains(cells.bounds()) ? frame : cells.bounds(),
                    .followsPointer = true};
    hover(m_canvases.current().pointer());
    emit changed();
}

void FloatingPiece::liftSelection()
{
    m_current->worker().pause();
    m_state = State{.frame = m_current->selection(), .origin = m_current->selection()};
    followWorld();
    emit changed();
}

/// If the world changes under a lifted piece, what is then in its place is lifted.
void FloatingPiece::followWorld()
{
    if (!isLifted() || m_question)
        return;
    m_question = std::make_unique<QObject>();
    m_current->worker().requestScene(m_question.get(), [this](const Scene &scene) {
        m_question.reset();
        change([&](State &state) {
            const Pattern cells = cropped(scene.world.cells, state.origin);
            if (state.isStillLiftedFrom(cells))
                state.lifted = cells;
            else
                state = {.cells = cells,
                         .frame = state.origin,
                         .offset = state.offset,
                         .origin = state.origin,
                         .lifted = cells};
        });
    });
}

void FloatingPiece::change(const std::function<void(State &)> &apply)
{
    if (!m_state)
        return;
    State next = *m_state;
    if (const Result<> done = attempt([&] { apply(next); }); !done) {
        m_current->remark(done.error().message);
        return;
    }
    m_state = next;
    emit changed();
}

Rect FloatingPiece::place() const
{
    return edits::movedBy(m_state.value().frame.united(m_state->cells.bounds()), m_state->offset);
}

World FloatingPiece::asWorld() const
{
    const Status &status = m_current->status();
    const Rule unbounded = orThrow(status.rule.withGrid({}));
    return {trimmedTo(unbounded, m_state.value().cells), unbounded, status.inheritance,
            (status.generation + m_state->phase) & 1};
}

void FloatingPiece::pinAt(Point cell)
{
    if (m_state)
        moveTo(cell - m_state->frame.center());
}

void FloatingPiece::moveTo(Point offset)
{
    if (!m_state)
        return;
    m_state->offset = offset;
    m_state->followsPointer = false;
    emit changed();
}

void FloatingPiece::beginAiming()
{
    if (m_state && !std::exchange(m_isBeingAimed, true))
        emit changed();
}

bool FloatingPiece::nudge(Point by)
{
    beginAiming();
    if (m_state)
        moveTo(m_state->offset + by);
    return isFloating();
}

void FloatingPiece::turn(Turn how)
{
    change([how](State &state) {
        state.cells = turned(state.cells, state.frame, how);
        for (Pattern &cells : state.earlier)
            cells = turned(cells, state.frame, how);
        state.frame = turnedFrame(state.frame, how);
    });
}

void FloatingPiece::step()
{
    beginAiming();
    change([this](State &state) {
        constexpr std::size_t mostKept = 1000;
        if (state.earlier.size() == mostKept)
            state.earlier.erase(state.earlier.begin());
        const Pattern next = aloneAfter(asWorld(), 1, m_current->resources());
        state.earlier.push_back(state.cells);
        state.cells = next;
        ++state.phase;
    });
}

void FloatingPiece::stepBack()
{
    beginAiming();
    change([this](State &state) {
        const std::optional<Pattern> before =
            state.earlier.empty() ? previousPhase(asWorld(), m_current->resources()) : state.earlier.back();
        if (!before)
            throw Failure(Tr::tr("This piece does not repeat, so it cannot go further back."));
        state.cells = *before;
        state.earlier.resize(std::max<std::size_t>(state.earlier.size(), 1) - 1);
        --state.phase;
    });
}

void FloatingPiece::setMode(PasteMode mode)
{
    m_mode = mode;
    emit changed();
}

Edit FloatingPiece::landing() const
{
    const State &state = m_state.value();
    if (!isLifted())
        return edits::paste(state.cells, state.offset, m_mode, state.frame);
    return {Tr::tr("Move"), [state, mode = m_mode](World &world) {
                const Pattern there = cropped(world.cells, state.origin);
                const bool isAsLifted = state.isStillLiftedFrom(there);
                world.cells = erased(world.cells, state.origin);
                return edits::paste(isAsLifted ? state.cells : there, state.offset, mode,
                                    isAsLifted ? state.frame : state.origin)
                    .apply(world);
            }};
}

void FloatingPiece::putDown(bool keepsCopy)
{
    if (!m_state)
        return;
    const Edit edit = landing();
    const Rect selection = isLifted() ? place() : Rect{};
    if (!keepsCopy || isLifted())
        drop();
    if (selection.isEmpty())
        m_current->edit(edit);
    else
        m_current->editAndSelect(edit, selection);
}

void FloatingPiece::settle()
{
    if (m_state && !m_state->followsPointer)
        putDown();
}

void FloatingPiece::drop()
{
    m_isBeingAimed = false;
    m_question.reset();
    if (std::exchange(m_state, {}))
        emit changed();
}

void FloatingPiece::hover(const Pointer &pointer)
{
    if (!m_state || !m_state->followsPointer)
        return;
    const Point offset = pointer.cell - m_state->frame.center();
    if (std::exchange(m_state->offset, offset) != offset)
        emit changed();
}

bool FloatingPiece::press(const Pointer &pointer)
{
    hover(pointer);
    if (!m_state || m_state->followsPointer || !place().contains(pointer.cell)) {
        putDown(pointer.modifiers & Qt::ShiftModifier);
        return false;
    }
    m_grip = pointer.cell - m_state->offset;
    m_wasDragged = false;
    return true;
}

void FloatingPiece::drag(const Pointer &pointer)
{
    if (m_state && pointer.cell - m_grip != m_state->offset) {
        m_wasDragged = true;
        moveTo(pointer.cell - m_grip);
    }
}

void FloatingPiece::release(const Pointer &pointer)
{
    if (!m_wasDragged)
        putDown(pointer.modifiers & Qt::ShiftModifier);
}

} // namespace rainbow
