#include "ui/library/Stamper.h"

#include "core/formats/Caveats.h"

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
        m_workspace.canvas().setFocus();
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
    m_loading = document.jobs().run(
        Tr::tr("Opening…"),
        [item, ink = Palette{{}, {{colorOf(m_workspace.ink.cellIn(document))}}},
         rule = document.status().rule](Task *task) { return readyToPaste(item.open(ink, task), rule); },
        [this, &document, own](const Result<PatternFile> &file) {
            if ((*own)->isCancelled() || !m_workspace.current.is(document))
                return;
            if (!file || file->world.cells.isEmpty()) {
                document.remark(file ? Tr::tr("empty") : file.error().message);
            } else {
                m_toolbox.beginPaste(file->world.cells);
                if (m_place)
                    m_toolbox.piece().pinAt(*m_place);
            }
            if (file && !file->warnings.isEmpty())
                document.remark(Tr::tr("warning: %1").arg(file->warnings.join('\n')));
        });
    *own = m_loading;
}

} // namespace rainbow
