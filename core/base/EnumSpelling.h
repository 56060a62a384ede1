#pragma once

#include <QStringList>

#include <array>
#include <optional>

namespace rainbow {

/// Specialised for each enum that files and the command line spell out: its words, in enum order.
template <class Enum>
inline constexpr std::nullptr_t wordsFor{};

template <class Enum>
QString wordOf(Enum value)
{
    return QString::fromLatin1(wordsFor<Enum>.at(static_cast<std::size_t>(value)));
}

template <class Enum>
QStringList allWords()
{
    return {wordsFor<Enum>.begin(), wordsFor<Enum>.end()};
}

template <class Enum>
std::optional<Enum> fromWord(const QString &word)
{
    const qsizetype index = allWords<Enum>().indexOf(word.toLower());
    return index < 0 ? std::nullopt : std::optional(static_cast<Enum>(index));
}

} // namespace rainbow
