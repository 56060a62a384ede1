#pragma once

#include "core/formats/PatternFile.h"
#include "core/formats/io/Text.h"
#include "core/formats/rules/RuleSearch.h"

namespace rainbow {

/// What every reader does alike: the rule, the states, the notes, and the pattern's place on the grid.
/// Readers and writers throw Failure.
class Reading
{
public:
    Reading(std::string_view text, const std::optional<Rule> &replacement, RuleSearch search, Task *task);

    Lines lines;
    PatternFile file;
    RuleSearch rules;
    Rule forCellLists; ///< As in ReadOptions.
    /// From where a viewer script counts. It moves with the cells, if another rule puts them on another grid.
    Point scriptOrigin;
    bool isSavedWorld = false; ///< By this program.

    std::string_view text() const { return m_text; }
    Task *task() const { return m_task; }
    const Rule &rule() const { return file.world.rule; }
    bool isRuleReplaced() const { return m_isRuleReplaced; }
    int statesInFile() const { return m_marked ? m_marked->states : rule().states(); }
    void setRule(const QString &text, qint64 line) noexcept(false);
    void setGeneration(std::string_view digits) noexcept(false);

    /// The cell that a state in the file stands for.
    Cell cellOfState(std::uint64_t state) noexcept(false);

    /// `what` is a phrase such as "its extra columns".
    void noteDropped(const QString &what);
    void addComment(std::string_view text) noexcept(false);
    /// A line of the post that the pattern stood in. It is kept as a comment.
    void addSurroundingText(std::string_view line) noexcept(false);
    /// A comment, unless it starts with "Name:" or "Author:".
    void addLabelledNote(std::string_view text) noexcept(false);

    /// For a file that says where its cells are.
    void placeExactly(const Pattern &cells) noexcept(false);
    /// Where they are, on an unbounded grid; otherwise in the middle.
    void placeFreely(const Pattern &cells) noexcept(false);

private:
    Pattern unmarked(const Pattern &cells) const;

    std::string_view m_text;
    Task *m_task;
    bool m_isRuleReplaced;
    bool m_hasBoundary = false;
    LawPtr m_marked; ///< Whose states the file has, if it is to be run without them.
};

/// A line of someone's text, made so that no reader takes it for anything else. addComment() undoes it.
QString escapedComment(const QString &text);
/// The notes as "Name: …", "Author: …" and comments, each after `prefix`.
void writeLabelledNotes(const Notes &notes, const char *prefix, TextOutput &output) noexcept(false);
/// Without control characters, which would end the line or make the file look binary.
QString oneLine(const QString &text);
/// The comments, split at any line break that they hold.
QStringList commentLines(const Notes &notes) noexcept(false);
QString tooManyComments();

} // namespace rainbow
