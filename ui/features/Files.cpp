#include "ui/features/Files.h"

#include "core/formats/Caveats.h"
#include "core/formats/Formats.h"
#include "core/formats/Picture.h"
#include "core/formats/io/Disk.h"
#include "ui/dialogs/Dialogs.h"
#include "ui/support/Prompts.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QSettings>

namespace rainbow {
namespace {

void noteRecent(const QString &path)
{
    QStringList paths =
        QStringList{QFileInfo(path).absoluteFilePath()} + QSettings().value("recentFiles").toStringList();
    paths.removeDuplicates();
    QSettings().setValue("recentFiles", paths.mid(0, 12));
}

} // namespace

Files::Files(const Workspace &workspace) : m_workspace(workspace), m_document(workspace.document)
{
    Actions &actions = workspace.actions;
    QWidget *window = &workspace.window;
    actions.add("new", Tr::tr("&New"), "Ctrl+N", [this] {
        replaceWith({}, {.cellPixels = qRound(12 * m_workspace.canvas.devicePixelRatio())});
    });
    actions.add("open", Tr::tr("&Open…"), "Ctrl+O", [=, this] {
        askOpenPath(window, Tr::tr("Open"),
                    {Tr::tr("Patterns and screenshots") +
                     " (*.rle *.mc *.cells *.lif *.life *.mcl *.csv *.txt *.gz *.png)"},
                    [this](const QString &path) { openPath(path); });
    });
    actions.add("open-clipboard", Tr::tr("Open Clipboard"), "Ctrl+Shift+O",
                [this] { openText(QGuiApplication::clipboard()->text()); });
    actions.add("import-picture", Tr::tr("Import Picture…"), {}, [=, this] {
        askOpenPath(window, Tr::tr("Import Picture"),
                    {Tr::tr("Pictures") + " (*.png *.jpg *.jpeg *.gif *.bmp *.webp)"},
                    [this](const QString &path) { importPicture(path); });
    });
    actions.add("save", Tr::tr("&Save"), "Ctrl+S", [this] { save({}); });
    actions.add("save-as", Tr::tr("Save &As…"), "Ctrl+Shift+S", [this] { saveAs({}); });
    actions.add("notes", Tr::tr("Name and Comments…"), {}, [=, this] {
        askNotes(window, m_document.notes(), [this](const Notes &notes) { m_document.setNotes(notes); });
    });
    actions.add("quit", Tr::tr("&Quit"), "Ctrl+Q", [window] { window->close(); });
    QMenu *recent = actions.addMenu("recent", Tr::tr("Open &Recent"));
    connect(recent, &QMenu::aboutToShow, this, [=, this] { listRecent(recent); });
}

void Files::listRecent(QMenu *menu)
{
    menu->clear();
    menu->setToolTipsVisible(true);
    for (const QString &path : QSettings().value("recentFiles").toStringList())
        menu->addAction(plainMenuText(QFileInfo(path).fileName()), this, [=, this] { openPath(path); })
            ->setToolTip(plainToolTip(path));
    if (menu->isEmpty())
        menu->addAction(Tr::tr("No recent files"))->setEnabled(false);
}

void Files::openPath(const QString &path)
{
    openFrom(
        [path, rule = m_document.status().rule](Task *task) {
            // A cell list holds no rule, so one with dying cells takes the rule that is open.
            const Result<PatternFile> file = readPatternFile(path, {{}, task});
            return !file && rule.states() > 2 && formatOfPath(path) == Format::Csv
                       ? readPatternFile(path, {rule, task})
                       : file;
        },
        {path});
}

void Files::openText(const QString &text)
{
    openFrom([text](Task *task) { return readPattern(text.toUtf8(), {{}, task}); });
}

void Files::openFrom(const Read &read, const Document::Opening &opening)
{
    m_workspace.jobs.run(Tr::tr("Opening…"), read, [this, opening](const Result<PatternFile> &file) {
        if (!file && isPicture(opening.path)) {
            ask(&m_workspace.window, Tr::tr("The file could not be opened."), file.error(),
                {{Tr::tr("Import Picture…"), QMessageBox::AcceptRole,
                  [=, this] { importPicture(opening.path); }},
                 {Tr::tr("Cancel"), QMessageBox::RejectRole}});
        } else if (!file) {
            showProblem(&m_workspace.window, Tr::tr("The file could not be opened."), file.error());
        } else {
            Document::Opening safe = opening;
            if (!opening.path.isEmpty())
                noteRecent(opening.path);
            if (!file->dropped.isEmpty())
                safe.path.clear();
            replaceWith(*file, safe);
        }
    });
}

void Files::replaceWith(const PatternFile &file, const Document::Opening &opening)
{
    confirmDiscard([=, this] { m_document.open(file, opening); });
}

void Files::importPicture(const QString &path)
{
    m_workspace.jobs.run(
        Tr::tr("Opening…"), [path](Task *) { return readPicture(path); },
        [=, this](const Result<QImage> &picture) {
            if (!picture) {
                showProblem(&m_workspace.window, Tr::tr("The file could not be opened."), picture.error());
                return;
            }
            askPictureCells(&m_workspace.window, *picture, [=, this](const Pattern &cells) {
                replaceWith({{cells, {}}, {QFileInfo(path).completeBaseName(), {}, {}}}, {});
            });
        });
}

void Files::confirmDiscard(const std::function<void()> &proceed)
{
    // By way of the worker, so that an edit still on its way counts too.
    m_document.simulation().requestScene(this, [=, this](const Scene &) {
        if (!m_document.isModified()) {
            proceed();
            return;
        }
        ask(&m_workspace.window, Tr::tr("Save your changes to “%1”?").arg(m_document.displayName()), {},
            {{Tr::tr("&Save"), QMessageBox::AcceptRole, [=, this] { save(proceed); }},
             {Tr::tr("Discard"), QMessageBox::DestructiveRole, proceed},
             {Tr::tr("Cancel"), QMessageBox::RejectRole}});
    });
}

void Files::save(const std::function<void()> &then)
{
    formatOfPath(m_document.path()) ? saveTo(m_document.path(), then) : saveAs(then);
}

void Files::saveAs(const std::function<void()> &then)
{
    const QStringList filters{"RLE (*.rle *.rle.gz)", "Macrocell (*.mc *.mc.gz)",
                              Tr::tr("Plaintext") + " (*.cells *.cells.gz)", "Life 1.06 (*.lif *.lif.gz)",
                              Tr::tr("Cell list") + " (*.csv *.csv.gz)"};
    m_document.simulation().requestScene(this, [=, this](const Scene &scene) {
        const QString fresh =
            fileNameFor(m_document.displayName(), naturalFormat(scene.world) == Format::Rle ? "rle" : "mc");
        askSavePath(&m_workspace.window, Tr::tr("Save As"),
                    formatOfPath(m_document.path()) ? m_document.path() : fresh, filters,
                    [=, this](const QString &path) { saveTo(path, then); });
    });
}

void Files::saveTo(const QString &path, const std::function<void()> &then)
{
    m_document.requestFile(this, [=, this](const PatternFile &file, const Scene &scene) {
        const auto write = [=, this, revision = scene.revision] {
            m_workspace.jobs.run(
                Tr::tr("Saving…"), [=](Task *task) { return writePatternFile(path, file, task); },
                [=, this](const Result<> &saved) {
                    if (!saved) {
                        showProblem(&m_workspace.window, Tr::tr("The file could not be saved."),
                                    saved.error());
                        return;
                    }
                    m_document.markSaved(path, file, revision);
                    noteRecent(path);
                    if (then)
                        then();
                });
        };
        QStringList losses = rainbow::losses(formatOfPath(path).value_or(Format::Rle), file);
        if (losses.isEmpty()) {
            write();
            return;
        }
        std::ranges::transform(losses, losses.begin(), capitalized);
        ask(&m_workspace.window, Tr::tr("Save in this format anyway?"), losses.join('\n'),
            {{Tr::tr("Choose Another…"), QMessageBox::ActionRole, [=, this] { saveAs(then); }},
             {Tr::tr("Save Anyway"), QMessageBox::AcceptRole, write},
             {Tr::tr("Cancel"), QMessageBox::RejectRole}});
    });
}

} // namespace rainbow
