#include "core/scripting/NumberText.h"

#include "core/base/Failure.h"
#include "core/base/Tr.h"
#include "core/model/ValueText.h"

namespace rainbow::script {

QString spellNumber(Wide number, const QString &separator)
{
    const QString digits = grouped(number < 0 ? -number : number, separator.left(1).remove(QChar()));
    return number < 0 ? '-' + digits : digits;
}

Coord parseNumber(const QString &text)
{
    Wide number = 0;
    for (const QChar symbol : text) {
        number = symbol.isDigit() ? 10 * number + symbol.digitValue() : number;
        if (symbol.isLetter() || !isCoord(number))
            throw Failure(Tr::tr("“%1” is not a whole number up to 2^62").arg(excerpt(text)));
    }
    return static_cast<Coord>(text.startsWith('-') ? -number : number);
}

} // namespace rainbow::script
