#include "ui/shell/TabActions.h"

#include "core/formats/FormatTable.h"
#include "ui/document/Closing.h"

namespace rainbow {

TabActions::TabActions(const Workspace &workspace) : m_workspace(workspace)
{
    Actions &actions = workspace.actions;
    duplicate = actions.add("duplicate-tab", Tr::tr("Duplicate Tab"), "Ctrl+Shift+D", this,
                            &TabActions::duplicateCurrent);
    close = actions.add("close-tab", Tr::tr("&Close Tab"), "Ctrl+W", this, &TabActions::closeCurrent);
    reopen = actions.add("reopen-tab", Tr::tr("Reopen Closed Tab"), "Ctrl+Shift+T");
    next = actions.add("next-tab", Tr::tr("Next Tab"), "Ctrl+Tab Ctrl+PgDown", this, [this] { moveOn(1); });
    previous = actions.add("previous-tab", Tr::tr("Previous Tab"), "Ctrl+Shift+Tab Ctrl+PgUp", this,
                           [this] { moveOn(-1); });
    moveToNewWindow = actions.add("move-tab", Tr::tr("A New Window"));
    moveMenu = actions.addMenu("move-tab-to", Tr::tr("Move Tab To"));
    moveMenu->addAction(moveToNewWindow);
    const auto offerMoving = [this] { moveToNewWindow->setEnabled(m_workspace.tabs.all().size() > 1); };
    connect(&workspace.tabs, &Tabs::changed, this, offerMoving);
    offerMoving();
}

void TabActions::closeDocument(Document &document)
{
    m_workspace.canvas().setFocus(); // This enters whatever is half typed in a dock.
    Closing::begin(
        document, [&document] { return QList{&document}; },
        [this, &document] { m_workspace.tabs.close(document); });
}

void TabActions::duplicateCurrent()
{
    Document &original = *m_workspace.current;
    emit original.finishing();
    original.keep();
    original.worker().requestScene(this, [this, &original](const Scene &scene) {
        PatternFile file = original.contentsOf(scene).file;
        file.notes.name = Tr::tr("%1 copy").arg(withoutExtension(original.displayName()));
        const bool isReproducible = original.origin().path.isEmpty() && !original.isModified();
        Document &copy = m_workspace.tabs.open(
            file, {.camera = View::ofTab(original).camera(), .isReproducible = isReproducible});
        const QList<Document *> &all = m_workspace.tabs.all();
        m_workspace.tabs.move(all.indexOf(&copy), std::min(all.indexOf(&original) + 1, all.size() - 1));
        copy.setLook(original.look());
        copy.setSpeed(original.speed());
        copy.setSelection(original.selection());
    });
}

void TabActions::moveOn(int by)
{
    const QList<Document *> &all = m_workspace.tabs.all();
    m_workspace.tabs.setCurrent(*all[floorMod(all.indexOf(&*m_workspace.current) + by, all.size())]);
}

} // namespace rainbow
