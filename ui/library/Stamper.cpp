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

void Stamper::drop(bool floats)
{
    if (!std::exchange(m_isDragging, false))
        return;
    m_workspace.canvas().setFocus();
    m_lands = !floats;
    if (m_lands && m_toolbox.piece().isFloating())
        land();
}

void Stamper::cancelDrag()
{
    if (!std::exchange(m_isDragging, false))
        return;
    m_loading->cancel();
    m_toolbox.piece().drop();
}

void Stamper::load(const LibraryItem &item)
{
    Document &document = *m_workspace.current;
    if (m_loading)
        m_loading->cancel();
    m_lands = false;
    const auto own = std::make_shared<std::shared_ptr<Task>>();
    m_loading = document.jobs().run(
        Tr::tr("Opening…"),
        [item, background = document.look().background, rule = document.status().rule](Task *task) {
            return readyToPaste(item.open(background, task), rule);
        },
        [this, &document, own](const Result<PatternFile> &file) {
            if ((*own)->isCancelled() || !m_workspace.current.is(document))
                return;
            if (!file || file->world.cells.isEmpty())
                document.remark(file ? file->warnings.value(0, Tr::tr("empty")) : file.error().message);
            else
                carry(*file);
        });
    *own = m_loading;
}

void Stamper::carry(const PatternFile &file)
{
    Document &document = *m_workspace.current;
    QStringList caveats;
    if (!playsAlike(file.world.rule, document.status().rule))
        caveats << Tr::tr("This pattern was made for the rule %1, so it may not work here. A double click in "
                          "the library opens it under its own.")
                       .arg(file.world.rule.law().text.left(60));
    if (!file.warnings.isEmpty())
        caveats << Tr::tr("warning: %1").arg(file.warnings.join('\n'));
    m_caveat = caveats.join('\n');
    m_toolbox.beginPaste(file.world.cells);
    if (m_place)
        m_toolbox.piece().pinAt(*m_place);
    if (m_lands)
        land();
    else if (!m_caveat.isEmpty())
        document.remark(m_caveat);
}

void Stamper::land()
{
    m_toolbox.piece().putDown();
    if (!m_caveat.isEmpty())
        m_workspace.current->remark(m_caveat);
}

} // namespace rainbow
