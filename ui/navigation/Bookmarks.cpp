#include "ui/navigation/Bookmarks.h"

#include "core/model/ValueText.h"
#include "ui/widgets/Prompts.h"
#include <QMenu>

namespace rainbow {

Bookmarks::Bookmarks(const Workspace &workspace)
    : menu(workspace.actions.addMenu("bookmarks", Tr::tr("Bookmarks"))->menuAction()), m_workspace(workspace),
      m_add(workspace.actions.add("add-bookmark", Tr::tr("Add a Bookmark…"), "Ctrl+B", this,
                                  &Bookmarks::askName))
{
    connect(menu->menu(), &QMenu::aboutToShow, this, &Bookmarks::list);
    menu->menu()->addAction(m_add);
}

void Bookmarks::askName()
{
    const Camera &camera = m_workspace.canvas().camera();
    const Bookmark here{
        {}, camera.cellAt(camera.middle()), camera.zoom().level(), m_workspace.current->status().generation};
    askText(&m_workspace.window, Tr::tr("Bookmarks"), Tr::tr("A name for this place and generation"),
            Tr::tr("Generation %1").arg(grouped(here.generation)),
            [document = QPointer(&*m_workspace.current), here](const QString &typed) {
                Bookmark mark = here;
                mark.name = typed.simplified().left(100);
                if (mark.name.isEmpty())
                    return Tr::tr("Give it a name.");
                if (document) {
                    Notes notes = document->notes();
                    notes.bookmarks.push_back(mark);
                    document->setNotes(notes);
                }
                return QString();
            });
}

void Bookmarks::list()
{
    QMenu *entries = menu->menu();
    qDeleteAll(entries->findChildren<QMenu *>());
    entries->clear();
    entries->addAction(m_add);
    Document &document = *m_workspace.current;
    if (document.notes().bookmarks.empty())
        return;
    QMenu *removal = entries->addMenu(Tr::tr("Remove"));
    entries->addSeparator();
    for (const Bookmark &mark : document.notes().bookmarks) {
        const QString text = plainMenuText(mark.name.left(100));
        entries->addAction(text, this, [this, mark] { visit(mark); });
        removal->addAction(text, &document, [&document, mark] {
            Notes notes = document.notes();
            std::erase(notes.bookmarks, mark);
            document.setNotes(notes);
        });
    }
}

void Bookmarks::visit(const Bookmark &mark)
{
    Document &document = *m_workspace.current;
    m_workspace.canvas().navigator().flyTo(Rect::spanning(mark.place, mark.place),
                                           Zoom::atLevel(mark.zoomLevel));
    if (mark.generation >= document.status().earliest)
        document.worker().seek(mark.generation);
    else
        document.remark(Tr::tr("This is the place. Its generation, %1, lies before the timeline's start.")
                            .arg(grouped(mark.generation)));
}

} // namespace rainbow
