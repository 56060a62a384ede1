#include "core/formats/io/Pasted.h"

namespace rainbow {
namespace {

constexpr std::size_t markLength = 3;

bool isFenceMark(std::string_view text)
{
    return text == "```" || text == "~~~";
}

std::string_view withoutMarks(std::string_view line)
{
    return line.substr(std::min(line.find_first_not_of("`~"), line.size()));
}

void addInside(Quotation &quotation, std::string_view line)
{
    quotation.inside.append(line.data(), std::ssize(line)).append('\n');
}

void readQuoted(Lines &lines, Quotation &quotation)
{
    while (lines.trimmed().starts_with('>')) {
        const std::string_view line = lines.text().substr(lines.text().find('>') + 1);
        // A rule file's headings must start their lines.
        addInside(quotation, line.substr(line.starts_with(" @") ? 1 : 0));
        if (!lines.next())
            return;
    }
    quotation.outside.push_back(lines.text());
}

/// In a chat, the marks may share a line with the pattern.
void readFenced(Lines &lines, Quotation &quotation)
{
    std::string_view line = isFence(lines.text()) ? std::string_view() : withoutMarks(lines.trimmed());
    for (;; line = lines.text()) {
        const std::size_t end = std::min(line.find("```"), line.find("~~~"));
        addInside(quotation, line.substr(0, end));
        if (end != std::string_view::npos)
            quotation.outside.push_back(withoutMarks(line.substr(end)));
        if (end != std::string_view::npos || !lines.next())
            return;
    }
}

} // namespace

bool isRleHeader(std::string_view line)
{
    if (!startsWithWord(line, "x") || !trimmed(line.substr(1)).starts_with('='))
        return false;
    line = trimmed(line.substr(line.find('=') + 1));
    return !line.empty() && (std::isdigit(static_cast<unsigned char>(line[0])) || line[0] == '-');
}

bool isFence(std::string_view line)
{
    const std::string_view text = trimmed(line);
    const auto isLetter = [](unsigned char letter) { return std::isalpha(letter) != 0; };
    return isFenceMark(text.substr(0, markLength)) && std::ranges::all_of(withoutMarks(text), isLetter);
}

std::optional<Quotation> quotationIn(std::string_view text)
{
    const auto occurs = [&](char mark) { return text.find(mark) != std::string_view::npos; };
    if (std::ranges::none_of(std::string_view(">`~"), occurs))
        return {};
    Quotation quotation;
    Lines lines(text);
    bool isFound = false;
    while (!isFound && lines.next()) {
        isFound = lines.trimmed().starts_with('>') || isFenceMark(lines.trimmed().substr(0, markLength));
        if (!isFound)
            quotation.outside.push_back(lines.text());
    }
    if (!isFound)
        return {};
    quotation.inside.fill('\n', lines.number() - 1);
    if (lines.trimmed().starts_with('>'))
        readQuoted(lines, quotation);
    else
        readFenced(lines, quotation);
    while (lines.next())
        quotation.outside.push_back(lines.text());
    return quotation;
}

} // namespace rainbow
