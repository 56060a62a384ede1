#include "core/scripting/LuaText.h"

#include <QStringView>
#include <bit>

namespace rainbow::script {
namespace {

constexpr char16_t strayBytesStart = 0xdc00;

} // namespace

QString fromLua(const QByteArray &bytes)
{
    if (bytes.isValidUtf8() && !bytes.startsWith("\xef\xbb\xbf"))
        return QString::fromUtf8(bytes);
    QString text;
    for (qsizetype i = 0; i < bytes.size();) {
        const auto first = static_cast<std::uint8_t>(bytes[i]);
        const QByteArray letter = bytes.mid(i, std::max(std::countl_one(first), 1));
        // Qt drops a byte-order mark, which then counts as stray too.
        const QString decoded = letter.isValidUtf8() ? QString::fromUtf8(letter) : QString();
        text += decoded.isEmpty() ? QString(QChar(strayBytesStart + first)) : decoded;
        i += decoded.isEmpty() ? 1 : letter.size();
    }
    return text;
}

QByteArray toLua(const QString &text)
{
    QByteArray bytes;
    qsizetype start = 0;
    for (qsizetype i = 0; i < text.size(); ++i) {
        if (!text[i].isLowSurrogate() || (i > 0 && text[i - 1].isHighSurrogate()))
            continue;
        bytes += QStringView(text).sliced(start, i - start).toUtf8();
        bytes += static_cast<char>(text[i].unicode() - strayBytesStart);
        start = i + 1;
    }
    return bytes + QStringView(text).sliced(start).toUtf8();
}

} // namespace rainbow::script
