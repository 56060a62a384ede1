#include "core/editing/Edits.h"
#include "core/formats/Formats.h"
#include "core/model/pattern/PatternEdits.h"
#include "core/scripting/Call.h"
#include "core/scripting/LuaInheritance.h"
#include "core/scripting/Session.h"
#include <QDir>
#include <filesystem>

namespace rainbow::script {
namespace {

PatternFile fileAt(Session &session, const QString &path)
{
    PatternFile file = orThrow(readPatternFile(session.resolve(path), {{}, &session.task, session.rules()}));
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
    session.layer().needsHomeView = true;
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
    World world{call.cells(1).toPattern(), session.layer().rule()};
    world.generation = session.layer().generation();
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
    const QStringList names{"rules", "files", "download", "patterns", "scripts"};
    session.setFolder(names[call.choice(1, names)], call.text(2));
}

/// Not with QDir, which passes over names that are not UTF-8.
void listFiles(Session &session, Call &call)
{
    namespace fs = std::filesystem;
    const fs::path folder = toLua(session.resolve(call.text(1))).toStdString();
    std::error_code error;
    if (!fs::is_directory(folder, error)) {
        call.give(nullptr);
        return;
    }
    Texts names;
    for (fs::directory_iterator entry(folder, error); entry != fs::end(entry); entry.increment(error)) {
        const QByteArray name = entry->path().filename().c_str();
        names.push_back(entry->is_directory(error) ? name + '/' : name);
    }
    std::ranges::sort(names);
    std::stable_partition(names.begin(), names.end(),
                          [](const QByteArray &name) { return !name.endsWith('/'); });
    call.give(names);
}

void showHelpPage(Session &session, Call &call)
{
    const QString name = call.text(1);
    // It may be one of Golly's own pages, and may name a place in the page.
    for (const QString &page : {name, name.section('#', 0, -2)}) {
        for (const QString &path : {session.resolve(page), session.folder("app") + page}) {
            if (!QFileInfo(path).isFile())
                continue;
            session.offer({Question::Kind::Help, path, {}, name.mid(page.size() + 1)});
            return;
        }
    }
    throw Failure(Tr::tr("there is no help page “%1”").arg(name));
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

void giveModulePath(Session &, Call &call)
{
    QStringList places;
    for (const QString &folder : {QString("."), userScriptFolder(), gollyScriptFolder()}) {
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
        {"help", showHelpPage},
        {"geturl",
         [](Session &, Call &) {
             throw Failure(Tr::tr("Rainbow Life uses no network, so it downloads nothing"));
         }},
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
        {"home", [](Session &session, Call &call) { call.giveText(session.home); }},
        {"setHome", [](Session &session, Call &call) { session.home = call.text(1); }},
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
