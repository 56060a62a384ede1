#pragma once

#include "core/formats/Reading.h"
#include "core/model/pattern/PatternBuilder.h"

namespace rainbow {

/// Reads the run-length body of an RLE or MCell file. An item may be broken over lines.
class RunDecoder
{
public:
    enum class Dialect { Rle, MCell };

    RunDecoder(Reading &reading, Point corner, Dialect dialect);

    /// Takes one line. After the closing `!`, gives what follows it on that line.
    std::optional<std::string_view> decode(std::string_view line) noexcept(false);
    Pattern finish() noexcept(false);

private:
    std::size_t decodeQuickly(std::string_view text);
    void decodeSymbol(char symbol) noexcept(false);
    void addRun(unsigned state) noexcept(false);
    Coord moved(Coord from) noexcept(false);
    void settlePrefix() noexcept(false);
    void noteMarkedCell();
    void flushRow() noexcept(false);

    Reading &m_reading;
    Dialect m_dialect;
    bool m_hasMarkedCells = false;
    PatternBuilder m_builder;
    Coord m_left;
    Point m_position;
    std::uint64_t m_count = 0;
    char m_prefix = 0;
    qint64 m_lastLine = 0; ///< The last with items on it.
    Row m_pending = 0;     ///< Live cells not yet given to the builder, in the block row of m_position.
};

} // namespace rainbow
