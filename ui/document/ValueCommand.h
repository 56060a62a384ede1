#pragma once

#include <QUndoCommand>

#include <functional>

namespace rainbow {

/// Replaces one of the document's plain values.
template <class T>
class ValueCommand : public QUndoCommand
{
public:
    ValueCommand(const QString &label, T &target, T value, std::function<void()> announce)
        : QUndoCommand(label), m_target(target), m_other(std::move(value)), m_announce(std::move(announce))
    {
    }

    void undo() override { redo(); }
    void redo() override
    {
        std::swap(m_target, m_other);
        m_announce();
    }

private:
    T &m_target;
    T m_other;
    std::function<void()> m_announce;
};

} // namespace rainbow
