#include "ui/document/WorldCommand.h"

namespace rainbow {

WorldCommand::WorldCommand(Change change, Restore restore)
    : QUndoCommand(change.label), m_change(std::move(change)), m_restore(std::move(restore))
{
}

void WorldCommand::redo()
{
    // When it is pushed, the worker has done it already.
    if (!std::exchange(m_isNew, false))
        m_restore(m_change.after, false);
}

bool WorldCommand::mergeWith(const QUndoCommand *other)
{
    const Change &next = static_cast<const WorldCommand *>(other)->m_change;
    if (next.stroke != m_change.stroke)
        return false;
    m_change.after = next.after;
    m_change.bytes = std::max(m_change.bytes, next.bytes);
    return true;
}

std::size_t WorldCommand::bytesIn(const QUndoStack &stack)
{
    std::size_t bytes = 0;
    for (int index = 0; index < stack.count(); ++index) {
        if (const auto *command = dynamic_cast<const WorldCommand *>(stack.command(index)))
            bytes += command->m_change.bytes;
    }
    return bytes;
}

void WorldCommand::forgetBeyond(QUndoStack &stack, std::size_t bytes)
{
    std::size_t kept = 0;
    for (int index = stack.count() - 1; index >= 0; --index) {
        // QUndoStack offers no way to drop its oldest commands, and lends them only as const.
        auto *command = dynamic_cast<WorldCommand *>(const_cast<QUndoCommand *>(stack.command(index)));
        if (!command)
            continue;
        if (kept > bytes) {
            command->m_change = {};
            command->setObsolete(true);
        }
        kept += command->m_change.bytes;
    }
}

bool WorldCommand::extend(QUndoStack &stack, quint64 stroke, const std::function<void(bool)> &also)
{
    auto *command =
        dynamic_cast<WorldCommand *>(const_cast<QUndoCommand *>(stack.command(stack.index() - 1)));
    if (!command || command->m_change.stroke != stroke)
        return false;
    command->m_restore = [restore = command->m_restore, also](const Moment &moment, bool isUndo) {
        restore(moment, isUndo);
        also(isUndo);
    };
    return true;
}

} // namespace rainbow
