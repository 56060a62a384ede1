#include "core/formats/rules/RuleSearch.h"

#include "core/formats/io/Disk.h"
#include "core/formats/rules/RuleSections.h"
#include "core/formats/rules/RuleText.h"
#include "core/model/ValueText.h"
#include "core/model/rule/LawParser.h"
#include "core/model/rule/NamedRules.h"
#include <QDir>
#include <QStandardPaths>

namespace rainbow {
namespace {

QStringList foldersToSearch(QStringList folders)
{
    folders << userRuleFolder();
    if (const QString gollyUsers = QDir::homePath() + "/.golly/Rules"; QFileInfo(gollyUsers).isDir())
        folders << gollyUsers;
    folders += QStandardPaths::locateAll(QStandardPaths::GenericDataLocation, "golly/Rules",
                                         QStandardPaths::LocateDirectory);
    folders.removeDuplicates();
    return folders;
}

[[noreturn]] void throwRuleTooLarge()
{
    throw Failure(ErrorKind::Limit,
                  Tr::tr("too large: a rule file holds at most %1 MB").arg(maxRuleBytes >> 20));
}

RulePlace placeOfFolder(const QString &folder)
{
    return {folder, [folder](const QString &fileName) -> std::optional<QByteArray> {
                const QFileInfo file(folder + '/' + fileName);
                if (!file.isFile())
                    return {};
                if (file.size() > maxRuleBytes)
                    throwRuleTooLarge();
                return readWholeFile(file.filePath());
            }};
}

/// Names the file before any error.
template <class Work>
auto inFile(const RulePlace &place, const QString &fileName, const Work &work)
{
    return place.name.isEmpty() ? orThrow(attempt(work))
                                : orThrow(attemptOn(place.name + '/' + fileName, work));
}

/// Empty if there is no such file.
QByteArray textIn(const RulePlace &place, const QString &fileName)
{
    return inFile(place, fileName, [&] { return decodeText(place.read(fileName).value_or(QByteArray())); });
}

LawPtr readRuleFile(const QString &name, const QByteArray &whole)
{
    const std::string_view text = viewOf(whole);
    const std::optional<Lines> table = sectionOf(text, "@TABLE");
    const std::optional<Lines> tree = sectionOf(text, "@TREE");
    const bool usesTable = table && (!tree || table->number() < tree->number());
    const std::shared_ptr<TableLaw> law = usesTable ? readTable(name, *table) : readTree(name, tree.value());
    if (const std::optional<Lines> live = sectionOf(text, "@LIVE"))
        readLiveStates(*live, *law);
    for (const auto &[heading, read] :
         {std::pair{"@COLORS", &readColors}, {"@NAMES", &readNames}, {"@ICONS", &readIcons}}) {
        if (const std::optional<Lines> lines = sectionOf(text, heading))
            read(*lines, law->looks);
    }
    std::optional<Lines> title = sectionOf(text, "@RULE");
    const std::string_view body =
        title ? text.substr(title->text().data() + title->text().size() - text.data()) : text;
    law->ruleFile = "@RULE " + name + '\n' + stringOf(body).trimmed() + '\n';
    while (title && nextInSection(*title))
        law->about += stringOf(title->text()) + '\n';
    law->about = law->about.trimmed();
    return law;
}

/// A bare table or tree. It is first read alone, so that a mistake has its right line.
LawPtr readOldRuleFile(const QString &name, const RulePlace &place, const QString &kind)
{
    const QString fileName = ruleFileStem(name) + '.' + kind;
    const QByteArray body = textIn(place, fileName);
    if (body.isEmpty())
        return nullptr;
    inFile(place, fileName, [&] { (kind == "table" ? readTable : readTree)(name, Lines(viewOf(body))); });
    return readRuleFile(name, '@' + kind.toUpper().toLatin1() + '\n' + body + "\n@COLORS\n" +
                                  textIn(place, ruleFileStem(name) + ".colors"));
}

/// Null if there is none.
LawPtr findRuleFile(const QString &name, const std::vector<RulePlace> &places)
{
    // Such a name would not survive in a pattern's header.
    constexpr qsizetype longestName = 200;
    if (name.size() > longestName || name != name.simplified() || std::ranges::any_of(name, [](QChar each) {
            return !each.isPrint() || QStringView(u"=![").contains(each);
        }))
        return nullptr;
    const QString stem = ruleFileStem(name);
    QByteArray ownLooks;
    for (const RulePlace &place : places) {
        QByteArray text = textIn(place, stem + ".rule");
        if (!definesSteps(viewOf(text))) {
            borrowLooks(ownLooks, text, false);
            continue;
        }
        borrowLooks(text, ownLooks, true);
        for (const RulePlace &other : stem.contains('-') ? places : std::vector<RulePlace>())
            borrowLooks(text, textIn(other, stem.section('-', 0, -2) + "-shared.rule"), false);
        return inFile(place, stem + ".rule", [&] {
            if (text.trimmed().size() > maxRuleBytes)
                throwRuleTooLarge();
            return readRuleFile(name, text);
        });
    }
    for (const RulePlace &place : places) {
        for (const char *kind : {"table", "tree"}) {
            if (LawPtr law = readOldRuleFile(name, place, kind))
                return law;
        }
    }
    return nullptr;
}

/// Its sections' words, without the title's text, comments and spacing.
QByteArrayList statementsOf(const QString &source)
{
    const QByteArray text = source.toUtf8();
    QByteArrayList statements;
    for (const char *heading : {"@TABLE", "@TREE", "@LIVE", "@COLORS", "@NAMES", "@ICONS"}) {
        std::optional<Lines> lines = sectionOf(viewOf(text), heading);
        statements << heading;
        for (std::string_view line; lines && !(line = nextStatement(*lines)).empty();)
            statements << QByteArray(line.data(), std::ssize(line)).simplified();
    }
    return statements;
}

} // namespace

QString userRuleFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/rainbowlife/rules";
}

