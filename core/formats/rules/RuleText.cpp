#include "core/formats/rules/RuleText.h"
#include "core/formats/io/Disk.h"

#include "core/formats/io/Pasted.h"
#include <charconv>

namespace rainbow {
namespace {

/// Empty unless the line starts a section.
std::string_view headingOf(const Lines &lines)
{
    std::string_view line = lines.text();
    return line.starts_with('@') ? takeWord(line) : std::string_view();
}

} // namespace

std::optional<Lines> sectionOf(std::string_view text, std::string_view heading)
{
    for (Lines lines(text); lines.next();) {
        if (headingOf(lines) == heading)
            return lines;
    }
    return {};
}

bool nextInSection(Lines &lines)
{
    return lines.next() && !lines.text().starts_with('@');
}

std::string_view nextStatement(Lines &lines)
{
    while (nextInSection(lines)) {
        if (const std::string_view line = trimmed(lines.text().substr(0, lines.text().find('#')));
            !line.empty())
            return line;
    }
    return {};
}

std::string_view takeWord(std::string_view &text, std::string_view separators)
{
    const auto gapAt = [&](std::size_t at) {
        return separators.find(text[at]) != std::string_view::npos ? 1 : blankLength(text.substr(at));
    };
    while (!text.empty() && gapAt(0))
        text.remove_prefix(gapAt(0));
    std::size_t length = 0;
    while (length < text.size() && !gapAt(length))
        ++length;
    const std::string_view word = text.substr(0, length);
    text.remove_prefix(length);
    return word;
}

std::optional<int> numberIn(std::string_view word, int least, int most)
{
    int number = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    const bool isWhole = error == std::errc() && end == word.data() + word.size();
    return isWhole && number >= least && number <= most ? std::optional(number) : std::nullopt;
}

bool definesSteps(std::string_view text)
{
    return sectionOf(text, "@TABLE") || sectionOf(text, "@TREE");
}

void borrowLooks(QByteArray &text, const QByteArray &other, bool replacesOwn)
{
    for (const char *heading : {"@COLORS", "@NAMES", "@ICONS", "@LIVE"}) {
        std::optional<Lines> theirs = sectionOf(viewOf(other), heading);
        if (!theirs || (!replacesOwn && sectionOf(viewOf(text), heading)))
            continue;
        text.replace(QByteArray("\n") + heading, QByteArray("\n@UNUSED-") + (heading + 1));
        text.append('\n').append(heading).append('\n');
        while (nextInSection(*theirs))
            text.append(theirs->text().data(), std::ssize(theirs->text())).append('\n');
    }
}

std::optional<CarriedRules> rulesCarriedIn(std::string_view text)
{
    constexpr qsizetype mostRules = 64;
    if (text.find("@RULE") == std::string_view::npos)
        return {};
    CarriedRules carried;
    bool isInRule = false;
    bool isPastTitle = false;
    for (Lines lines(text); lines.next();) {
        const std::string_view heading = headingOf(lines);
        if (heading == "@RULE") {
            if (carried.files.size() == mostRules ||
                (carried.files.size() + 1) * lines.number() > maxFileBytes / 4)
                lines.fail(Tr::tr("it holds too many rule files"));
            carried.files.append({stringOf(trimmed(lines.text().substr(heading.size()))),
                                  QByteArray(lines.number() - 1, '\n')});
            isInRule = true;
        }
        // A description may quote a pattern. Further on, a pattern or a fence ends the rule.
        isPastTitle = heading.empty() ? isPastTitle : heading != "@RULE";
        if (isPastTitle &&
            (isFence(lines.text()) || isRleHeader(lines.trimmed()) || lines.text().starts_with("#CXRLE")))
            isInRule = false;
        (isInRule ? carried.files.last().second : carried.rest)
            .append(lines.text().data(), std::ssize(lines.text()))
            .append('\n');
        if (isInRule)
            carried.rest += '\n';
    }
    return carried.files.isEmpty() ? std::nullopt : std::optional(std::move(carried));
}

} // namespace rainbow
