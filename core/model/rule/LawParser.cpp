#include "core/model/rule/LawParser.h"

#include "core/base/Result.h"
#include "core/model/rule/BlockLaws.h"
#include "core/model/rule/BuiltInTables.h"
#include "core/model/rule/CountNotation.h"
#include "core/model/rule/CyclicLaw.h"
#include "core/model/rule/LineLaws.h"
#include "core/model/rule/LookupLaws.h"
#include "core/model/rule/MarkedLaw.h"
#include "core/model/rule/NamedRules.h"
#include "core/model/rule/RangeNotation.h"
#include "core/model/rule/Respellings.h"
#include "core/model/rule/TableNotations.h"
#include "core/model/rule/TriangleNotation.h"

namespace rainbow {
namespace {

template <auto parse>
LawPtr shared(const QString &text)
{
    auto law = parse(text);
    return law ? std::make_shared<typename decltype(law)::value_type>(std::move(*law)) : nullptr;
}

/// Each gives nothing for text that is not in its notation, and throws for a mistake in it.
constexpr std::array notations{shared<parseMap>,       parseLine,           shared<parseWolfram>,
                               shared<parseTriangles>, parseCyclic,         parseRulesTable,
                               parseNeumann,           shared<parseCounts>, shared<parseRange>};

LawPtr parseUnmarkedLaw(const QString &text)
{
    for (const auto parse : notations) {
        LawPtr law = parse(text);
        if (const auto *life = law ? law->as<LifeLaw>() : nullptr; life && life->states > 2 && life->table[0])
            throw Failure(Tr::tr("a rule with more than two states cannot have B0"));
        if (law)
            return law;
    }
    const NamedRule *named = findNamedRule(text);
    if (!named)
        return nullptr;
    const LawPtr table = builtInTable(named->rule);
    return table ? table : parseLaw(named->rule);
}

LawPtr parseSingleLaw(const QString &text)
{
    refuseOtherFamilies(text);
    if (const std::optional<QString> ours = respelled(text))
        return parseSingleLaw(*ours);
    const auto marked = splitMarking(text);
    const LawPtr law = parseUnmarkedLaw(marked ? marked->second : text);
    return law && marked ? std::make_shared<MarkedLaw>(law, marked->first) : law;
}

} // namespace

LawPtr parseLaw(const QString &text)
{
    if (LawPtr blocks = parseBlocks(text))
        return blocks;
    if (text.count('|') != 1)
        return parseSingleLaw(text);
    const LawPtr even = parseSingleLaw(text.section('|', 0, 0).trimmed());
    const LawPtr odd = parseSingleLaw(text.section('|', 1).trimmed());
    return even && odd ? std::make_shared<AlternatingLaw>(even, odd) : nullptr;
}

} // namespace rainbow
