#include "core/formats/RunDecoder.h"

#include "core/model/ValueText.h"

namespace rainbow {
namespace {

/// What a character does to the state of the quick loop, as masks, so that it need not branch.
struct QuickItem {
    std::uint64_t ifDigit = 0;
    std::uint64_t digit = 0;
    Row ifLive = 0;
    std::uint64_t stops = 0;
};

constexpr auto quickItems = [] {
    std::array<QuickItem, 256> items{};
    items.fill({0, 0, 0, blockSide});
    for (unsigned digit = 0; digit < 10; ++digit)
        items['0' + digit] = {~std::uint64_t{0}, digit, 0, 0};
    items['b'] = {0, 0, 0, 0};
    items['o'] = {0, 0, ~Row{0}, 0};
    return items;
}();

} // namespace

RunDecoder::RunDecoder(Reading &reading, Point corner, Dialect dialect)
    : m_reading(reading), m_dialect(dialect), m_left(corner.x), m_position(corner)
{
}

std::optional<std::string_view> RunDecoder::decode(std::string_view line)
{
    try {
        while (!line.empty()) {
            m_lastLine = m_reading.lines.number();
            const bool isFarFromEdge =
                m_position.x > -maxCoord + blockSide && m_position.x < maxCoord - blockSide;
            if (m_dialect == Dialect::Rle && !m_prefix && m_count < blockSide && isFarFromEdge)
                line.remove_prefix(decodeQuickly(line));
            if (line.empty())
                break;
            if (line[0] == '!') {
                settlePrefix();
                m_count = 0;
                return line.substr(1);
            }
            const std::size_t blank = blankLength(line);
            if (!blank && static_cast<unsigned char>(line[0]) > '~')
                throw Failure(Tr::tr("unknown symbol “%1”").arg(excerpt(stringOf(line).left(1))));
            if (!blank)
                decodeSymbol(line[0]);
            line.remove_prefix(std::max<std::size_t>(blank, 1));
        }
        return {};
    } catch (const Failure &error) {
        throw Failure(error.kind, error.message, m_reading.lines.number());
    }
}

/// Takes counts, `b` and `o`, as long as they stay within one block.
std::size_t RunDecoder::decodeQuickly(std::string_view text)
{
    const std::uint64_t firstBit = m_position.x & (blockSide - 1);
    std::uint64_t bit = firstBit;
    std::uint64_t count = m_count;
    Row pending = m_pending;
    std::size_t at = 0;
    for (; at < text.size(); ++at) {
        const QuickItem &item = quickItems[static_cast<unsigned char>(text[at])];
        const std::uint64_t end = bit + ((count + (count == 0 ? 1 : 0)) & ~item.ifDigit);
        const std::uint64_t nextCount = (count * 10 + item.digit) & item.ifDigit;
        if ((end | nextCount | item.stops) >= blockSide)
            break;
        pending |= ((Row{1} << end) - (Row{1} << bit)) & item.ifLive;
        bit = end;
        count = nextCount;
    }
    m_position.x += static_cast<Coord>(bit - firstBit);
    m_count = count;
    m_pending = pending;
    return at;
}

void RunDecoder::decodeSymbol(char symbol)
{
    const char firstPrefix = m_dialect == Dialect::Rle ? 'p' : 'a';

    if (symbol >= 'A' && symbol <= 'X') {
        const int tens = m_prefix ? m_prefix - firstPrefix + 1 : 0;
        m_prefix = 0;
        addRun(24 * tens + (symbol - 'A' + 1));
        return;
    }
    settlePrefix();
    if (symbol >= '0' && symbol <= '9') {
        if (m_count > (std::numeric_limits<Coord>::max() - (symbol - '0')) / std::uint64_t{10})
            throw Failure(Tr::tr("a run count is too large"));
        m_count = m_count * 10 + (symbol - '0');
    } else if (symbol >= firstPrefix && symbol < firstPrefix + 10) {
        m_prefix = symbol;
    } else if (symbol == '$') {
        flushRow();
        m_position = {m_left, moved(m_position.y)};
    } else if (symbol == '.' || symbol == 'b' || symbol == 'o' || symbol == 'z') {
        if (symbol == 'z')
            noteMarkedCell();
        addRun(symbol == 'o' || symbol == 'z' ? 1 : 0);
    } else {
        throw Failure(Tr::tr("unknown symbol “%1”").arg(excerpt(QString(QChar(symbol)))));
    }
}

/// With no state letter after it, `x` or `y` is a live cell.
void RunDecoder::settlePrefix()
{
    if (m_prefix && m_prefix != 'x' && m_prefix != 'y')
        throw Failure(Tr::tr("unknown symbol “%1”").arg(QChar(m_prefix)));
    if (std::exchange(m_prefix, 0)) {
        noteMarkedCell();
        addRun(1);
    }
}

void RunDecoder::noteMarkedCell()
{
    if (!std::exchange(m_hasMarkedCells, true))
        m_reading.noteDropped(Tr::tr("the letters x, y and z that mark some of its cells"));
}

/// Spends the count.
Coord RunDecoder::moved(Coord from)
{
    const Wide to = Wide{from} + std::max<std::uint64_t>(m_count, 1);
    m_count = 0;
    if (!isCoord(to - 1))
        throw Failure(ErrorKind::Limit, Tr::tr("a coordinate is too large: the limit is 2^62"));
    return static_cast<Coord>(to);
}

void RunDecoder::addRun(unsigned state)
{
    flushRow();
    const Point start = m_position;
    m_position.x = moved(start.x);
    if (m_dialect == Dialect::MCell && static_cast<int>(state) >= m_reading.statesInFile())
        state = 1;
    if (const Cell cell = m_reading.cellOfState(state))
        m_builder.setRun(start, m_position.x - start.x, cell);
}

void RunDecoder::flushRow()
{
    if (m_pending && !isCoord(m_position.y))
        throw Failure(ErrorKind::Limit, Tr::tr("a coordinate is too large: the limit is 2^62"));
    m_builder.setRow({blockCorner(m_position).x, m_position.y}, m_pending);
    m_pending = 0;
}

Pattern RunDecoder::finish()
{
    if (m_prefix == 'x' || m_prefix == 'y')
        settlePrefix();
    if (m_count || m_prefix)
        throw Failure(Tr::tr("the file ends in the middle of a run"), m_lastLine);
    flushRow();
    return m_builder.finish();
}

} // namespace rainbow