QString ruleFileStem(QString name)
{
    return name.replace('/', '_').replace('\\', '_');
}

void RuleSearch::carry(const QList<std::pair<QString, QByteArray>> &files)
{
    const auto read = [files](const QString &fileName) -> std::optional<QByteArray> {
        for (const auto &[title, text] : files) {
            if (ruleFileStem(title) + ".rule" == fileName ||
                ruleFileStem(title.section(' ', 0, 0)) + ".rule" == fileName)
                return text;
        }
        return {};
    };
    carried.insert(carried.begin(), {{}, read});
}

QStringList RuleSearch::pathsFor(const QString &name) const
{
    QStringList paths;
    for (const char *extension : {".rule", ".table", ".tree"}) {
        for (const QString &folder : foldersToSearch(folders))
            paths << folder + '/' + ruleFileStem(name) + extension;
    }
    return paths;
}

std::optional<OtherLaw> RuleSearch::otherLawNamedAs(const Law &law) const
{
    if (law.source().isEmpty())
        return {};
    if (findNamedRule(law.text))
        return OtherLaw{parseLaw(law.text), {}};
    std::vector<RulePlace> places;
    std::ranges::transform(foldersToSearch(folders), std::back_inserter(places), placeOfFolder);
    const LawPtr other = findRuleFile(law.text, places);
    if (!other || statementsOf(other->source()) == statementsOf(law.source()))
        return {};
    QStringList paths = pathsFor(law.text);
    paths.removeIf([](const QString &path) { return !QFileInfo(path).isFile(); });
    return OtherLaw{other, paths.value(0)};
}

Rule RuleSearch::parse(const QString &text) const
{
    return Rule::parseWith(text, [this](const QString &name) {
        // The name of a rule file may look like a mistake in a notation.
        const Result<LawPtr> own = attempt([&] { return parseLaw(name); });
        LawPtr builtIn = own.value_or(nullptr);
        if (builtIn && !findNamedRule(name))
            return builtIn;
        std::vector<RulePlace> places = carried;
        const QStringList searched = builtIn ? QStringList() : foldersToSearch(folders);
        std::ranges::transform(searched, std::back_inserter(places), placeOfFolder);
        if (LawPtr found = findRuleFile(name, places))
            return found;
        const auto open = std::ranges::find(known, name, &Law::text);
        if (builtIn || open != known.end())
            return builtIn ? builtIn : *open;
        orThrow(own);
        throw Failure(Tr::tr("unknown rule “%1”: it is not a rule such as B3/S23 or a name such as HighLife, "
                             "and there is no %2 in %3")
                          .arg(excerpt(name), excerpt(ruleFileStem(name)) + ".rule",
                               QDir::toNativeSeparators(searched.join(", "))));
    });
}

} // namespace rainbow
