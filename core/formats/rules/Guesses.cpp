#include "core/formats/rules/Guesses.h"

#include "core/formats/rules/RuleText.h"
#include "core/model/ValueText.h"

namespace rainbow {

void Guesses::add(const Lines &lines, const QString &message)
{
    constexpr std::size_t mostKept = 100;
    ++m_count;
    if (m_kept.size() < mostKept)
        m_kept.push_back({lines.number(), message});
}

void Guesses::passOver(const Lines &lines, std::string_view rest)
{
    if (rest.find_first_not_of(", \t") != std::string_view::npos && !trimmed(rest).empty())
        add(lines, Tr::tr("“%1” at the end was ignored").arg(excerpt(stringOf(trimmed(rest)))));
}

void Guesses::noteRepeat(const Lines &lines, const QString &setting)
{
    add(lines, Tr::tr("%1 is set again; the last one counts").arg(setting));
}

std::optional<int> Guesses::leadingNumber(const Lines &lines, std::string_view word, int least, int most)
{
    const std::string_view rest = word.substr(word.starts_with('+') ? 1 : 0);
    const std::string_view digits = rest.substr(0, rest.find_first_not_of("-0123456789"));
    const std::optional<int> number = numberIn(digits.substr(0, digits.find('-', 1)), least, most);
    if (number && numberIn(word, least, most) != number)
        add(lines, Tr::tr("“%1” was read as %2").arg(excerpt(stringOf(word)), QString::number(*number)));
    return number;
}

QStringList Guesses::warnings() const
{
    constexpr qint64 mostListed = 3;
    QStringList warnings;
    for (qint64 index = 0; index < std::min(m_count, mostListed); ++index)
        warnings << Tr::tr("line %1: %2").arg(QString::number(m_kept[index].line), m_kept[index].message);
    if (m_count > mostListed)
        warnings << Tr::tr("more guesses in this rule: %1").arg(grouped(m_count - mostListed));
    return warnings;
}

} // namespace rainbow
