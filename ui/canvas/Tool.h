#pragma once

#include "core/model/Geometry.h"

#include <QCursor>

namespace rainbow {

struct Pointer {
    QPoint pixel; ///< In device pixels.
    Point cell;
    Qt::KeyboardModifiers modifiers;
};

/// What the left button does on the canvas. A press that starts a drag is followed by a release or a cancel.
class Tool
{
public:
    virtual ~Tool() = default;

    virtual QCursor cursor() const { return Qt::CrossCursor; }
    virtual void hover(const Pointer &) {}
    /// The pointer has gone from the canvas, or another tool is chosen.
    virtual void leave() {}
    /// False if the press starts no drag.
    virtual bool press(const Pointer &pointer) = 0;
    virtual void drag(const Pointer &) {}
    virtual void release(const Pointer &) {}
    virtual bool doubleClick(const Pointer &pointer) { return press(pointer); }
    /// Whether a drag to the canvas's edge pans the view.
    virtual bool scrollsAtEdge() const { return false; }
    /// For the arrow keys. False if it has nothing to move.
    virtual bool nudge(Point) { return false; }
    /// Drops whatever has not yet changed the world.
    virtual void cancel() {}
};

} // namespace rainbow
