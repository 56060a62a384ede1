#pragma once

#include "core/render/Look.h"

#include <QUndoCommand>

namespace rainbow {

/// `look`, with the parts that a file holds taken from `other`. The rest, such as the grid, is only a view.
Look withAppearanceOf(const Look &other, Look look);

/// A change to the parts of the look that a file holds. The drag of one slider is one step.
class LookCommand : public QUndoCommand
{
public:
    using Show = std::function<void(const Look &)>;

    LookCommand(const Look &before, const Look &after, Show show);

    void undo() override { m_show(m_before); }
    void redo() override { m_show(m_after); }
    int id() const override { return m_id; }
    bool mergeWith(const QUndoCommand *other) override;

private:
    Look m_before;
    Look m_after;
    Show m_show;
    int m_id = -1;
};

} // namespace rainbow
