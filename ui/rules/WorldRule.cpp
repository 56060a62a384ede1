#include "ui/rules/WorldRule.h"

#include "core/choice/EngineChoice.h"

#include <QFileInfo>

namespace rainbow {

RuleSearch searchBeside(const Document &document, RuleSearch search)
{
    if (!document.origin().path.isEmpty())
        search.folders << QFileInfo(document.origin().path).absolutePath();
    return search;
}

bool wouldReplaceLaterEdit(const Document &document)
{
    return document.moment().history->lastEdit().generation > document.status().generation;
}

Result<Rule> ruleFor(const Document &document, const LawPtr &law)
{
    const Status &status = document.status();
    Result<Rule> rule = attempt([&] { return Rule(law, status.rule.grid()); });
    const QString reason = rule ? refusal(Engine::Auto, *rule, status.inheritance) : QString();
    if (!reason.isEmpty())
        return failure(reason);
    return rule;
}

bool wouldCostWork(const Document &document, const Rule &rule)
{
    return rule.states() < document.status().rule.states() || wouldReplaceLaterEdit(document);
}

} // namespace rainbow
