#pragma once

#include "core/formats/io/Text.h"

namespace rainbow {

// The text of a rule file, which is a title and sections that each start with `@`.

inline constexpr qsizetype maxRuleBytes = qsizetype{16} << 20;

/// The lines of the first section of that name, standing on its heading.
std::optional<Lines> sectionOf(std::string_view text, std::string_view heading) noexcept(false);
/// False at the end of the section.
bool nextInSection(Lines &lines) noexcept(false);
/// The next line that says anything, trimmed and without its comment; empty at the end of the section.
std::string_view nextStatement(Lines &lines) noexcept(false);
/// Takes the first word from `text`, in which blanks and any of `separators` part words; empty if there is
/// none.
std::string_view takeWord(std::string_view &text, std::string_view separators = {});
std::optional<int> numberIn(std::string_view word, int least, int most);

/// Whether it has a table or a tree, and not only looks.
bool definesSteps(std::string_view text) noexcept(false);
/// Adds the colours, names and icons of `other`: those that `text` lacks, or all. No line of `text` moves.
void borrowLooks(QByteArray &text, const QByteArray &other, bool replacesOwn) noexcept(false);

/// The rule files in a post or after a pattern. In each part, lines keep the numbers that they had.
struct CarriedRules {
    QByteArray rest;
    QList<std::pair<QString, QByteArray>> files; ///< By the name in their titles.
};
std::optional<CarriedRules> rulesCarriedIn(std::string_view text) noexcept(false);

} // namespace rainbow
