#include "core/engines/hashlife/StateLeaves.h"

namespace rainbow::hashlife {

StateLeaves::StateLeaves(const Rule &rule, Inheritance inheritance, int threads)
    : m_leaves(threads), m_tints(threads), m_makesColor(!breedsTrue(inheritance, white))
{
    if (rule.isLocal())
        m_stepper.emplace(rule.sharedLaw(), inheritance);
    else
        m_rowStepper.emplace(rule.sharedLaw(), inheritance);
}

StateLeaves::Leaf StateLeaves::leafAt(int thread, const StatePlane &plane, std::ptrdiff_t corner)
{
    Leaf leaf;
    for (std::ptrdiff_t y = 0; y < side; ++y)
        std::copy_n(plane.states + corner + y * plane.stride, side, &leaf.states[y * side]);
    if (!plane.colors)
        return leaf;
    Tint tint;
    for (std::ptrdiff_t i = 0; i < side * side; ++i)
        tint.differences[i] =
            leaf.states[i] ? plane.colors[corner + i / side * plane.stride + i % side] ^ white : 0;
    Id id = 0;
    m_tints.internAll(thread, {&tint, 1}, &id);
    leaf.tint = id;
    return leaf;
}

void StateLeaves::draw(Id id, const StatePlane &plane, std::ptrdiff_t corner) const
{
    const Leaf &leaf = m_leaves[id];
    for (std::ptrdiff_t y = 0; y < side; ++y)
        std::copy_n(&leaf.states[y * side], side, plane.states + corner + y * plane.stride);
    if (!plane.colors)
        return;
    const Tint &tint = m_tints[static_cast<Id>(leaf.tint)];
    for (std::ptrdiff_t i = 0; i < side * side; ++i)
        plane.colors[corner + i / side * plane.stride + i % side] =
            leaf.states[i] ? tint.differences[i] ^ white : black;
}

void StateLeaves::cut(const Block &block, Id *leaves)
{
    std::array<std::uint8_t, blockArea> states{};
    std::array<Color, blockArea> colors; // Read only where a cell is.
    block.forEachCell([&](int x, int y, Cell cell) {
        states[y * blockSide + x] = stateOf(cell);
        colors[y * blockSide + x] = colorOf(cell);
    });
    const bool isWhite = block.hasOneColor && colorOf(block.typical) == white;
    const StatePlane plane{states.data(), isWhite ? nullptr : colors.data(), blockSide};
    std::array<Leaf, across * across> parts;
    for (std::ptrdiff_t i = 0; i < across * across; ++i)
        parts[i] = leafAt(0, plane, (i / across * blockSide + i % across) * side);
    m_leaves.internAll(0, parts, leaves);
}

NodePtr StateLeaves::join(const Id *leaves) const
{
    std::array<std::uint8_t, blockArea> states;
    std::array<Color, blockArea> colors;
    const bool hasColors =
        std::any_of(leaves, leaves + across * across, [this](Id id) { return m_leaves[id].tint != 0; });
    const StatePlane plane{states.data(), hasColors ? colors.data() : nullptr, blockSide};
    for (std::ptrdiff_t i = 0; i < across * across; ++i)
        draw(leaves[i], plane, (i / across * blockSide + i % across) * side);
    Rows rows;
    for (std::size_t y = 0; y < blockSide; ++y)
        rows[y] = nonZeroBytes(&states[y * blockSide]);
    return gatherBlock(rows, [&](int x, int y) {
        return makeCell(hasColors ? colors[y * blockSide + x] : white, states[y * blockSide + x]);
    });
}

void StateLeaves::stepByCells(const StatePlane &square, int generations) const
{
    constexpr int margin = side / 2;
    std::array<Row, width> marked{};
    marked.fill(~Row{0});
    for (int edge = margin - generations + 1; edge <= margin; ++edge) {
        // Only the cells that can still reach the middle matter.
        for (int y = 0; y < width; ++y)
            marked[y] &= y >= edge && y < width - edge ? bitRange(edge, int{width} - 2 * edge) : 0;
        m_stepper->step(square, marked);
        m_stepper->spread(marked);
    }
}

/// A leaf's corner is always at an even place.
void StateLeaves::stepByRows(const StatePlane &square, Stride stride) const
{
    constexpr std::ptrdiff_t pitch = StateRows::width;
    constexpr std::ptrdiff_t first = pitch + 1;
    constexpr std::size_t room = (width + 3) * pitch;
    // The empty end of each row is the margin of the next.
    std::array<std::uint8_t, room> states{};
    std::array<std::uint8_t, room> nextStates;
    std::vector<Color> colors(square.colors ? 2 * room : 0);
    for (int step = 0; step < stride.generations; ++step) {
        for (std::ptrdiff_t y = 0; y < width; ++y) {
            std::copy_n(square.states + y * width, width, &states[first + y * pitch]);
            if (square.colors)
                std::copy_n(square.colors + y * width, width, &colors[first + y * pitch]);
        }
        m_rowStepper->step({{&states[first], pitch, width, {}, stride.parity + step},
                            square.colors ? &colors[first] : nullptr},
                           nextStates.data(), square.colors ? &colors[room] : nullptr);
        for (std::ptrdiff_t y = 0; y < width; ++y) {
            std::copy_n(&nextStates[y * pitch], width, square.states + y * width);
            if (square.colors)
                std::copy_n(&colors[room + y * pitch], width, square.colors + y * width);
        }
    }
}

StateLeaves::Leaf StateLeaves::stepMiddle(int thread, const Children &leaves, Stride stride)
{
    std::array<std::uint8_t, width * width + StatePlane::spare> states{};
    std::array<Color, width * width> colors;
    const bool hasColors =
        m_makesColor || std::ranges::any_of(leaves, [this](Id id) { return m_leaves[id].tint != 0; });
    const StatePlane square{states.data(), hasColors ? colors.data() : nullptr, width};
    for (std::ptrdiff_t i = 0; i < 4; ++i)
        draw(leaves[i], square, (i / 2 * width + i % 2) * side);
    if (m_stepper)
        stepByCells(square, stride.generations);
    else
        stepByRows(square, stride);
    return leafAt(thread, square, side / 2 * (width + 1));
}

void StateLeaves::stepMiddles(int thread, std::span<const Children> squares, Stride stride, Id *middles)
{
    for (const Children &leaves : squares) {
        for (const Id id : leaves)
            m_leaves.prefetch(id);
    }
    for (const Children &leaves : squares) {
        const Leaf middle = stepMiddle(thread, leaves, stride);
        m_leaves.internAll(thread, {&middle, 1}, middles++);
    }
}

void StateLeaves::makeRoom(ThreadTeam &team)
{
    m_leaves.makeRoom(team);
    m_tints.makeRoom(team);
}

void StateLeaves::keepOnly(const Marks &marks, ThreadTeam &team)
{
    Marks tints(m_tints.end());
    m_leaves.keepOnly([&](Id id) { return marks.has(id); }, team);
    for (Id id = 1; id < m_leaves.end(); ++id)
        tints.add(static_cast<Id>(m_leaves[id].tint));
    m_tints.keepOnly([&](Id id) { return tints.has(id); }, team);
}

} // namespace rainbow::hashlife
