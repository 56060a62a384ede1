#include "core/engines/convolution/Region.h"

namespace rainbow {
namespace {

constexpr Coord roundedUp(Coord count, Coord unit)
{
    return (count + unit - 1) / unit * unit;
}

} // namespace

Region::Region(Game &game, const Rect &area, std::span<const PlacedBlock> blocks)
    : m_game(game), m_reach(game.rule.law().reach()),
      m_area(area), m_stored{area.x - m_reach - 1, area.y - m_reach - 1, area.width + 2 * m_reach + 1,
                             area.height + 2 * m_reach + 1},
      m_states(m_stored.width * m_stored.height), m_nextStates(m_states.size()),
      m_colors(game.constantColor ? 0 : m_states.size()), m_changes(m_stored.height)
{
    for (const PlacedBlock &block : blocks) {
        asBlock(block.node).forEachCell([&](int x, int y, Cell cell) {
            const std::size_t index = indexOf(block.corner + Point{x, y});
            m_states[index] = stateOf(cell);
            if (!game.constantColor)
                m_colors[index] = colorOf(cell);
        });
        markChanged(block.node->bounds.translated(block.corner - m_stored.topLeft()));
    }
    if (game.rule.law().fillsEmptySpace())
        markChanged(area.translated(-m_stored.topLeft()));
    m_visited = m_changed;
    for (std::size_t i = 0; i < m_boxes.size(); ++i) {
        m_boxes[i] = Filter::boxesOf(game.filters[i].patches, m_stored.width);
        m_parentBoxes[i] = Filter::boxesOf(game.filters[i].parentPatches, m_stored.width);
    }
    findSeams();
}

void Region::markChanged(const Rect &stored)
{
    for (Coord y = stored.y; y <= stored.bottom(); ++y)
        m_changes[y].add({stored.x, stored.right()});
    m_changed = m_changed.united(stored.translated(m_stored.topLeft()));
}

void Region::findSeams()
{
    const Grid &grid = m_game.rule.grid();
    if (!grid.hasSeams())
        return;
    for (Coord y = m_stored.y + 1; y <= m_stored.bottom(); ++y) {
        for (Coord x = m_stored.x + 1; x <= m_stored.right(); ++x) {
            if (m_area.contains(Point{x, y}))
                x = m_area.right();
            else if (const auto seen = grid.cellSeenAt({x, y}); seen && m_area.contains(*seen))
                m_seams.push_back({indexOf(*seen), static_cast<std::uint32_t>(x - m_stored.x),
                                   static_cast<std::uint32_t>(y - m_stored.y)});
        }
    }
}

void Region::copyAcrossSeams()
{
    const Rect inner{m_area.x + m_reach, m_area.y + m_reach, m_area.width - 2 * m_reach,
                     m_area.height - 2 * m_reach};
    if (m_seams.empty() || inner.contains(m_changed))
        return;
    for (const Seam &seam : m_seams) {
        const std::size_t margin = seam.y * m_stored.width + seam.x;
        const std::uint8_t state = m_states[seam.source];
        if (state != m_states[margin] || (state && m_game.alternates))
            m_changes[seam.y].add({seam.x, seam.x});
        m_states[margin] = m_nextStates[margin] = state;
        if (!m_game.constantColor)
            m_colors[margin] = m_colors[seam.source];
    }
    m_changed = m_stored;
}

/// The cells between these stored rows that are within range of a change.
Rect Region::workIn(Coord top, Coord bottom) const
{
    Stretch columns;
    Stretch rows;
    const Rect changed = m_changed.translated(-m_stored.topLeft());
    for (Coord y = std::max(top - m_reach, changed.y); y <= std::min(bottom + m_reach, changed.bottom());
         ++y) {
        columns.add(m_changes[y]);
        if (m_changes[y].last >= 0)
            rows.add({y, y});
    }
    if (rows.last < 0)
        return {};
    Rect work = Rect::spanning({columns.first - m_reach, rows.first - m_reach},
                               {columns.last + m_reach, rows.last + m_reach})
                    .intersected({m_reach + 1, top, m_area.width, bottom - top + 1});
    // Whole vectors are quicker than a few cells more.
    work.width = std::min(roundedUp(work.width, 32), m_area.width);
    work.x = std::min(work.x, m_reach + 1 + m_area.width - work.width);
    return work;
}

/// Over some stored cells from `first`. Only differences are read, so the first row may hold anything.
void Region::sumTables(std::size_t first, std::size_t width, std::size_t rows, Tables &tables) const
{
    const std::size_t stride = m_stored.width;
    const std::size_t size = rows * stride;
    const InheritanceKind &kind = m_game.kind;
    const bool sumsColors = !m_game.constantColor && kind.isFromSums();
    const bool sumsExtremes = sumsColors && kind.needs == InheritanceKind::Needs::FiveSums;
    tables.live.resize(std::max(size, tables.live.size()));
    const std::vector<int> &stateWeights = m_game.filters[2 * m_parity].stateWeights;
    if (!stateWeights.empty())
        tables.weighed.resize(tables.live.size());
    for (auto &table : tables.channels)
        table.resize(sumsColors ? tables.live.size() : 0);
    for (auto &table : tables.extremes)
        table.resize(sumsExtremes ? tables.live.size() : 0);
    auto &[reds, greens, blues] = tables.channels;
    auto &[greatest, least] = tables.extremes;

    countRows(&m_states[first], width, rows, stride, tables.live.data());
    for (std::size_t row = stride; row < size && (sumsColors || !stateWeights.empty()); row += stride) {
        LiveCount weight = 0;
        for (std::size_t i = row; i < row + width && !stateWeights.empty(); ++i) {
            weight += stateWeights[m_states[first + i]];
            tables.weighed[i] = tables.weighed[i - stride] + weight;
        }
        ParentSums running;
        for (std::size_t i = row; i < row + width && sumsColors; ++i) {
            // Another thread may be colouring a dead cell, so none is read. Cell 0 is always black.
            const bool isLive = m_states[first + i] == 1;
            const Color color = m_colors[(first + i) * isLive];
            if (sumsExtremes) {
                running.addWithExtremes(isLive ? kind.counted(color) : black);
                greatest[i] = greatest[i - stride] + running.greatest;
                least[i] = least[i - stride] + running.least;
            } else {
                running.add(color);
            }
            reds[i] = reds[i - stride] + running.red;
            greens[i] = greens[i - stride] + running.green;
            blues[i] = blues[i - stride] + running.blue;
        }
    }
}

/// The cell is at `index` in the planes, and at `entry` in the tables.
Color Region::newbornColor(std::size_t index, int filter, const Tables &tables, std::size_t entry) const
{
    if (m_game.kind.isFromSums()) {
        ParentSums sums;
        for (const WeightBox &box : m_parentBoxes[filter]) {
            sums.count += box.total(&tables.live[entry]);
            sums.red += box.total(&tables.channels[0][entry]);
            sums.green += box.total(&tables.channels[1][entry]);
            sums.blue += box.total(&tables.channels[2][entry]);
            if (!tables.extremes[0].empty()) {
                sums.greatest += box.total(&tables.extremes[0][entry]);
                sums.least += box.total(&tables.extremes[1][entry]);
            }
        }
        return m_game.kind.fromSums(sums, m_game.inheritance.strength());
    }
    std::array<Color, 8> parents{};
    std::size_t count = 0;
    forEachBit(m_game.rule.law().neighbors, [&](int place) {
        const std::size_t parent = index + offsetOfBit(place).y * m_stored.width + offsetOfBit(place).x;
        if (m_states[parent] == 1)
            parents.at(count++) = m_colors[parent];
    });
    return inherit(m_game.inheritance, {parents.data(), count});
}

void Region::stepBand(const Rect &work, Tables &tables)
{
    const Rule &rule = m_game.rule;
    const Coord left = work.x - m_reach - 1;
    const std::size_t first = (work.y - m_reach - 1) * m_stored.width + left;

    sumTables(first, std::min(roundedUp(work.width + 2 * m_reach + 1, 16), m_stored.width - left),
              work.height + 2 * m_reach + 1, tables);
    const std::size_t stride = m_stored.width;
    const std::size_t start = work.y * stride + work.x;
    const auto apply = [&](int number, std::span<std::uint8_t> next) {
        const Filter &filter = m_game.filters[number];
        const std::vector<LiveCount> &table = filter.stateWeights.empty() ? tables.live : tables.weighed;
        const Band band{&table[start - first],
                        &m_states[start],
                        next.data(),
                        static_cast<std::size_t>(work.width),
                        static_cast<std::size_t>(work.height),
                        stride};
        filterRows({m_boxes[number], filter.ownWeight, filter.thresholds,
                    static_cast<std::uint32_t>(rule.states()), filter.isNarrow},
                   band);
        return band;
    };
    const bool hasTriangles = rule.law().tiling == Tiling::Triangles;
    const auto isOdd = [&](Coord x, Coord y) {
        return hasTriangles && rule.isOddPlace(m_stored.topLeft() + Point{x, y});
    };
    const Band band = apply(2 * m_parity, std::span(m_nextStates).subspan(start));
    if (hasTriangles) {
        tables.oddRows.resize(work.height * stride);
        apply(2 * m_parity + 1, tables.oddRows);
        for (Coord y = work.y; y <= work.bottom(); ++y) {
            for (Coord x = work.x + (isOdd(work.x, y) ? 0 : 1); x <= work.right(); x += 2)
                m_nextStates[y * stride + x] = tables.oddRows[y * stride + x - start];
        }
    }
    // Under a rule that alternates, a cell that has stayed may yet go in the next step.
    findChanges(band, m_game.alternates, work.x, &m_changes[work.y]);
    if (m_game.notesBirths)
        noteBirths(work);
    for (Coord y = work.y; y <= work.bottom() && !m_game.constantColor; ++y) {
        for (Coord x = m_changes[y].first; x <= m_changes[y].last; ++x) {
            const std::size_t i = y * stride + x;
            if (m_nextStates[i] == 1 && m_states[i] == 0)
                m_colors[i] = newbornColor(i, 2 * m_parity + (isOdd(x, y) ? 1 : 0), tables, i - first);
        }
    }
}

void Region::noteBirths(const Rect &work)
{
    for (Coord y = work.y; y <= work.bottom(); ++y) {
        const Stretch changed = m_changes[y];
        const std::uint8_t *next = &m_nextStates[y * m_stored.width];
        std::uint8_t *born = &m_born[y * m_stored.width];
        for (Coord x = changed.first; x <= changed.last; ++x)
            born[x] |= next[x] == 1 ? 1 : 0;
    }
}

void Region::step(Generation generation)
{
    if (m_changed.isEmpty())
        return;
    m_parity = static_cast<int>(generation & 1);
    if (m_game.notesBirths)
        m_born.resize(m_states.size());
    copyAcrossSeams();
    // Tall enough that the rows which two bands both sum are a small part of each.
    const Coord band = std::max<Coord>(48, 8 * m_reach);
    const Rect near = m_changed.grown(m_reach).intersected(m_area).translated(-m_stored.topLeft());
    m_bands.clear();
    for (Coord top = near.y; top <= near.bottom(); top += band) {
        if (const Rect work = workIn(top, std::min(top + band - 1, near.bottom())); !work.isEmpty())
            m_bands.push_back(work);
    }
    std::fill_n(m_changes.begin() + (m_changed.y - m_stored.y), m_changed.height, Stretch{});
    m_game.team.run(m_bands.size(), 1, [this](std::size_t first, std::size_t end, int thread) {
        for (; first < end; ++first)
            stepBand(m_bands[first], m_game.tables[thread]);
    });
    m_states.swap(m_nextStates);

    Stretch columns;
    Stretch rows;
    for (Coord y = near.y; y <= near.bottom(); ++y) {
        columns.add(m_changes[y]);
        if (m_changes[y].last >= 0)
            rows.add({y, y});
    }
    m_changed = rows.last < 0 ? Rect{}
                              : Rect::spanning({columns.first, rows.first}, {columns.last, rows.last})
                                    .translated(m_stored.topLeft());
    m_visited = m_visited.united(m_changed);
}

void Region::addBlocksTo(std::vector<PlacedBlock> &blocks) const
{
    addBlocksOf(m_states, blocks);
}

void Region::moveBirthsTo(std::vector<PlacedBlock> &blocks)
{
    if (!m_born.empty())
        addBlocksOf(std::exchange(m_born, {}), blocks);
}

void Region::addBlocksOf(const std::vector<std::uint8_t> &plane, std::vector<PlacedBlock> &blocks) const
{
    if (m_visited.isEmpty())
        return;
    const Point first = blockCorner(m_visited.topLeft());
    for (Point corner = first; corner.y <= m_visited.bottom(); corner.y += blockSide) {
        for (corner.x = first.x; corner.x <= m_visited.right(); corner.x += blockSide) {
            const Rect part =
                m_visited.intersected({corner.x, corner.y, blockSide, blockSide}).translated(-corner);
            Rows rows{};
            for (Coord y = part.y; y <= part.bottom(); ++y) {
                const std::uint8_t *states = &plane[indexOf(corner + Point{part.x, y})];
                for (Coord x = 0; x < part.width; ++x)
                    rows[y] |= Row{states[x] != 0} << (part.x + x);
            }
            blocks.push_back({corner, gatherBlock(rows, [&](int x, int y) {
                                  const std::size_t index = indexOf(corner + Point{x, y});
                                  return makeCell(m_game.constantColor ? *m_game.constantColor
                                                                       : m_colors[index],
                                                  plane[index]);
                              })});
        }
    }
}

} // namespace rainbow
