#include "ui/document/Opener.h"
#include "ui/document/ScriptedOpening.h"

#include "core/formats/Bundle.h"
#include "core/formats/Formats.h"
#include "core/formats/Picture.h"
#include "core/formats/StoredTimeline.h"
#include "core/model/ValueText.h"
#include "ui/document/Closing.h"
#include "ui/document/RecentFiles.h"
#include "ui/jobs/WhileAlive.h"
#include "ui/widgets/Prompts.h"

#include <QFileInfo>

namespace rainbow {
namespace {

void remarkOn(Document &document, const PatternFile &file)
{
    const Pattern &cells = file.world.cells;
    if (!file.warnings.isEmpty())
        document.remark(Tr::tr("warning: %1").arg(file.warnings.join('\n')));
    else if (!file.dropped.isEmpty())
        document.remark(
            Tr::tr("“%1” was opened without %2.").arg(document.displayName(), file.dropped.join("; ")));
    else if (file.history && file.history->lastEdit().generation > file.world.generation)
        document.remark(Tr::tr("This file also holds an edit at generation %1. Run > Timeline > Go to the "
                               "Last Edit shows it.")
                            .arg(grouped(file.history->lastEdit().generation)));
    else if (!document.origin().path.isEmpty() && !cells.isEmpty() && cells.isColorless() &&
             cells.isExpandable() && !file.world.rule.law().styles())
        document.remark(Tr::tr("This pattern has no colours yet. Repaint gives it some."));
}

} // namespace

void Opener::readPath(const QString &path, const std::function<void(const FromDisk &)> &use)
{
    m_jobs.run(
        Tr::tr("Opening…"),
        [path, rule = m_tabs.current()->status().rule, rules = m_tabs.ruleSearch()](Task *task) {
            if (const QStringList choices = choicesInBundle(path); !choices.isEmpty())
                return FromDisk{{}, {}, choices};
            // Taken first, so that a change during the reading shows as a change.
            const Fingerprint fingerprint = fingerprintOfFile(path);
            FromDisk read{orThrow(readPatternFile(path, {{}, task, rules, rule})), {}};
            unpackTimeline(read.file, task);
            if (!fingerprint.isEmpty())
                read.origin = {QFileInfo(path).absoluteFilePath(), fingerprint, read.file.dropped,
                               read.file.world.generation};
            return read;
        },
        [this, path, use](const Result<FromDisk> &read) {
            if (read && !read->choices.isEmpty())
                askWhichPattern(path, read->choices);
            else if (read)
                use(*read);
            else if (failedWith(read, ErrorKind::BadInput) && isPicture(path))
                emit pictureFound(path, read.error().message);
            else
                showProblem(&m_window, Tr::tr("The file could not be opened."), read.error());
        });
}

void Opener::openPath(const QString &path, const Opening &opening)
{
    readPath(path, [this, path, opening](const FromDisk &read) {
        if (!read.origin.path.isEmpty())
            noteRecentFile(read.origin.path);
        if (Document *open = m_tabs.find(read.origin.path)) {
            open->comeForward();
            return;
        }
        Opening fromFile = opening;
        fromFile.origin = read.origin;
        fromFile.title = withoutExtension(QFileInfo(path).fileName());
        fromFile.isReproducible = !splitBundlePath(path).second.isEmpty();
        show(read.file, fromFile);
    });
}

void Opener::askWhichPattern(const QString &archive, const QStringList &choices)
{
    noteRecentFile(QFileInfo(archive).absoluteFilePath());
    askChoice(&m_window, Tr::tr("Open"), Tr::tr("This zip archive holds several patterns."), choices,
              [this, archive](const QString &name) { openPath(archive + '/' + name); });
}

void Opener::show(const PatternFile &file, const Opening &opening)
{
    remarkOn(m_tabs.open(file, asScripted(opening, file, m_window.devicePixelRatio())), file);
}

void Opener::openText(const QString &text)
{
    openFrom([text, rules = m_tabs.ruleSearch()](Task *task) {
        return orThrow(readPattern(text.toUtf8(), {{}, task, rules}));
    });
}

void Opener::openFrom(const Read &read, const Opening &opening)
{
    const auto readWhole = [read](Task *task) {
        PatternFile file = read(task);
        unpackTimeline(file, task);
        return file;
    };
    m_jobs.run(Tr::tr("Opening…"), readWhole, [this, opening](const Result<PatternFile> &file) {
        if (file)
            show(*file, opening);
        else
            showProblem(&m_window, Tr::tr("The file could not be opened."), file.error());
    });
}

void Opener::reload(Document &document)
{
    readPath(document.origin().path, whileAlive(document, [this, &document](const FromDisk &read) {
                 replaceUnlessKept(document, read);
             }));
}

void Opener::replaceUnlessKept(Document &old, const FromDisk &read)
{
    Closing::begin(
        old, [&old] { return QList{&old}; },
        [this, &old, read, before = old.origin()] {
            // A save that was under way may have replaced what was read.
            const bool isStale = old.origin() != before && old.origin().path == before.path;
            if (!isStale && m_tabs.all().contains(&old))
                remarkOn(m_tabs.replace(old, read.file,
                                        {.origin = read.origin, .camera = View::ofTab(old).camera()}),
                         read.file);
        },
        Closing::Reason::Reload);
}

} // namespace rainbow
