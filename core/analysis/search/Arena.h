#pragma once

#include "core/analysis/search/ArenaKernel.h"
#include "core/model/Rule.h"
#include <span>
#include <vector>

namespace rainbow::search {

/// A colourless plane of a fixed size, in which one soup after another runs with nothing allocated. It moves
/// in strides of four generations, and a tile sleeps while it looks the same after each. Cell (0, 0) is in
/// the middle.
class Arena
{
public:
    static constexpr int middle = tilesAcross / 2 - 1;
    /// Cells must stay within this many tiles of the middle one.
    static constexpr int radius = middle - 2;

    explicit Arena(const Rule &rule);

    /// The cells of the tiles within `rings` of the middle one.
    static Rect box(int rings);

    void clear();
    void flip(Point cell);
    /// With `keepsEnvelope`, it adds to the envelope, and wakes every tile for that.
    StrideNews stride(bool keepsEnvelope = false);
    bool isAsleep() const { return !m_awake[m_phase].usedRows; }
    int population() const;

    /// Lists the cells of the awake tiles that lie beyond `rings`.
    void listBeyond(int rings, std::vector<Point> &cells) const;
    void listAll(std::vector<Point> &cells) const { listBeyond(-1, m_touched, cells); }
    void listIn(const Rect &area, std::vector<Point> &cells) const;

    /// Every live word with its place, for comparing.
    void copyTo(std::vector<std::uint64_t> &words) const;

    /// Takes a part of the envelope that nothing else comes within two cells of, and lists the cells that are
    /// now live in it. False once there is none left.
    bool takeCluster(std::vector<Point> &cells);

private:
    struct Place {
        int column;
        int y;
        int bit;
        std::size_t word() const { return column * columnWords + y; }
    };

    static constexpr int envelopePlane = 2;
    static Place placeOf(Point cell);
    static Point cellAt(int column, int y, int bit);
    /// Appends the cells within `reach` of `cell`.
    static void listNear(const std::uint32_t *words, Point cell, int reach, std::vector<Point> &cells);
    void listBeyond(int rings, const TileSet &tiles, std::vector<Point> &cells) const;
    std::uint32_t *plane(int number) { return &m_words[number * tilesAcross * columnWords]; }
    const std::uint32_t *plane(int number) const { return &m_words[number * tilesAcross * columnWords]; }

    std::array<Circuit, 2> m_circuits;
    std::vector<std::uint32_t> m_words; ///< Two phases and the envelope.
    int m_phase = 0;
    std::array<TileSet, 2> m_awake; ///< By phase.
    TileSet m_touched;
    TileSet m_unclustered;
    std::vector<Point> m_frontier;
};

} // namespace rainbow::search
