#include "ui/scripts/ScriptActions.h"

#include "core/scripting/OverlayUse.h"
#include "ui/widgets/FilePrompts.h"
#include "ui/widgets/Prompts.h"
#include <QDesktopServices>
#include <QDir>
#include <QFileInfo>
#include <QMenu>
#include <QSettings>
#include <QUrl>

namespace rainbow {
namespace {

QStringList recentScripts()
{
    return QSettings().value("recentScripts").toStringList();
}

QStringList scriptsIn(const QString &folder)
{
    QStringList paths;
    for (const QFileInfo &file :
         folder.isEmpty() ? QFileInfoList()
                          : QDir(folder).entryInfoList({"*.lua"}, QDir::Files, QDir::Name | QDir::IgnoreCase))
        paths << file.filePath();
    return paths;
}

QString menuTextOfScript(const QString &path)
{
    const QString name = plainMenuText(QFileInfo(path).completeBaseName());
    return script::needsOverlay(path) ? name + '\t' + Tr::tr("needs Golly's overlay") : name;
}

} // namespace

ScriptActions::ScriptActions(const Workspace &workspace, ScriptRunner &runner)
    : m_workspace(workspace), m_runner(runner)
{
    run = workspace.actions.add("run-script", Tr::tr("Run Script…"), "Ctrl+Shift+R", this,
                                &ScriptActions::askAndRun);
    recent = addMenu("recent-scripts", Tr::tr("Recent Scripts"), recentScripts);
    examples = addMenu("example-scripts", Tr::tr("Examples"), [] { return scriptsIn(":/scripts/examples"); });
    own = addMenu("own-scripts", Tr::tr("My Scripts"), [] { return scriptsIn(script::userScriptFolder()); });
    golly = addMenu("golly-scripts", Tr::tr("Golly's Scripts"),
                    [] { return scriptsIn(script::gollyScriptFolder()); });
    golly->setVisible(!script::gollyScriptFolder().isEmpty());
    QAction *openFolder =
        workspace.actions.add("scripts-folder", Tr::tr("Open the Folder of My Scripts"), {}, this, [] {
            QDir().mkpath(script::userScriptFolder());
            QDesktopServices::openUrl(QUrl::fromLocalFile(script::userScriptFolder()));
        });
    own->menu()->addAction(openFolder);
    connect(own->menu(), &QMenu::aboutToShow, this, [this, openFolder] {
        fillWith(*own->menu(), {nullptr, openFolder});
    });
    connect(&workspace.actions, &Actions::keysChanged, this, &ScriptActions::addBoundCommands);
    addBoundCommands();
}

void ScriptActions::addCommands()
{
    for (const QString &path : scriptsIn(script::userScriptFolder()) + recentScripts() +
                                   scriptsIn(":/scripts/examples") + scriptsIn(script::gollyScriptFolder()))
        addCommand(path);
}

void ScriptActions::addBoundCommands()
{
    for (const QString &id : m_workspace.actions.keyMap().chosen.keys()) {
        if (id.startsWith(idPrefix))
            addCommand(id.mid(idPrefix.size()));
    }
}

void ScriptActions::addCommand(const QString &path)
{
    const QString id = idPrefix + path;
    if (std::ranges::count(m_workspace.actions.all(), id, &QAction::objectName) == 0)
        m_workspace.actions.add(id, plainMenuText(QFileInfo(path).fileName()), {}, this,
                                [this, path] { runFile(path); });
}

QAction *ScriptActions::addMenu(const QString &id, const QString &title,
                                const std::function<QStringList()> &paths)
{
    QMenu *menu = m_workspace.actions.addMenu(id, title);
    connect(menu, &QMenu::aboutToShow, this, [this, menu, paths] {
        menu->clear();
        for (const QString &path : paths())
            menu->addAction(menuTextOfScript(path), this, [this, path] { runFile(path); });
        if (menu->isEmpty())
            menu->addAction(Tr::tr("None yet"))->setEnabled(false);
    });
    return menu->menuAction();
}

void ScriptActions::askAndRun()
{
    askOpenPath(&m_workspace.window, Tr::tr("Run Script"), "Lua", {"*.lua"},
                [this](const QString &path) { runFile(path); });
}

void ScriptActions::runFile(const QString &path)
{
    QStringList paths = QStringList{path} + recentScripts();
    paths.removeDuplicates();
    QSettings().setValue("recentScripts", paths.mid(0, 10));
    m_runner.runFile(path);
}

} // namespace rainbow
