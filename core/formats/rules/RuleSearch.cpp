#include "core/formats/rules/RuleSearch.h"

#include "core/base/UserData.h"
#include "core/formats/io/Disk.h"
#include "core/formats/rules/RuleFile.h"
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

QStringList warningsAbout(const RulePlace &place, const QString &fileName, const Guesses &guesses)
{
    QStringList warnings = guesses.warnings();
    for (QString &warning : warnings)
        warning = place.name.isEmpty() ? warning : aboutFile(place.name + '/' + fileName, warning);
    return warnings;
}

/// A bare table or tree. It is first read alone, so that a mistake has its right line.
std::optional<OtherLaw> readOldRuleFile(const QString &name, const RulePlace &place, const QString &kind)
{
    const QString fileName = ruleFileStem(name) + '.' + kind;
    const QByteArray body = textIn(place, fileName);
    if (body.isEmpty())
        return {};
    Guesses guesses;
    inFile(place, fileName,
           [&] { (kind == "table" ? readTable : readTree)(name, Lines(viewOf(body)), guesses); });
    const QByteArray whole = '@' + kind.toUpper().toLatin1() + '\n' + body + "\n@COLORS\n" +
                             textIn(place, ruleFileStem(name) + ".colors");
    Guesses repeated;
    return OtherLaw{readRuleFile(name, whole, repeated), place.name + '/' + fileName,
                    warningsAbout(place, fileName, guesses)};
}

std::optional<OtherLaw> findRuleFile(const QString &name, const std::vector<RulePlace> &places)
{
    if (!canNameRuleFile(name))
        return {};
    const QString stem = ruleFileStem(name);
    const QString fileName = stem + ".rule";
    QByteArray ownLooks;
    for (const RulePlace &place : places) {
        QByteArray text = textIn(place, fileName);
        if (!definesSteps(viewOf(text))) {
            borrowLooks(ownLooks, text, false);
            continue;
        }
        borrowLooks(text, ownLooks, true);
        for (const RulePlace &other : stem.contains('-') ? places : std::vector<RulePlace>())
            borrowLooks(text, textIn(other, stem.section('-', 0, -2) + "-shared.rule"), false);
        Guesses guesses;
        const LawPtr law = inFile(place, fileName, [&] { return readRuleFile(name, text, guesses); });
        return OtherLaw{law, place.name + '/' + fileName, warningsAbout(place, fileName, guesses)};
    }
    for (const RulePlace &place : places) {
        for (const char *kind : {"table", "tree"}) {
            if (std::optional<OtherLaw> found = readOldRuleFile(name, place, kind))
                return found;
        }
    }
    return {};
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

QString whyUnknown(const QString &name, const QString &nearest, const QStringList &searched)
{
    const QString fileName = excerpt(ruleFileStem(name)) + ".rule";
    const QString folders = QDir::toNativeSeparators(searched.join(", "));
    if (!nearest.isEmpty())
        return Tr::tr("unknown rule “%1”; did you mean “%2”? There is no %3 in %4")
            .arg(excerpt(name), nearest, fileName, folders);
    return Tr::tr("unknown rule “%1”: it is not a rule such as B3/S23 or a name such as HighLife, "
                  "and there is no %2 in %3")
        .arg(excerpt(name), fileName, folders);
}

} // namespace

QString userRuleFolder()
{
    return userDataFolder("rules");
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
    QStringList titles;
    for (const auto &file : files)
        titles << file.first;
    carried.insert(carried.begin(), {{}, read, titles});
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

QStringList RuleSearch::fileRuleNames() const
{
    QStringList names;
    for (const RulePlace &place : carried)
        names += place.ruleNames;
    for (const QString &folder : foldersToSearch(folders)) {
        for (const QFileInfo &file : QDir(folder).entryInfoList({"*.rule", "*.table", "*.tree"}, QDir::Files))
            names << file.completeBaseName();
    }
    for (const LawPtr &law : known)
        names << law->text;
    names.removeIf([](const QString &name) { return name.endsWith("-shared") || !canNameRuleFile(name); });
    return names;
}

std::optional<OtherLaw> RuleSearch::lawOnDisk(const QString &name) const
{
    std::vector<RulePlace> places;
    std::ranges::transform(foldersToSearch(folders), std::back_inserter(places), placeOfFolder);
    return findRuleFile(name, places);
}

bool haveSameStatements(const Law &one, const Law &other)
{
    return statementsOf(one.source()) == statementsOf(other.source());
}

std::optional<OtherLaw> RuleSearch::otherLawNamedAs(const Law &law) const
{
    if (law.source().isEmpty())
        return {};
    if (findNamedRule(law.text))
        return OtherLaw{parseLaw(law.text), {}};
    const std::optional<OtherLaw> other = lawOnDisk(law.text);
    return other && !haveSameStatements(*other->law, law) ? other : std::nullopt;
}

Rule RuleSearch::parse(const QString &text, QStringList *warnings) const
{
    return Rule::parseWith(text, [this, warnings](const QString &name) {
        // The name of a rule file may look like a mistake in a notation.
        const Result<LawPtr> own = attempt([&] { return parseLaw(name); });
        LawPtr builtIn = own.value_or(nullptr);
        if (builtIn && !findNamedRule(name))
            return builtIn;
        std::vector<RulePlace> places = carried;
        const QStringList searched = builtIn ? QStringList() : foldersToSearch(folders);
        std::ranges::transform(searched, std::back_inserter(places), placeOfFolder);
        if (const std::optional<OtherLaw> found = findRuleFile(name, places)) {
            if (warnings)
                *warnings += found->warnings;
            return found->law;
        }
        const auto open = std::ranges::find(known, name, &Law::text);
        if (builtIn || open != known.end())
            return builtIn ? builtIn : *open;
        orThrow(own);
        throw Failure(whyUnknown(name, nearestRuleName(name, fileRuleNames()), searched));
    });
}

} // namespace rainbow
