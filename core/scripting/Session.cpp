#include "core/scripting/Session.h"

#include "core/base/UserData.h"
#include "core/export/PngSequenceSink.h"
#include "core/formats/io/Disk.h"
#include <QDir>
#include <QStandardPaths>
#include <QStringConverter>
#include <QTextStream>

namespace rainbow::script {
namespace {

/// Golly once had a folder for patterns and one for scripts.
QString presentFolderName(const QString &name)
{
    return name == "patterns" || name == "scripts" ? "files" : name;
}

} // namespace

Script Script::fromFile(const QString &path, const RuleSearch &rules)
{
    QByteArray text = orThrow(attemptOn(path, [&] { return readWholeFile(path); }));
    // Only a byte-order mark says what its bytes are. Without one they reach Lua as they stand.
    if (QStringConverter::encodingForData(text))
        text = QTextStream(text).readAll().toUtf8();
    if (text.startsWith('#'))
        text.prepend("--");
    const QFileInfo file(path);
    return {file.fileName(), path.startsWith(':') ? userScriptFolder() : file.absolutePath(), text, rules};
}

QString noOverlayMessage()
{
    return Tr::tr("Rainbow Life does not have Golly's overlay");
}

QString userScriptFolder()
{
    return userDataFolder("scripts");
}

QString gollyScriptFolder()
{
    return QStandardPaths::locate(QStandardPaths::GenericDataLocation, "golly/Scripts/Lua",
                                  QStandardPaths::LocateDirectory);
}

Session::Session(const Script &given, Host &runsIn, Resources allowed, Task &cancelledBy)
    : script(given), host(runsIn), resources(allowed), task(cancelledBy), home(given.folder)
{
    const Layout layout = host.begin();
    for (const LayerState &state : layout.layers) {
        layers.push_back(std::make_unique<Layer>(state, resources));
        m_nextId = std::max(m_nextId, state.id + 1);
        m_firstOwnId = m_nextId;
    }
    current = layout.current;
    m_shownId = layer().about().id;
}

void Session::setCurrent(int index)
{
    layer().rest();
    current = index;
    noteChange();
}

void Session::startAfresh(const PatternFile &file, const QString &name, const QString &path)
{
    LayerState &state = layer().about();
    if (state.id < m_firstOwnId) {
        m_left.push_back(layer().state());
        state.id = m_nextId++;
    }
    state = {state.id, file, file.world, {}, name.isEmpty() ? state.name : name, path};
    layer().replace(file.world);
    layer().steps = StepSettings::of(algorithmFor(file.world.rule, layer().steps.algorithm));
    layer().needsHomeView = false;
    layer().stateColors.clear();
    noteChange();
}

void Session::addLayer(LayerState state)
{
    if (layers.size() >= mostLayers)
        throw Failure(ErrorKind::Limit, Tr::tr("no more layers can be added"));
    state.id = m_nextId++;
    state.path.clear();
    layers.insert(layers.begin() + current + 1, std::make_unique<Layer>(state, resources));
    setCurrent(current + 1);
}

void Session::deleteLayer()
{
    if (layers.size() == 1)
        throw Failure(Tr::tr("there is only one layer"));
    m_deleted.push_back(layer().about().id);
    layers.erase(layers.begin() + current);
    current = std::max(current - 1, 0);
    noteChange();
}

void Session::advance(Layer &layer, Generation count)
{
    // In parts, so that the canvas can follow a long run.
    const Generation goal = layer.generation() + std::min(count, maxGeneration - layer.generation());
    while (layer.generation() < goal) {
        const Stopwatch part;
        // First, since a run that fails has moved the world too.
        noteChange();
        layer.advance(goal - layer.generation(), [&](const Progress &progress) {
            return !isStopping() && (progress.isMidLeap || part.seconds() < 0.25);
        });
        if (isStopping())
            stop();
        showIfDue();
    }
}

Camera Session::camera()
{
    if (layer().about().id != m_shownId)
        showNow();
    settleView();
    return host.camera();
}

/// Not at g.new itself, which a search may call thousands of times between two showings.
void Session::settleView()
{
    if (!std::exchange(layer().needsHomeView, false))
        return;
    Camera view = host.camera();
    view.zoomAbout(view.middle(), {32, 0});
    view.centerOn({0, 0, 1, 1});
    host.setCamera(view);
}

QString Session::resolve(const QString &path) const
{
    return QDir(home).absoluteFilePath(path);
}

RuleSearch Session::rules() const
{
    RuleSearch search = script.rules;
    if (m_folders.contains("rules"))
        search.folders.prepend(m_folders.at("rules"));
    search.folders << home << script.folder;
    return search;
}

void Session::setFolder(const QString &name, const QString &path)
{
    if (!QFileInfo(resolve(path)).isDir())
        throw Failure(Tr::tr("there is no folder “%1”").arg(path));
    m_folders[presentFolderName(name)] = resolve(path);
}

QString Session::folder(const QString &name)
{
    if (name == "temp" && !m_temporary)
        m_folders[name] = m_temporary.emplace().path();
    const QString golly = gollyScriptFolder().section('/', 0, -3);
    const std::map<QString, QString> usual{
        {"app", golly.isEmpty() ? QFileInfo(QFileInfo("/proc/self/exe").canonicalFilePath()).path() : golly},
        {"data", userDataFolder("script-data")},
        {"download", userDataFolder("script-data")},
        {"rules", userRuleFolder()},
        {"files", golly.isEmpty() ? QDir::homePath() : golly}};
    const QString key = presentFolderName(name);
    if (!m_folders.contains(key) && !usual.contains(key))
        throw Failure(Tr::tr("there is no folder “%1”").arg(name));
    const QString path = m_folders.contains(key) ? m_folders[key] : usual.at(key);
    QDir().mkpath(path);
    return QDir::cleanPath(path) + '/';
}

QString Session::pathToWrite(const QString &path, std::optional<Format> format)
{
    QString whole = QDir::cleanPath(resolve(path));
    const bool isScratch = whole.startsWith(userDataFolder("script-data/")) ||
                           (m_temporary && whole.startsWith(m_temporary->path() + '/'));
    const bool isTaken =
        QFileInfo::exists(whole) || (isPngSequencePath(whole) && !existingFrames(whole).empty());
    if (!isScratch)
        host.checkWriting(whole, format);
    if (isTaken && !isScratch && !ownFiles.contains(whole))
        ask({Question::Kind::Replace, whole});
    ownFiles << whole;
    return whole;
}

std::optional<QString> Session::offer(const Question &question)
{
    showNow();
    return host.ask(question);
}

QString Session::ask(const Question &question)
{
    if (const std::optional<QString> answer = offer(question))
        return *answer;
    task.cancel();
    stop();
}

void Session::stop()
{
    throw Failure(ErrorKind::Cancelled, Tr::tr("cancelled"));
}

void Session::update()
{
    m_isUpdateWanted = m_hasChanged;
    showIfDue();
}

void Session::showIfDue()
{
    // Unasked, it waits longer, since the script may be half way through a change.
    if (m_hasChanged && m_clock.seconds() >= m_nextShowing + (m_isUpdateWanted || updatesItself ? 0 : 0.1))
        showNow();
}

void Session::showNow()
{
    if (!m_hasChanged)
        return;
    const Stopwatch cost;
    Layout layout{{}, current, m_deleted, m_left};
    for (const auto &each : layers)
        layout.layers.push_back(each->state());
    host.show(layout);
    settleView();
    m_shownId = layer().about().id;
    m_hasChanged = false;
    m_isUpdateWanted = false;
    m_nextShowing = m_clock.seconds() + std::max(0.012, 8 * cost.seconds());
}

} // namespace rainbow::script
