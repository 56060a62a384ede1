#include "core/formats/Reading.h"
#include "core/model/rule/LawParser.h"
#include "core/model/rule/MarkedLaw.h"

#include "core/formats/io/Pasted.h"
#include "core/model/ValueText.h"
#include "core/model/pattern/PatternEdits.h"
#include "core/model/rule/NamedRules.h"

#include <QRegularExpression>

namespace rainbow {
namespace {

bool looksLikeSetting(const QString &comment)
{
    static const QRegularExpression setting(R"(^\\*[\s\x{a0}\x{200b}\x{feff}]*(rainbow|name|author):)",
                                            QRegularExpression::CaseInsensitiveOption);
    return comment.contains(':') && setting.match(comment).hasMatch();
}

} // namespace

Reading::Reading(std::string_view text, const std::optional<Rule> &replacement, RuleSearch search, Task *task)
    : lines(text, task), rules(std::move(search)), m_text(text), m_task(task),
      m_isRuleReplaced(replacement.has_value())
{
    file.world.rule = replacement.value_or(Rule());
}

void Reading::setRule(const QString &text, qint64 line)
{
    const QString name = text.section(':', 0, 0).trimmed();
    file.statesRule = true;
    m_marked = nullptr;
    Result<Rule> stated =
        m_isRuleReplaced ? Result<Rule>(rule()) : attempt([&] { return rules.parse(text, &file.warnings); });
    // Marks are dropped where the rule is replaced, and where it cannot have them.
    if (const auto marked = splitMarking(name); marked && (m_isRuleReplaced || !stated)) {
        const Result<Rule> base =
            Rule::parse(marked->second + text.trimmed().mid(text.trimmed().indexOf(name) + name.size()));
        if (base && base->states() == 2 && (m_isRuleReplaced || marked->first != Marking::Investigator)) {
            m_marked = std::make_shared<MarkedLaw>(Rule().sharedLaw(), marked->first);
            stated = m_isRuleReplaced ? rule() : *base;
        }
    }
    file.world.rule = orThrow(stated, line);
    if (m_marked && !rule().law().marking())
        noteDropped(Tr::tr("the markings of %1").arg(excerpt(name)));
    if (const QString dispute = disputeOver(name);
        !dispute.isEmpty() && !m_isRuleReplaced && rule().law().source().isEmpty())
        file.warnings << dispute;
}

void Reading::setGeneration(std::string_view digits)
{
    digits = trimmed(digits);
    const bool isNegative = digits.starts_with('-');
    const std::optional<Generation> generation = parseGeneration(stringOf(digits.substr(isNegative ? 1 : 0)));
    if (!generation || (isNegative && -*generation < minGeneration))
        lines.fail(Tr::tr("the generation “%1” is not a whole number from -2^61 to 2^62")
                       .arg(excerpt(stringOf(digits))));
    file.world.generation = isNegative ? -*generation : *generation;
}

Cell Reading::cellOfState(std::uint64_t state)
{
    if (state >= static_cast<unsigned>(statesInFile()))
        lines.fail(Tr::tr("state %1 does not exist in a rule with %2 states").arg(state).arg(statesInFile()));
    const bool losesBoundary = m_marked && state == MarkedLaw::boundaryState &&
                               m_marked->countsOnlyOddStates() && !rule().law().countsOnlyOddStates();
    if (losesBoundary && !std::exchange(m_hasBoundary, true))
        file.warnings << Tr::tr("its boundary cells (state 6) were left out, so it may evolve differently");
    return state ? makeCell(white, state) : deadCell;
}

Pattern Reading::unmarked(const Pattern &cells) const
{
    if (!m_marked)
        return cells;
    const Rule marked(m_marked, {});
    return rule().law().fades() || rule().law().marking() ? carriedOver(cells, marked, rule())
                                                          : liveCellsOf(cells, marked);
}

void Reading::noteDropped(const QString &what)
{
    if (!file.dropped.contains(what))
        file.dropped << what;
}

void Reading::addComment(std::string_view text)
{
    if (file.notes.comments.size() >= Notes::mostComments)
        lines.fail(tooManyComments());
    const QString comment = stringOf(text);
    file.notes.comments << (comment.startsWith('\\') && looksLikeSetting(comment) ? comment.mid(1) : comment);
}

void Reading::addSurroundingText(std::string_view line)
{
    const std::string_view text = trimmed(line);
    const QString more = Tr::tr("more patterns follow the first, and were kept only as comments");
    if ((isRleHeader(text) || text.starts_with("#Life 1.0") || text.starts_with("[M2]")) &&
        !file.warnings.contains(more))
        file.warnings << more;
    if (!text.empty() && !isFence(text))
        addComment(line);
}

void Reading::addLabelledNote(std::string_view text)
{
    const std::string_view note = trimmed(text);
    if (startsWithWord(note, "Name:") && file.notes.name.isEmpty())
        file.notes.name = stringOf(trimmed(note.substr(5)));
    else if (startsWithWord(note, "Author:") && file.notes.author.isEmpty())
        file.notes.author = stringOf(trimmed(note.substr(7)));
    else
        addComment(text);
}

void Reading::placeExactly(const Pattern &cells)
{
    file.world.cells = unmarked(cells);
    if (m_marked && !rule().law().marking() && file.world.cells != cells)
        file.warnings
            << Tr::tr("its marks were dropped, since it runs under %1").arg(excerpt(rule().law().text));
    requireFit(file.world.cells.bounds(), rule());
}

void Reading::placeFreely(const Pattern &cells)
{
    const Rect box = unmarked(cells).bounds();
    const Point corner = Rect::centered(box.width, box.height).topLeft();
    const Point shift = rule().grid().isUnbounded() ? Point{} : corner - box.topLeft();
    if (m_isRuleReplaced)
        scriptOrigin = scriptOrigin + shift;
    placeExactly(translated(cells, shift));
}

QString tooManyComments()
{
    return Tr::tr("too many comments: the limit is %1 lines").arg(grouped(Notes::mostComments));
}

QString oneLine(const QString &text)
{
    QString line = text;
    for (QChar &letter : line) {
        if (letter != '\t' && letter.category() == QChar::Other_Control)
            letter = ' ';
    }
    return line;
}

QString escapedComment(const QString &text)
{
    return looksLikeSetting(text) ? '\\' + text : text;
}

QStringList commentLines(const Notes &notes)
{
    static const QRegularExpression lineEnd("\r\n|\r|\n");
    QStringList lines;
    for (const QString &comment : notes.comments) {
        for (const QString &line : comment.split(lineEnd))
            lines << oneLine(line);
    }
    // Nothing is written that could not be opened again.
    if (lines.size() > Notes::mostComments)
        throw Failure(tooManyComments());
    return lines;
}

void writeLabelledNotes(const Notes &notes, const char *prefix, TextOutput &output)
{
    if (!notes.name.isEmpty())
        output << prefix << "Name: " << oneLine(notes.name) << "\n";
    if (!notes.author.isEmpty())
        output << prefix << "Author: " << oneLine(notes.author) << "\n";
    for (const QString &line : commentLines(notes))
        output << prefix << escapedComment(line) << "\n";
}

} // namespace rainbow
