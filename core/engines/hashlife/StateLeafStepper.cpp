#include "core/engines/hashlife/StateLeafStepper.h"

namespace rainbow::hashlife {

void StateLeafStepper::forget()
{
    m_patches = {};
    m_quads = {};
    m_quadOfLeaf = {};
}

Id StateLeafStepper::hashOf(const Patch &patch)
{
    std::array<std::uint64_t, 4> hashes{};
    const auto words = std::bit_cast<std::array<std::uint64_t, sizeof(patch.cells) / 8>>(patch.cells);
    for (std::size_t i = 0; i < words.size(); ++i)
        hashes[i % 4] = (std::rotl(hashes[i % 4], 29) ^ words[i] ^ words[i] >> 32) * 0x9e3779b97f4a7c15;
    return NodeStore::hashOf({static_cast<Id>(hashes[0] >> 32), static_cast<Id>(hashes[1] >> 32),
                              static_cast<Id>(hashes[2] >> 32), static_cast<Id>(hashes[3] >> 32)});
}

Id StateLeafStepper::patchOf(const Patch &patch)
{
    if (patch.cells == m_patches[0].cells)
        return 0;
    const Id hash = hashOf(patch);
    const Id known = m_patches.find(hash, [&](const Patch &other) { return other.cells == patch.cells; });
    return known ? known : m_patches.insert(patch, hash, hashOf);
}

inline Id StateLeafStepper::quadOf(const Children &patches)
{
    if (NodeStore::same(patches, {}))
        return 0;
    const Id hash = NodeStore::hashOf(patches);
    const Id known =
        m_quads.find(hash, [&](const PatchQuad &quad) { return NodeStore::same(quad.patches, patches); });
    return known ? known : m_quads.insert({patches, 0, 0, 0, true}, hash, [](const PatchQuad &quad) {
        return NodeStore::hashOf(quad.patches);
    });
}

Children StateLeafStepper::patchesOf(Id id)
{
    if (id >= m_quadOfLeaf.size())
        m_quadOfLeaf.resize(2 * std::size_t{id} + 1);
    if (id && !m_quadOfLeaf[id]) {
        std::array<Patch, 4> parts{};
        parts.fill({{}, true});
        const Leaf &leaf = m_store.leaf(id);
        const Cell *next = m_store.valuesOf(leaf).data();
        for (int y = 0; y < leafSide; ++y)
            forEachBit(leaf.rows[y], [&](int x) {
                parts[y / patchSide * 2 + x / patchSide].cells[y % patchSide * patchSide + x % patchSide] =
                    *next++;
            });
        m_quadOfLeaf[id] =
            quadOf({patchOf(parts[0]), patchOf(parts[1]), patchOf(parts[2]), patchOf(parts[3])});
        m_quads[m_quadOfLeaf[id]].leaf = id;
    }
    return m_quads[m_quadOfLeaf[id]].patches;
}

Id StateLeafStepper::leafOf(const Children &patches)
{
    const Id quad = quadOf(patches);
    if (!quad || m_quads[quad].leaf)
        return m_quads[quad].leaf;
    LeafRows rows{};
    std::array<Cell, leafSide * leafSide + 1> kept;
    std::size_t count = 0;
    for (int y = 0; y < leafSide; ++y) {
        for (int x = 0; x < leafSide; ++x) {
            kept[count] = m_patches[patches[y / patchSide * 2 + x / patchSide]]
                              .cells[y % patchSide * patchSide + x % patchSide];
            const unsigned isUsed = kept[count] ? 1 : 0;
            rows[y] |= isUsed << x;
            count += isUsed;
        }
    }
    const Id leaf = m_quads[quad].leaf = m_store.leafOf(rows, {kept.data(), count});
    if (leaf < m_quadOfLeaf.size())
        m_quadOfLeaf[leaf] = quad;
    return leaf;
}

void StateLeafStepper::stepByCells(const StatePlane &leaf, int generations) const
{
    std::array<Row, leafSide> marked{};
    marked.fill(~Row{0});
    for (int edge = longestStep - generations + 1; edge <= longestStep; ++edge) {
        // Only the cells that can still reach the middle matter.
        for (int y = 0; y < leafSide; ++y)
            marked[y] &= y >= edge && y < leafSide - edge ? bitRange(edge, leafSide - 2 * edge) : 0;
        m_stepper->step(leaf, marked);
        m_stepper->spread(marked);
    }
}

/// A patch's corner is always at an even place.
void StateLeafStepper::stepByRows(const StatePlane &leaf, int generations) const
{
    constexpr std::ptrdiff_t width = StateRows::width;
    constexpr std::ptrdiff_t first = width + 1;
    constexpr std::size_t room = (leafSide + 3) * width;
    // The empty end of each row is the margin of the next.
    std::array<std::uint8_t, room> states{};
    std::array<std::uint8_t, room> nextStates;
    std::vector<Color> colors(leaf.colors ? 2 * room : 0);
    for (int step = 0; step < generations; ++step) {
        for (std::ptrdiff_t y = 0; y < leafSide; ++y) {
            std::copy_n(leaf.states + y * leafSide, leafSide, &states[first + y * width]);
            if (leaf.colors)
                std::copy_n(leaf.colors + y * leafSide, leafSide, &colors[first + y * width]);
        }
        m_rowStepper->step(
            {{&states[first], width, leafSide, {}, m_parity + step}, leaf.colors ? &colors[first] : nullptr},
            nextStates.data(), leaf.colors ? &colors[room] : nullptr);
        for (std::ptrdiff_t y = 0; y < leafSide; ++y) {
            std::copy_n(&nextStates[y * width], leafSide, leaf.states + y * leafSide);
            if (leaf.colors)
                std::copy_n(&colors[room + y * width], leafSide, leaf.colors + y * leafSide);
        }
    }
}

Id StateLeafStepper::computeMiddle(const Children &patches, int generations)
{
    std::array<std::uint8_t, leafSide * leafSide + StatePlane::spare> states{};
    std::array<Color, leafSide * leafSide> colors;
    Color darkening = 0;
    for (int row = 0; row < 2 * leafSide; ++row) {
        const Cell *cells =
            &m_patches[patches[row / leafSide * 2 + row % 2]].cells[row / 2 % patchSide * patchSide];
        std::copy_n(cells, patchSide, &colors[row * patchSide]);
    }
    for (std::size_t i = 0; i < colors.size(); ++i) {
        states[i] = stateOf(colors[i]);
        darkening |= colors[i] ? ~colors[i] & white : 0;
        colors[i] &= white;
    }
    const bool hasColors = m_makesColor || darkening;
    const StatePlane leaf{states.data(), hasColors ? colors.data() : nullptr, leafSide};
    if (m_stepper)
        stepByCells(leaf, generations);
    else
        stepByRows(leaf, generations);

    Patch middle{{}, true};
    for (int y = 0; y < patchSide; ++y) {
        for (int x = 0; x < patchSide; ++x) {
            const int index = (y + longestStep) * leafSide + x + longestStep;
            middle.cells[y * patchSide + x] =
                states[index] ? makeCell(hasColors ? colors[index] : white, states[index]) : deadCell;
        }
    }
    return patchOf(middle);
}

inline Id StateLeafStepper::middleOf(const Children &patches, int generations)
{
    const Id quad = quadOf(patches);
    const int tag = 1 + 2 * generations + m_parity;
    if (quad && m_quads[quad].resultTag != tag) {
        m_quads[quad].result = computeMiddle(patches, generations);
        m_quads[quad].resultTag = tag;
    }
    return m_quads[quad].result;
}

Id StateLeafStepper::middleAfter(const Children &leaves, int generations, int parity)
{
    m_parity = parity;
    const Children nw = patchesOf(leaves[0]);
    const Children ne = patchesOf(leaves[1]);
    const Children sw = patchesOf(leaves[2]);
    const Children se = patchesOf(leaves[3]);
    if (generations == 0)
        return leafOf({nw[3], ne[2], sw[1], se[0]});
    std::array<Id, 16> grid{nw[0], nw[1], ne[0], ne[1], nw[2], nw[3], ne[2], ne[3],
                            sw[0], sw[1], se[0], se[1], sw[2], sw[3], se[2], se[3]};
    for (int side = 3; side >= 2; --side) {
        const int part = std::min(generations, longestStep);
        generations -= part;
        const auto quadAt = [&](int i) {
            const int at = i / side * 4 + i % side;
            return Children{grid[at], grid[at + 1], grid[at + 4], grid[at + 5]};
        };
        for (int i = 0; i < side * side; ++i)
            m_quads.prefetchSlot(NodeStore::hashOf(quadAt(i)));
        for (int i = 0; i < side * side; ++i)
            m_quads.prefetchEntry(NodeStore::hashOf(quadAt(i)));
        for (int i = 0; i < side * side; ++i)
            grid[i / side * 4 + i % side] = middleOf(quadAt(i), part);
    }
    return leafOf({grid[0], grid[1], grid[4], grid[5]});
}

} // namespace rainbow::hashlife
