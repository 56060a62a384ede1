#pragma once

#include "core/editing/Edits.h"
#include "core/model/pattern/PatternEdits.h"
#include "ui/canvas/CanvasArea.h"

namespace rainbow {

/// Cells that hover over the world until they are put down: a paste, or a selection that has been lifted. The
/// world does not change until then, and then in one step.
class FloatingPiece : public QObject, public Tool
{
    Q_OBJECT

public:
    FloatingPiece(CurrentDocument &current, CanvasArea &canvases);

    bool isFloating() const { return m_state.has_value(); }
    bool isLifted() const { return m_state && !m_state->origin.isEmpty(); }
    /// Puts it down, if the user has given it a place.
    void settle();

    /// It follows the pointer until it is pinned. `frame` may be empty.
    void carry(const Pattern &cells, const Rect &frame);
    void liftSelection();
    /// Takes up the piece that a document came back with.
    void resume(const Piece &piece);
    /// With its middle at `cell`.
    void pinAt(Point cell);
    void moveTo(Point offset);
    void turn(Turn how);
    void step();
    void stepBack();
    int phase() const { return m_state ? m_state->phase : 0; }
    /// Whether the user has gone on to nudge or phase it.
    bool isBeingAimed() const { return m_state && m_isBeingAimed; }
    void beginAiming();
    PasteMode mode() const { return m_mode; }
    void setMode(PasteMode mode);

    /// What putting it down would do. It must be floating.
    Edit landing() const;
    void putDown(bool keepsCopy = false);
    void drop();

    void hover(const Pointer &pointer) override;
    bool press(const Pointer &pointer) override;
    void drag(const Pointer &pointer) override;
    void release(const Pointer &pointer) override;
    bool scrollsAtEdge() const override { return true; }
    bool nudge(Point by) override;

signals:
    void changed();

private:
    class PlaceLayer;
    struct State {
        Pattern cells{};
        Rect frame{};
        Point offset{};
        bool followsPointer = false;
        int phase = 0;
        std::vector<Pattern> earlier{};  ///< The phases that it was stepped on from.
        Rect origin{};                   ///< From which it was lifted,
        std::optional<Pattern> lifted{}; ///< and what was there, once the worker has said.

        /// A resumed piece has its cells before the worker has said.
        bool isStillLiftedFrom(const Pattern &there) const
        {
            return lifted ? *lifted == there : !cells.isEmpty();
        }
    };

    std::optional<Piece> asPiece() const;
    Rect place() const;
    World asWorld() const;
    /// Says why not, if it throws.
    void change(const std::function<void(State &)> &apply);
    void followWorld();

    CurrentDocument &m_current;
    CanvasArea &m_canvases;
    std::optional<State> m_state;
    PasteMode m_mode = PasteMode::Or;
    std::unique_ptr<QObject> m_question; ///< While a scene is awaited.
    Point m_grip;
    bool m_wasDragged = false;
    bool m_isBeingAimed = false;
};

} // namespace rainbow
