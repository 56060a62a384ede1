#include "core/formats/rules/RuleFile.h"

#include "core/formats/rules/RuleSections.h"
#include "core/formats/rules/RuleText.h"
#include "core/model/ValueText.h"
#include "core/model/rule/LawParser.h"
#include "core/model/rule/NamedRules.h"

namespace rainbow {
namespace {

/// A world that is saved with this text must find it again under this name.
QString nameInTitle(std::string_view text)
{
    Lines lines(text);
    bool hasLine = lines.next();
    while (hasLine && lines.trimmed().empty())
        hasLine = lines.next();
    std::string_view title = lines.text();
    const bool isTitle = title.starts_with('@') && takeWord(title) == "@RULE";
    QString name = stringOf(trimmed(title));
    if (!isTitle || name.isEmpty())
        lines.fail(Tr::tr("a rule file begins with @RULE and its name"));
    const bool isNotation = attempt([&] { return parseLaw(name); }).value_or(nullptr) && !findNamedRule(name);
    if (isNotation || !canNameRuleFile(name))
        lines.fail(Tr::tr("“%1” cannot be the name of a rule file").arg(excerpt(name)));
    while (lines.next()) {
        std::string_view line = lines.text();
        if (line.starts_with('@') && takeWord(line) == "@RULE")
            lines.fail(Tr::tr("a rule file has only one @RULE"));
    }
    return name;
}

} // namespace

LawPtr readRuleFile(const QString &name, const QByteArray &whole, Guesses &guesses)
{
    if (whole.trimmed().size() > maxRuleBytes)
        throwRuleTooLarge();
    const std::string_view text = viewOf(whole);
    const std::optional<Lines> table = sectionOf(text, "@TABLE");
    const std::optional<Lines> tree = sectionOf(text, "@TREE");
    const bool usesTable = table && (!tree || table->number() < tree->number());
    const std::shared_ptr<TableLaw> law =
        usesTable ? readTable(name, *table, guesses) : readTree(name, tree.value(), guesses);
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

void throwRuleTooLarge()
{
    throw Failure(ErrorKind::Limit,
                  Tr::tr("too large: a rule file holds at most %1 MB").arg(maxRuleBytes >> 20));
}

bool canNameRuleFile(const QString &name)
{
    constexpr qsizetype longestName = 200;
    const auto isUnfit = [](QChar each) { return !each.isPrint() || QStringView(u"=![:").contains(each); };
    return name.size() <= longestName && name == name.simplified() && std::ranges::none_of(name, isUnfit);
}

CheckedRule checkRuleText(const QString &text)
{
    CheckedRule checked;
    try {
        const QByteArray bytes = decodeText(text.toUtf8());
        checked.name = nameInTitle(viewOf(bytes));
        if (!definesSteps(viewOf(bytes)))
            throw Failure(Tr::tr("a rule file needs a @TABLE or a @TREE"));
        checked.law = readRuleFile(checked.name, bytes, checked.guesses);
    } catch (const Failure &failure) {
        checked.mistake = failure.message;
        checked.mistakeLine = failure.line;
    }
    return checked;
}

QString newRuleText(const QString &name)
{
    return QString(R"(@RULE %1
@TABLE
n_states:2
neighborhood:Moore
symmetries:permute
# %2
0, 1,1,1,0,0,0,0,0, 1
1, 1,1,0,0,0,0,0,0, 1
1, 1,1,1,0,0,0,0,0, 1
# %3
var a={0,1}
var b={a}
var c={a}
var d={a}
var e={a}
var f={a}
var g={a}
var h={a}
1, a,b,c,d,e,f,g,h, 0

@COLORS
1 255 200 60
)")
        .arg(name, Tr::tr("A cell, its neighbours, and its next state. The first line that fits is used."),
             Tr::tr("A variable stands for any of its states. So every other live cell dies."));
}

} // namespace rainbow
