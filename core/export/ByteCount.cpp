#include "core/export/ByteCount.h"

#include "core/base/Tr.h"

#include <QLocale>
#include <QRegularExpression>
#include <cmath>

namespace rainbow {

std::optional<qint64> parseByteCount(const QString &text)
{
    static const QRegularExpression form(R"(^(\d*\.?\d+) ?(?:([kmg])(i?))?b?$)");
    const QRegularExpressionMatch parts = form.match(text.trimmed().toLower());
    const qsizetype power = parts.captured(2).isEmpty() ? 0 : QString("kmg").indexOf(parts.captured(2)) + 1;
    const double unit = std::pow(parts.captured(3).isEmpty() ? 1000 : 1024, power);
    const double bytes = std::round(parts.captured(1).toDouble() * unit);
    if (bytes < 1 || bytes > 1e15)
        return {};
    return static_cast<qint64>(bytes);
}

QString expectedByteCount()
{
    return Tr::tr("a file size such as 5MB or 800kB");
}

QString byteCountText(qint64 bytes)
{
    const QLocale locale;
    const QString idleDecimal = locale.decimalPoint() + locale.zeroDigit();
    return locale.formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat).remove(idleDecimal);
}

} // namespace rainbow
