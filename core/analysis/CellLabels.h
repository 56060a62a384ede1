#pragma once

#include "core/model/PointHash.h"

#include <array>
#include <optional>
#include <unordered_map>
#include <vector>

namespace rainbow {

/// A number for each of some cells. They are kept in small squares, so that reading a neighbourhood seldom
/// takes more than one look-up.
class CellLabels
{
public:
    struct Entry {
        Point position;
        std::uint32_t label;
    };

    CellLabels() = default;
    CellLabels(CellLabels &&) = default;
    CellLabels &operator=(CellLabels &&) = default;

    /// The cell must not have a label yet.
    void add(Point position, std::size_t label)
    {
        m_entries.push_back({position, static_cast<std::uint32_t>(label)});
        m_squares[squareOf(position)][placeOf(position)] = m_entries.back().label + 1;
        m_lastKey.reset();
    }

    std::optional<std::size_t> at(Point position)
    {
        if (m_lastKey != squareOf(position)) {
            m_lastKey = squareOf(position);
            const auto found = m_squares.find(*m_lastKey);
            m_lastSquare = found == m_squares.end() ? nullptr : &found->second;
        }
        const std::uint32_t stored = m_lastSquare ? (*m_lastSquare)[placeOf(position)] : 0;
        return stored ? std::optional<std::size_t>(stored - 1) : std::nullopt;
    }

    const std::vector<Entry> &entries() const { return m_entries; }

private:
    using Square = std::array<std::uint32_t, 64>; ///< Each label plus one, or 0 for none.

    static Point squareOf(Point position) { return {position.x >> 3, position.y >> 3}; }
    static std::size_t placeOf(Point position) { return (position.y & 7) * 8 + (position.x & 7); }

    std::vector<Entry> m_entries;
    std::unordered_map<Point, Square, PointHash> m_squares;
    std::optional<Point> m_lastKey;
    const Square *m_lastSquare = nullptr;
};

} // namespace rainbow
