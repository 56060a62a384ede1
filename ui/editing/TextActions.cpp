#include "ui/editing/TextActions.h"

#include "ui/editing/TextDialog.h"
#include "ui/widgets/Prompts.h"

namespace rainbow {

TextActions::TextActions(const Workspace &workspace, Toolbox &toolbox)
    : action(workspace.actions.add("text", Tr::tr("Text…"), "Shift+T", this, &TextActions::askWords)),
      m_workspace(workspace), m_toolbox(toolbox)
{
}

void TextActions::askWords()
{
    Document &document = *m_workspace.current;
    auto *dialog = new TextDialog(document.palette(), m_workspace.ink.colorIn(document), document.look(),
                                  &m_workspace.window);
    connect(dialog, &QDialog::accepted, &document,
            [this, dialog, &document] { place(document, dialog->lettering()); });
    present(dialog);
}

void TextActions::place(Document &document, const std::function<Pattern()> &lettering)
{
    // In a running world the words would be gone before they could be read.
    document.worker().pause();
    document.jobs().run(
        {}, [lettering](Task *) { return lettering(); },
        [this, &document](const Result<Pattern> &cells) {
            if (!cells)
                document.remark(cells.error().message);
            else if (m_workspace.current.is(document))
                carry(*cells);
        });
}

void TextActions::carry(const Pattern &words)
{
    Canvas &canvas = m_workspace.canvas();
    const Rect view = canvas.camera().visibleCells();
    const Rect room = words.bounds().grown(4);
    if (room.width > view.width || room.height > view.height) {
        const Rect area = room.translated(view.center() - room.center());
        canvas.navigator().jumpTo(area, canvas.navigator().zoomFor(area));
    }
    m_toolbox.beginPaste(words);
}

} // namespace rainbow
