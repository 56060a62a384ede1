#include "ui/editing/TextActions.h"

#include "core/finding/Chaos.h"
#include "ui/document/ScriptedOpening.h"
#include "ui/editing/TextDialog.h"
#include "ui/widgets/Prompts.h"

namespace rainbow {

TextActions::TextActions(const Workspace &workspace, Toolbox &toolbox)
    : action(workspace.actions.add("text", Tr::tr("Text…"), "Shift+T", this, &TextActions::askWords)),
      chaos(workspace.actions.add("chaos", Tr::tr("Text out of Chaos…"), {}, this,
                                  &TextActions::askWordsForChaos)),
      m_workspace(workspace), m_toolbox(toolbox)
{
}

void TextActions::askWords()
{
    Document &document = *m_workspace.current;
    auto *dialog = new TextDialog(TextDialog::Use::Place, document.palette(),
                                  m_workspace.ink.colorIn(document), document.look(), &m_workspace.window);
    connect(dialog, &QDialog::accepted, &document,
            [this, dialog, &document] { place(document, dialog->lettering()); });
    present(dialog);
}

void TextActions::askWordsForChaos()
{
    Document &document = *m_workspace.current;
    auto *dialog = new TextDialog(TextDialog::Use::Chaos, document.palette(),
                                  m_workspace.ink.colorIn(document), document.look(), &m_workspace.window);
    connect(dialog, &QDialog::accepted, &document,
            [this, dialog, &document] { findChaos(document, dialog->lettering()); });
    present(dialog);
}

void TextActions::findChaos(Document &document, const std::function<Pattern()> &lettering)
{
    constexpr double seconds = 10;
    document.worker().pause();
    const auto open = [this, appearance = document.appearance()](const Result<finding::Answer> &found) {
        if (!found) {
            showProblem(&m_workspace.window, plainTitle(chaos->text()), found.error());
            return;
        }
        PatternFile file{found->world, {}, appearance};
        // As a viewer script, the stop is saved with the world.
        file.notes.comments << QString("[[ STOP %1 GPS 2 ]]").arg(found->generations);
        // Traces of the scatter would bury the words.
        file.appearance.afterImages = 0;
        file.appearance.exposure = 0;
        Document &opened = m_workspace.tabs.open(
            file, asScripted({.title = Tr::tr("Out of Chaos")}, file, m_workspace.window.devicePixelRatio()));
        opened.remark(Tr::tr("Run it. The words appear at generation %1.").arg(found->generations));
    };
    m_workspace.opener.jobs().run(
        Tr::tr("Looking…"),
        [lettering, resources = document.resources()](Task *task) {
            return finding::chaosBefore({lettering(), Rule()}, seconds, task, resources);
        },
        open);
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
