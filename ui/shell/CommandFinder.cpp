#include "ui/shell/CommandFinder.h"

#include "core/choice/EngineChoice.h"
#include "core/library/Presets.h"
#include "core/model/InheritanceKinds.h"
#include "core/model/rule/NamedRules.h"
#include "ui/commands/KeysDialog.h"
#include "ui/palettes/InheritancePicture.h"
#include "ui/widgets/Prompts.h"

#include <QDockWidget>
#include <QMenuBar>
#include <QToolBar>

namespace rainbow {

namespace {

using Places = QList<std::pair<QAction *, QStringList>>;

void addPlaces(Places &places, const QWidget &holder, const QStringList &place)
{
    for (QAction *action : holder.actions()) {
        if (const QMenu *menu = action->menu())
            addPlaces(places, *menu,
                      action->text().isEmpty() ? place : place + QStringList{plainTitle(action->text())});
        else
            places.emplace_back(action, place);
    }
}

Places placesIn(const QMainWindow &window)
{
    Places places;
    addPlaces(places, *window.menuBar(), {});
    for (const QDockWidget *dock : window.findChildren<QDockWidget *>()) {
        for (const QWidget *part : dock->findChildren<QWidget *>())
            addPlaces(places, *part, {dock->windowTitle()});
    }
    return places;
}

/// Whoever looks for a dock wants to see it, even if it is open already.
void carryOut(QAction &action)
{
    if (auto *dock = qobject_cast<QDockWidget *>(action.parent()))
        dock->hide();
    action.trigger();
}

/// A setting is no command, so it is found through the dock or the dialog that has it.
QString settingsBehind(const QAction &action)
{
    QStringList names;
    if (action.objectName() == "preferences")
        names = {Tr::tr("Language"), Tr::tr("Theme"),  Tr::tr("Light"),
                 Tr::tr("Dark"),     Tr::tr("Memory"), Tr::tr("Threads")};
    if (const auto *dock = qobject_cast<QDockWidget *>(action.parent())) {
        for (const QLabel *label : dock->findChildren<QLabel *>()) {
            if (label->objectName().isEmpty() || label->objectName() == "section")
                names << label->text();
        }
    }
    return names.join(' ');
}

} // namespace

CommandFinder::CommandFinder(QMainWindow &window, Features &features)
    : find(features.workspace.actions.add("find-command", Tr::tr("Find Anything"), "Ctrl+K", this,
                                          &CommandFinder::showPalette)),
      keys(features.workspace.actions.add("shortcuts", Tr::tr("Keyboard Shortcuts…"), "F1", this,
                                          &CommandFinder::showKeys)),
      m_window(window), m_features(features)
{
}

CommandList CommandFinder::commands()
{
    m_features.scripts.addCommands();
    std::vector<Actions::Command> left = m_features.workspace.actions.commands();
    CommandList list;
    for (const auto &[action, place] : placesIn(m_window)) {
        if (const auto found = std::ranges::find(left, action, &Actions::Command::action);
            found != left.end()) {
            list.push_back({*found, place});
            left.erase(found);
        }
    }
    const auto isScript = [](const Actions::Command &command) {
        return command.action->objectName().startsWith(ScriptActions::idPrefix);
    };
    std::stable_partition(left.begin(), left.end(), std::not_fn(isScript));
    for (const Actions::Command &command : left)
        list.push_back({command, {isScript(command) ? Tr::tr("Scripts") : Tr::tr("Canvas")}});
    return list;
}

void CommandFinder::showKeys()
{
    auto *dialog = new KeysDialog(commands(), m_features.workspace.actions, &m_window);
    connect(dialog, &KeysDialog::changed, this, &CommandFinder::keysChanged);
    present(dialog);
}

void CommandFinder::showPalette()
{
    m_features.workspace.canvas().setFocus(); // This closes one that is open.
    Entries entries;
    addCommands(entries);
    addChoices(entries);
    addReading(entries);
    new CommandPalette(
        std::move(entries), [this](const QString &typed) { return interpret(typed); }, m_window);
}

void CommandFinder::addCommands(Entries &entries)
{
    for (const ListedCommand &listed : commands()) {
        QAction *action = listed.command.action;
        // The id is English, which may be how the user knows it.
        const QString otherWords = action->objectName().section(':', 0, 0) + ' ' + settingsBehind(*action);
        const bool isOn = action->isChecked() && !qobject_cast<QDockWidget *>(action->parent());
        const QString title = isOn ? listed.command.title + " ✓" : listed.command.title;
        entries.push_back({.title = title,
                           .kind = listed.place.join(" › "),
                           .run = [action] { carryOut(*action); },
                           .keys = listed.keys(),
                           .otherWords = otherWords,
                           .isEnabled = action->isEnabled(),
                           .isMinor = action->objectName().startsWith(ScriptActions::idPrefix)});
    }
}

void CommandFinder::addChoices(Entries &entries)
{
    for (std::size_t index = 0; index < presets().size(); ++index)
        entries.push_back({Tr::data(presets()[index].name), Tr::tr("Preset"),
                           [this, index] { m_features.soups.startPreset(index); }});
    for (const NamedRule &named : namedRules()) {
        const auto use = [this, &named] { useRule(Rule::parse(named.rule).value()); };
        entries.push_back({.title = Tr::data(named.name),
                           .kind = Tr::tr("Rule") + " · " + named.rule,
                           .run = use,
                           .otherWords = named.aliases.join(' ')});
    }
    CurrentDocument &current = m_features.workspace.current;
    for (const Inheritance inheritance : allInheritances()) {
        const auto use = [&current, inheritance] { current->edit(edits::setInheritance(inheritance)); };
        entries.push_back(
            {.title = titleOf(inheritance),
             .kind = Tr::tr("Inheritance"),
             .run = use,
             .isEnabled = refusal(Engine::Auto, current->status().rule, inheritance).isEmpty()});
    }
}

void CommandFinder::addReading(Entries &entries)
{
    LibraryDock &library = m_features.library;
    const std::shared_ptr<const Catalog> catalog = library.catalog();
    for (const Catalog::Node &node : catalog->nodes) {
        if (node.isFolder)
            continue;
        const LibraryItem *item = &node.item;
        const QString folder =
            item->article.isEmpty() ? catalog->nodes[node.parent].item.title : "Life Lexicon";
        entries.push_back({.title = item->title,
                           .kind = Tr::tr("Library") + " › " + folder,
                           .run = [&library, catalog, item] { library.openItem(*item); },
                           .otherWords = item->entry ? item->entry->name : QString(),
                           .isMinor = !item->entry});
        if (item->hasCells())
            entries.back().stamp = [&library, catalog, item] { library.stamper.stamp(*item); };
    }
    for (const Topic &topic : manualTopics()) {
        const QString kind = topic.page.isEmpty() ? Tr::tr("Manual") : Tr::tr("Manual") + " › " + topic.page;
        entries.push_back(
            {topic.title, kind, [this, topic] { m_features.window.openManual().turnTo(topic.address); }});
    }
}

CommandFinder::Entries CommandFinder::interpret(const QString &typed)
{
    // Names are among the entries already, and a lone letter is more likely the start of a word.
    const bool isSpelled = typed.contains('/') || typed.contains(',');
    const Result<Rule> rule = isSpelled ? Rule::parse(typed) : failure(QString());
    if (!rule)
        return {};
    return {{Tr::tr("Use the rule %1").arg(rule->toString()), Tr::tr("Rule"),
             [this, chosen = *rule] { useRule(chosen); }}};
}

/// On the present grid, unless it names its own.
void CommandFinder::useRule(const Rule &rule)
{
    Document &document = *m_features.workspace.current;
    const Rule placed =
        rule.grid().isUnbounded() ? rule.withGrid(document.status().rule.grid()).value_or(rule) : rule;
    document.edit(edits::setRule(placed));
}

} // namespace rainbow
