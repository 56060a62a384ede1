#include "core/model/ValueText.h"

#include <QLocale>
#include <QRegularExpression>

namespace rainbow {

QString decimal(Wide value)
{
    if (value < 0)
        return '-' + decimal(-value);
    QString digits;
    do {
        digits.prepend(QChar('0' + static_cast<int>(value % 10)));
        value /= 10;
    } while (value);
    return digits;
}

QString grouped(Wide value, const QString &separator)
{
    QString digits = decimal(value);
    for (qsizetype at = digits.size() - 3; at > (value < 0 ? 1 : 0); at -= 3)
        digits.insert(at, separator);
    return digits;
}

QString grouped(Wide value)
{
    return grouped(value, QLocale().groupSeparator());
}

std::optional<Generation> parseGeneration(QStringView text)
{
    static const QRegularExpression form(R"(^([0-9]{1,19})(?:([eE^])([0-9]{1,2}))?$)");
    const auto match = form.match(text.trimmed().toString());
    if (!match.hasMatch())
        return {};
    const Population number = match.captured(1).toULongLong();
    const bool isPower = match.captured(2) == "^";
    Population value = isPower ? 1 : number;
    for (int left = match.captured(3).toInt(); left > 0 && value <= maxGeneration; --left)
        value *= isPower ? number : 10;
    return value <= maxGeneration ? std::optional(static_cast<Generation>(value)) : std::nullopt;
}

QString colorName(Color color)
{
    return QString("#%1").arg(color, 6, 16, QChar('0'));
}

std::optional<Color> parseColor(QStringView text)
{
    if (text.startsWith('#'))
        text = text.sliced(1);
    if (text.size() != 6 && text.size() != 3)
        return {};
    Color color = 0;
    for (const QChar letter : text) {
        const auto digit = static_cast<Color>(QStringView(u"0123456789abcdef").indexOf(letter.toLower()));
        if (digit > 15)
            return {};
        color = text.size() == 6 ? color << 4 | digit : color << 8 | digit * 17;
    }
    return color;
}

QString excerpt(QStringView text)
{
    constexpr qsizetype longest = 60;
    QString shown = text.left(longest).toString();
    for (QChar &letter : shown) {
        if (letter.category() == QChar::Other_Control)
            letter = QChar::ReplacementCharacter;
    }
    return text.size() > longest ? shown + QChar(0x2026) : shown;
}

std::optional<Generation> parseTypedGeneration(const QString &text)
{
    return parseGeneration(QString(text).remove(QLocale().groupSeparator()).simplified().remove(' '));
}

} // namespace rainbow
