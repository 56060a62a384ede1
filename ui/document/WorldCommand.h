#pragma once

#include "core/simulation/Messages.h"

#include <QUndoStack>

namespace rainbow {

/// Any edit or run that the worker has made. It keeps the world before and after, which share all that the
/// change left alone.
class WorldCommand : public QUndoCommand
{
public:
    using Restore = std::function<void(const Moment &, bool isUndo)>;

    WorldCommand(Change change, Restore restore);

    static std::size_t bytesIn(const QUndoStack &stack);
    /// Lets go of the oldest worlds, and marks their commands obsolete, until the rest fit.
    static void forgetBeyond(QUndoStack &stack, std::size_t bytes);

    void undo() override { m_restore(m_change.before, true); }
    void redo() override;
    int id() const override { return m_change.stroke ? 1 : -1; }
    bool mergeWith(const QUndoCommand *other) override;

    /// Makes `also` a part of the stack's latest step, if that is this stroke's.
    static bool extend(QUndoStack &stack, quint64 stroke, const std::function<void(bool isUndo)> &also);

private:
    Change m_change;
    Restore m_restore;
    bool m_isNew = true;
};

} // namespace rainbow
