#include "core/scripting/Algorithms.h"

namespace rainbow::script {
namespace {

Algorithm firstAlgorithmFor(const Law &law)
{
    if (law.marking())
        return Algorithm::Super;
    if (QStringList{"JvN29", "Nobili32", "Hutton32"}.contains(law.text))
        return Algorithm::JvN;
    if (law.gollyAlgorithm() == GollyAlgorithm::RuleLoader)
        return Algorithm::RuleLoader;
    if (law.gollyAlgorithm() == GollyAlgorithm::LargerThanLife)
        return Algorithm::LargerThanLife;
    return law.states > 2 ? Algorithm::Generations : Algorithm::QuickLife;
}

QString defaultRuleOf(Algorithm algorithm)
{
    switch (algorithm) {
    case Algorithm::Generations:
        return "12/34/3";
    case Algorithm::LargerThanLife:
        return "R1,C0,M0,S2..3,B3..3,NM";
    case Algorithm::JvN:
        return "JvN29";
    case Algorithm::Super:
        return "LifeSuper";
    default:
        return "B3/S23";
    }
}

} // namespace

QStringList algorithmNames()
{
    return {"QuickLife", "HashLife", "Generations", "Larger than Life", "JvN", "Super", "RuleLoader"};
}

Algorithm algorithmFor(const Rule &rule, Algorithm present)
{
    const Algorithm first = firstAlgorithmFor(rule.law());
    const bool staysHashed = present == Algorithm::HashLife && first == Algorithm::QuickLife;
    const bool staysLoaded = present == Algorithm::RuleLoader && rule.hasLawOf(Rule());
    return staysHashed || staysLoaded ? present : first;
}

Rule ruleFor(Algorithm algorithm, const Rule &present)
{
    const Law &law = present.law();
    // Scripts for an older Golly choose RuleLoader for LifeHistory. And no script means to lose a rule that
    // Golly does not have.
    const bool isKept = algorithmFor(present, algorithm) == algorithm ||
                        (algorithm == Algorithm::RuleLoader && law.marking()) ||
                        law.gollyAlgorithm() == GollyAlgorithm::None;
    return isKept ? present
                  : orThrow(orThrow(Rule::parse(defaultRuleOf(algorithm))).withGrid(present.grid()));
}

} // namespace rainbow::script
