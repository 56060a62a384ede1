#include "ui/library/Stamper.h"

namespace rainbow {

void Stamper::stamp(const LibraryItem &item)
{
    m_place.reset();
    load(item);
}

void Stamper::dragTo(const LibraryItem &item, Point cell)
{
    m_place = cell;
    if (!std::exchange(m_isDragging, true)) {
        m_toolbox.endLoan();
        load(item);
    }
    m_toolbox.piece().pinAt(cell);
}

void Stamper::endDrag(bool isDropped)
{
    if (!std::exchange(m_isDragging, false))
        return;
    if (isDropped) {
        m_workspace.canvas.setFocus();
    } else {
        m_loading->cancel();
        m_toolbox.piece().drop();
    }
}

void Stamper::load(const LibraryItem &item)
{
    Document &document = *m_workspace.current;
    if (m_loading)
        m_loading->cancel();
    const auto own = std::make_shared<std::shared_ptr<Task>>();
    *own = m_loading = document.jobs().run(
        Tr::tr("Opening…"),
        [item, ink = Palette{{}, {{colorOf(m_workspace.ink.cellIn(document))}}},
         rule = document.status().rule](Task *task) {
            const World world = item.open(ink, task).world;
            return carriedOver(world.cells, world.rule, rule);
        },
        [this, &document, own](const Outcome<Pattern> &cells) {
            if ((*own)->isCancelled() || !m_workspace.current.is(document))
                return;
            if (!cells || cells->isEmpty()) {
                document.remark(cells ? Tr::tr("empty") : cells.error());
                return;
            }
            m_toolbox.beginPaste(*cells);
            if (m_place)
                m_toolbox.piece().pinAt(*m_place);
        });
}

} // namespace rainbow
