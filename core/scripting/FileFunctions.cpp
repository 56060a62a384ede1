#include "core/editing/Edits.h"
#include "core/formats/Formats.h"
#include "core/model/pattern/PatternEdits.h"
#include "core/scripting/Call.h"
#include "core/scripting/LuaInheritance.h"
#include "core/scripting/Session.h"
#include <QDir>

namespace rainbow::script {
namespace {

PatternFile fileAt(Session &session, const QString &path)
{
    PatternFile file =
        orThrow(readPatternFile(session.resolve(path), {{}, &session.task, session.script.rules}));
    for (const QString &warning : file.warnings)
        session.host.print(Tr::tr("warning: %1").arg(warning));
    return file;
}

void newWorld(Session &session, Call &call)
{
    const PatternFile &old = session.layer().about().file;
    // Another script's inheritance would hold this one to the slowest engine.
    const bool isAnothers = old.world.inheritance.kind().isScripted() && !session.hasDefinedInheritance;
    session.startAfresh({{{}, old.world.rule, isAnothers ? Inheritance::Average : old.world.inheritance}},
                        call.text(1));
}

void openFile(Session &session, Call &call)
{
    const QString path = session.resolve(call.text(1));
    const PatternFile file = fileAt(session, path);
    session.host.noteRead(path, &file);
    session.startAfresh(file, QFileInfo(path).fileName(), path);
}

void loadCells(Session &session, Call &call)
{
    World world = fileAt(session, call.text(1)).world;
    session.host.noteRead(session.resolve(call.text(1)), nullptr);
    world.cells = movedTo(world.cells, {}); // As in Golly.
    CellArray array = CellArray::of(world.cells, world.rule.states(), session.resources.memoryBytes);
    array.hasColors = !world.cells.isColorless();
    call.give(std::move(array));
}

void writeAs(Session &session, const QString &whole, const QString &format, const PatternFile &file)
{
    const QByteArray bytes =
        orThrow(bytesForPath(QFileInfo(whole).completeBaseName() + '.' + format, file, &session.task));
    orThrow(attemptOn(whole, [&] { writeWholeFile(whole, bytes); }));
    session.host.noteWritten(whole);
}

void saveWorld(Session &session, Call &call)
{
    const QStringList formats{"rle", "rle.gz", "mc", "mc.gz"};
    const QString &format = formats[call.choice(2, formats)];
    writeAs(session, session.pathToWrite(call.text(1), formatOfPath('.' + format)), format,
            session.layer().state().file);
}

void storeCells(Session &session, Call &call)
{
    const World world{call.cells(1).toPattern(), session.layer().rule()};
    writeAs(session, session.pathToWrite(call.text(2), {}), "rle", {world});
}

void askForFile(Session &session, Call &call, Question::Kind kind)
{
    const QString types = call.text(2, "*");
    Question question{
        types == "dir" ? Question::Kind::Folder : kind, {}, call.text(1, Tr::tr("Choose a File"))};
    question.proposal = QDir(session.resolve(call.text(3, {}))).filePath(call.text(4, {}));
    question.patterns = types.section('|', 1, 1).split(';', Qt::SkipEmptyParts);
    const QString path = session.offer(question).value_or(QString());
    if (kind == Question::Kind::SaveFile)
        session.ownFiles << QDir::cleanPath(path);
    call.giveText(question.kind == Question::Kind::Folder && !path.isEmpty() ? QDir::cleanPath(path) + '/'
                                                                             : path);
}

void setFolder(Session &session, Call &call)
{
    const QStringList names{"rules", "files", "download"};
    if (!QFileInfo(call.text(2)).isDir())
        throw Failure(Tr::tr("there is no folder “%1”").arg(call.text(2)));
    session.folders[names[call.choice(1, names)]] = call.text(2);
}

void listFiles(Session &session, Call &call)
{
    const QDir folder(session.resolve(call.text(1)));
    if (!folder.exists())
        throw Failure(Tr::tr("there is no folder “%1”").arg(folder.path()));
    Texts names;
    for (const QFileInfo &entry :
         folder.entryInfoList(QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot, QDir::DirsLast))
        names.push_back((entry.fileName() + (entry.isDir() ? "/" : "")).toUtf8());
    call.give(names);
}

void getComments(Session &session, Call &call)
{
    const Notes &notes = session.layer().about().file.notes;
    QString text = (notes.name.isEmpty() ? "" : "#N " + notes.name + '\n') +
                   (notes.author.isEmpty() ? "" : "#O " + notes.author + '\n');
    for (const QString &line : notes.comments)
        text += "#C " + line + '\n';
    call.giveText(text);
}

void giveModulePath(Session &session, Call &call)
{
    QStringList places;
    for (const QString &folder : {session.script.folder, userScriptFolder(), gollyScriptFolder()}) {
        if (!folder.isEmpty())
            places << folder + "/?.lua" << folder + "/?/init.lua";
    }
    call.giveText(places.join(';'));
}

} // namespace

Functions fileFunctions()
{
    return {
        {"new", newWorld},
        {"open", openFile},
        {"load", loadCells},
        {"save", saveWorld},
        {"store", storeCells},
        {"setdir", setFolder},
        {"getfiles", listFiles},
        {"getinfo", getComments},
        {"opendialog",
         [](Session &session, Call &call) {
             askForFile(session, call,
                        call.flag(5, true) ? Question::Kind::OpenFile : Question::Kind::SaveFile);
         }},
        {"savedialog",
         [](Session &session, Call &call) { askForFile(session, call, Question::Kind::SaveFile); }},
        {"getdir", [](Session &session, Call &call) { call.giveText(session.folder(call.text(1))); }},
        {"getpath", [](Session &session, Call &call) { call.giveText(session.layer().about().path); }},
    };
}

Functions preludeFunctions()
{
    return {
        {"modulePath", giveModulePath},
        {"resolve", [](Session &session, Call &call) { call.giveText(session.resolve(call.text(1))); }},
        {"noteRead", [](Session &session, Call &call) { session.host.noteRead(call.text(1), nullptr); }},
        {"showNow", [](Session &session, Call &) { session.showNow(); }},
        {"print", [](Session &session, Call &call) { session.host.print(call.text(1)); }},
        {"scriptName", [](Session &session, Call &call) { call.giveText(session.script.name); }},
        {"define",
         [](Session &session, Call &call) {
             session.layer().apply(edits::setInheritance(defineInheritance(call.text(1), call.bytes(2))));
             session.hasDefinedInheritance = true;
             session.noteChange();
         }},
    };
}

} // namespace rainbow::script
