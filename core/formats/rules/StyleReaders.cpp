#include "core/formats/rules/RuleSections.h"

#include "core/formats/rules/RuleText.h"
#include "core/model/ValueText.h"
#include <QPainter>
#include <QPainterPath>

namespace rainbow {
namespace {

constexpr int largestIcon = 31;

/// Null for any other word.
QImage stockIcon(std::string_view word)
{
    QPainterPath shape;
    if (word == "circles")
        shape.addEllipse(2, 2, 27, 27);
    else if (word == "diamonds")
        shape.addPolygon(QList<QPointF>{{15.5, 1}, {30, 15.5}, {15.5, 30}, {1, 15.5}});
    else if (word == "hexagons")
        shape.addPolygon(QList<QPointF>{{1, 1}, {16, 1}, {30, 15}, {30, 30}, {15, 30}, {1, 16}});
    else if (word == "triangles")
        shape.addPolygon(QList<QPointF>{{0, 0}, {31, 31}, {0, 31}});
    else
        return {};
    QImage icon(largestIcon, largestIcon, QImage::Format_RGB32);
    icon.fill(Qt::black);
    QPainter painter(&icon);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(shape, Qt::white);
    return icon;
}

/// Stops before whatever follows the quoted lines. Null unless they are square icons, one above another.
QImage readXpm(Lines &lines)
{
    QByteArray text = "/* XPM */\n";
    for (Lines ahead = lines; nextInSection(ahead); lines = ahead) {
        const std::string_view line = ahead.trimmed();
        if (line.starts_with('"'))
            text.append(line.data(), std::ssize(line)).append('\n');
        else if (!line.empty() && !line.starts_with('/') && !line.starts_with('#'))
            break;
    }
    std::string_view header = viewOf(text).substr(text.indexOf('\n') + 1);
    const std::optional<int> side = numberIn(takeWord(header, "\""), 1, largestIcon);
    const std::optional<int> height =
        numberIn(takeWord(header), side.value_or(1), largestIcon * Law::maxStates);
    if (!side || !height || text.count('\n') < *height)
        return {};
    return QImage::fromData(text, "xpm").convertToFormat(QImage::Format_RGB32);
}

} // namespace

void readLiveStates(Lines lines, TableLaw &law)
{
    law.live.reset();
    for (std::string_view line = nextStatement(lines); !line.empty(); line = nextStatement(lines)) {
        for (std::string_view word = takeWord(line, ","); !word.empty(); word = takeWord(line, ",")) {
            const std::optional<int> state = numberIn(word, 1, law.states - 1);
            if (!state)
                lines.fail(Tr::tr("“%1” is not a state from 1 to %2")
                               .arg(excerpt(stringOf(word)))
                               .arg(law.states - 1));
            law.live.set(*state);
        }
    }
}

void readColors(Lines lines, StateStyles &styles)
{
    for (std::string_view line = nextStatement(lines); !line.empty(); line = nextStatement(lines)) {
        // The older .colors files put a word first.
        if (startsWithWord(line, "color") || startsWithWord(line, "gradient"))
            takeWord(line, "=");
        std::vector<unsigned> numbers;
        while (const std::optional<int> number =
                   numbers.size() < 6 ? numberIn(takeWord(line, "=,"), 0, 255) : std::nullopt)
            numbers.push_back(*number);
        if (numbers.size() == 6)
            styles.setGradient(rgb(numbers[0], numbers[1], numbers[2]),
                               rgb(numbers[3], numbers[4], numbers[5]));
        else if (numbers.size() >= 4 && numbers[0] < styles.ofState.size())
            styles.ofState[numbers[0]].color = rgb(numbers[1], numbers[2], numbers[3]);
    }
}

void readNames(Lines lines, StateStyles &styles)
{
    constexpr qsizetype longest = 80;
    for (std::string_view line = nextStatement(lines); !line.empty(); line = nextStatement(lines)) {
        if (const std::optional<int> state =
                numberIn(takeWord(line), 0, static_cast<int>(styles.ofState.size()) - 1))
            styles.ofState[*state].name = stringOf(line).simplified().left(longest);
    }
}

void readIcons(Lines lines, StateStyles &styles)
{
    QImage strip;
    while (nextInSection(lines)) {
        const bool isXpm = lines.trimmed() == "XPM";
        const QImage found = isXpm ? readXpm(lines) : stockIcon(lines.trimmed());
        strip = found.width() > strip.width() ? found : strip;
    }
    const int side = strip.width();
    for (int state = 1; side > 0 && state < std::ssize(styles.ofState); ++state)
        styles.ofState[state].icon =
            strip.copy(0, std::min((state - 1) * side, strip.height() - side), side, side);
}

} // namespace rainbow
