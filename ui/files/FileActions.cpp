#include "ui/files/FileActions.h"
#include "ui/document/SelectedPart.h"
#include "ui/jobs/WhileAlive.h"

#include "core/formats/Picture.h"
#include "ui/document/RecentFiles.h"
#include "ui/document/Saver.h"
#include "ui/files/NotesDialog.h"
#include "ui/files/PictureDialog.h"
#include "ui/widgets/FilePrompts.h"
#include "ui/widgets/Prompts.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMenu>

namespace rainbow {

FileActions::FileActions(const Workspace &workspace) : m_workspace(workspace)
{
    Actions &actions = workspace.actions;
    newWorld = actions.add("new", Tr::tr("&New"), "Ctrl+N", this, &FileActions::openBlank);
    open = actions.add("open", Tr::tr("&Open…"), "Ctrl+O", this, &FileActions::askToOpen);
    openClipboard = actions.add("open-clipboard", Tr::tr("Open Clipboard"), "Ctrl+Shift+O", this,
                                &FileActions::openClipboardText);
    importPicture =
        actions.add("import-picture", Tr::tr("Import Picture…"), {}, this, &FileActions::askToImport);
    save = actions.add("save", Tr::tr("&Save"), "Ctrl+S", this, &FileActions::saveCurrent);
    saveAs = actions.add("save-as", Tr::tr("Save &As…"), "Ctrl+Shift+S", this, &FileActions::saveCurrentAs);
    saveSelection =
        actions.add("save-selection", Tr::tr("Save Selection…"), {}, this, &FileActions::saveSelected);
    openSelection = actions.add("open-selection", Tr::tr("Open Selection in a Tab"), {}, this,
                                &FileActions::openSelected);
    connect(&workspace.current, &CurrentDocument::selectionChanged, this, [this] {
        for (QAction *action : {saveSelection, openSelection})
            action->setEnabled(!m_workspace.current->selection().isEmpty());
    });
    for (QAction *action : {saveSelection, openSelection})
        action->setEnabled(false);
    notes = actions.add("notes", Tr::tr("Name and Comments…"), {}, this, &FileActions::editNotes);
    recent = actions.addMenu("recent", Tr::tr("Open &Recent"))->menuAction();
    connect(recent->menu(), &QMenu::aboutToShow, this, &FileActions::listRecent);
    connect(&workspace.opener, &Opener::pictureFound, this, &FileActions::offerImport);
}

void FileActions::openBlank()
{
    m_workspace.tabs.open(blankFile(), {.cellPixels = qRound(12 * m_workspace.canvas().devicePixelRatio()),
                                        .isReproducible = true});
}

void FileActions::askToOpen()
{
    askOpenPaths(&m_workspace.window, Tr::tr("Open"), Tr::tr("Patterns and screenshots"),
                 namePatterns(Purpose::Open),
                 [this](const QString &path) { m_workspace.opener.openPath(path); });
}

void FileActions::openClipboardText()
{
    m_workspace.opener.openText(QGuiApplication::clipboard()->text());
}

void FileActions::listRecent()
{
    QMenu *menu = recent->menu();
    menu->clear();
    menu->setToolTipsVisible(true);
    for (const QString &path : recentFiles())
        menu->addAction(plainMenuText(QFileInfo(path).fileName()), this,
                        [this, path] { m_workspace.opener.openPath(path); })
            ->setToolTip(plainToolTip(path));
    if (menu->isEmpty())
        menu->addAction(Tr::tr("No recent files"))->setEnabled(false);
}

void FileActions::askToImport()
{
    askOpenPath(&m_workspace.window, Tr::tr("Import Picture"), Tr::tr("Pictures"), picturePatterns(),
                [this](const QString &path) { importFrom(path); });
}

void FileActions::offerImport(const QString &path, const QString &reason)
{
    ask(&m_workspace.window, Tr::tr("The file could not be opened."), reason,
        {{Tr::tr("Import Picture…"), QMessageBox::AcceptRole, [this, path] { importFrom(path); }},
         {Tr::tr("Cancel"), QMessageBox::RejectRole}});
}

void FileActions::importFrom(const QString &path)
{
    m_workspace.opener.jobs().run(
        Tr::tr("Opening…"), [path](Task *) { return orThrow(readPicture(path)); },
        [this, name = QFileInfo(path).completeBaseName()](const Result<QImage> &picture) {
            if (!picture) {
                showProblem(&m_workspace.window, Tr::tr("The file could not be opened."), picture.error());
                return;
            }
            const Document &current = *m_workspace.current;
            const Rule &rule = current.status().rule;
            const PatternFile like{{{}, rule.withGrid({}).value_or(rule), current.status().inheritance},
                                   {},
                                   current.appearance()};
            auto *dialog = new PictureDialog(*picture, like, &m_workspace.window);
            connect(dialog, &QDialog::accepted, this, [this, dialog, name, like, image = *picture] {
                m_workspace.opener.openFrom([name, like, image, options = dialog->options()](Task *) {
                    PatternFile file = worldOfPicture(image, options, like);
                    file.notes.name = name;
                    return file;
                });
            });
            present(dialog);
        });
}

void FileActions::saveCurrent()
{
    m_workspace.canvas().setFocus(); // This enters whatever is half typed in a dock.
    Saver::of(*m_workspace.current).save();
}

void FileActions::saveCurrentAs()
{
    m_workspace.canvas().setFocus();
    Saver::of(*m_workspace.current).saveAs();
}

void FileActions::saveSelected()
{
    Document &document = *m_workspace.current;
    withSelectedPart(document, [this, &document](const PatternFile &part) {
        askDestination(
            &m_workspace.window, Tr::tr("Save As"),
            fileNameFor(Tr::tr("Part of %1").arg(withoutExtension(document.displayName())), Format::Rle),
            Purpose::Save, whileAlive(document, [&document, part](const Destination &to) {
                writePart(document, to, part);
            }));
    });
}

void FileActions::openSelected()
{
    Document &document = *m_workspace.current;
    document.keep();
    withSelectedPart(document,
                     [this, title = Tr::tr("Part of %1").arg(withoutExtension(document.displayName()))](
                         const PatternFile &part) { m_workspace.tabs.open(part, {.title = title}); });
}

void FileActions::editNotes()
{
    Document &document = *m_workspace.current;
    auto *dialog = new NotesDialog(document.notes(), &m_workspace.window);
    connect(dialog, &QDialog::accepted, &document, [&document, dialog] {
        Notes typed = dialog->notes();
        typed.bookmarks = document.notes().bookmarks;
        document.setNotes(typed);
    });
    present(dialog);
}

} // namespace rainbow
