#include "core/formats/Apgcode.h"

#include "core/model/ValueText.h"
#include "core/model/pattern/PatternBuilder.h"

#include <QRegularExpression>

#include <map>

namespace rainbow {
namespace {

constexpr std::string_view base36 = "0123456789abcdefghijklmnopqrstuvwxyz";
constexpr int stripHeight = 5;

/// Catagolue's page for an object names its code and its rule.
QRegularExpressionMatch addressIn(std::string_view line)
{
    static const QRegularExpression form(R"(^\S*/object/(?<code>\w+)/(?<rule>[-\w]+)/?$)");
    return form.match(line.find("/object/") == std::string_view::npos ? QString() : stringOf(line));
}

QString spellGap(Coord columns)
{
    constexpr Coord longest = 39;
    QString text = QString("yz").repeated(columns / longest);
    columns %= longest;
    return columns >= 4 ? text + 'y' + base36[columns - 4] : text + std::array{"", "0", "w", "x"}.at(columns);
}

} // namespace

bool looksLikeApgcode(std::string_view line)
{
    static const QRegularExpression form(R"(^(x[spq]\d+|yl\d+|ov|zz)_\w*$)");
    if (addressIn(line).hasMatch())
        return looksLikeApgcode(viewOf(addressIn(line).captured("code").toUtf8()));
    return line.substr(0, 24).find('_') != std::string_view::npos && form.match(stringOf(line)).hasMatch();
}

void readApgcode(Reading &reading)
{
    Lines &lines = reading.lines;
    while (lines.next()) {
        if (!lines.trimmed().empty())
            break;
    }
    const QRegularExpressionMatch address = addressIn(lines.trimmed());
    const QByteArray addressed = address.captured("code").toUtf8();
    const std::string_view code = address.hasMatch() ? viewOf(addressed) : lines.trimmed();
    const std::string_view body = code.substr(code.find('_') + 1);
    if (code[0] != 'x' || body.empty())
        lines.fail(Tr::tr("this apgcode names a pattern, but does not contain its cells"));
    if (body.find('_') != std::string_view::npos)
        lines.fail(Tr::tr("Rainbow Life does not read multi-state apgcodes"));
    if (address.hasMatch())
        reading.setRule(address.captured("rule"), lines.number());
    PatternBuilder builder;
    Point next;
    for (std::size_t i = 0; i < body.size(); ++i) {
        const bool isLongGap = body[i] == 'y';
        if (isLongGap && ++i == body.size())
            lines.fail(Tr::tr("the file ends in the middle of a run"));
        const std::size_t digit = base36.find(body[i]);
        if (digit == std::string_view::npos)
            lines.fail(Tr::tr("unknown symbol “%1”").arg(excerpt(stringOf(body.substr(i, 1)))));
        if (isLongGap || body[i] == 'w' || body[i] == 'x') {
            next.x += isLongGap ? 4 + digit : digit - 30;
        } else if (body[i] == 'z') {
            next = {0, next.y + stripHeight};
        } else {
            forEachBit(digit, [&](int y) { builder.set(next + Point{0, y}); });
            ++next.x;
        }
    }
    reading.file.notes.name = stringOf(code);
    reading.placeFreely(builder.finish());
    while (lines.next()) {
        if (looksLikeApgcode(lines.trimmed()))
            lines.fail(Tr::tr("a file can hold only one apgcode"));
        if (!lines.trimmed().empty())
            reading.addComment(lines.text());
    }
}

QString apgcodeBody(const Pattern &cells)
{
    return apgcodeBody(positionsOf(cells));
}

QString apgcodeBody(const std::vector<Point> &cells)
{
    Point corner{maxCoord, maxCoord};
    for (const Point cell : cells)
        corner = {std::min(corner.x, cell.x), std::min(corner.y, cell.y)};
    std::map<Point, unsigned> columns; // By strip, then x.
    for (const Point cell : cells) {
        const Point p = cell - corner;
        columns[{p.x, p.y / stripHeight}] |= 1U << (p.y % stripHeight);
    }
    QString text;
    Point next;
    for (const auto &[place, bits] : columns) {
        text += QString(place.y - next.y, 'z') + spellGap(place.x - (place.y == next.y ? next.x : 0)) +
                base36[bits];
        next = place + Point{1, 0};
    }
    return text.isEmpty() ? "0" : text;
}

} // namespace rainbow
