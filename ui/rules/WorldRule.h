#pragma once

#include "core/formats/rules/RuleSearch.h"
#include "ui/document/Document.h"

namespace rainbow {

/// A document's state: its rule was typed in the editor, so it is no news that the file differs.
struct TypedRule {
    bool isNewerThanFile = false;
};

/// The search, which also looks beside the document's file.
RuleSearch searchBeside(const Document &document, RuleSearch search = {});
/// Whether an edit now would take the place of one at a later generation.
bool wouldReplaceLaterEdit(const Document &document);
/// The law on the document's grid, or why its world cannot run it.
Result<Rule> ruleFor(const Document &document, const LawPtr &law);
/// Whether taking the rule would cost cells or edits, so that the user must ask for it.
bool wouldCostWork(const Document &document, const Rule &rule);

} // namespace rainbow
