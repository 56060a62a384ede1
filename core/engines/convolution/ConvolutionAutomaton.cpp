#include "core/engines/convolution/ConvolutionAutomaton.h"

#include <limits>
#include <map>

namespace rainbow {
namespace {

/// Covers the kernel's weights with rectangles: runs along each row, grown downwards while they repeat.
std::vector<WeightBox> boxesOf(const Kernel &kernel, std::ptrdiff_t stride)
{
    const int reach = kernel.reach();
    const int heaviest = kernel.stateWeights.empty() ? 1 : std::max(std::ranges::max(kernel.stateWeights), 1);
    const int tallest = std::numeric_limits<LiveCount>::max() / (kernel.side() * heaviest);
    std::vector<WeightBox> boxes;
    std::map<std::array<int, 3>, std::size_t> open;
    for (int dy = -reach; dy <= reach; ++dy) {
        if ((dy + reach) % tallest == 0)
            open.clear();
        const auto above = std::exchange(open, {});
        for (int left = -reach, right = 0; left <= reach; left = right + 1) {
            const int weight = kernel.weightAt(left, dy);
            for (right = left; right < reach && kernel.weightAt(right + 1, dy) == weight;)
                ++right;
            if (weight == 0)
                continue;
            const auto same = above.find({left, right, weight});
            if (same == above.end())
                boxes.push_back({(dy - 1) * stride + left - 1, (dy - 1) * stride + right, 0, 0,
                                 static_cast<std::uint32_t>(weight)});
            WeightBox &box =
                boxes[open[{left, right, weight}] = same == above.end() ? boxes.size() - 1 : same->second];
            box.bottomLeft = dy * stride + left - 1;
            box.bottomRight = dy * stride + right;
        }
    }
    return boxes;
}

Kernel upsideDown(const Kernel &kernel)
{
    Kernel turned = kernel;
    for (int i = 0; i < std::ssize(kernel.weights); ++i)
        turned.weights[i] =
            kernel.weightAt(i % kernel.side() - kernel.reach(), kernel.reach() - i / kernel.side());
    return turned;
}

} // namespace

ConvolutionAutomaton::ConvolutionAutomaton(const Rule &rule, Inheritance inheritance, Resources resources)
    : DenseAutomaton(rule, inheritance, resources), m_kind(kindOf(inheritance)),
      m_team(this->resources().threads)
{
}

QString ConvolutionAutomaton::refusal(const Rule &rule, Inheritance inheritance)
{
    const auto *law = rule.law().as<FadingLaw>();
    if (!law || !law->kernel(0) || !law->kernel(1))
        return Tr::tr("it runs only rules that depend on a sum of neighbours");
    if ((rule.range() > 1 || law->tiling == Tiling::Triangles) && !kindOf(inheritance).isFromSums())
        return Tr::tr("%1 inheritance works only at range 1; use one that blends, such as average or tone")
            .arg(nameOf(inheritance));
    return {};
}

std::size_t ConvolutionAutomaton::indexOf(Point position) const
{
    return (position.y - m_stored.y) * m_stored.width + (position.x - m_stored.x);
}

void ConvolutionAutomaton::rebuild(const Pattern &cells)
{
    const Coord range = rule().law().reach();
    m_stored = {area().x - range - 1, area().y - range - 1, area().width + 2 * range + 1,
                area().height + 2 * range + 1};
    const std::size_t size = m_stored.width * m_stored.height;
    m_constantColor = constantColor(cells);
    m_states.assign(size, 0);
    m_nextStates.assign(size, 0);
    m_colors.assign(m_constantColor ? 0 : size, black);
    m_tables.assign(m_team.threadCount(), {});
    cells.forEachRun([&](Point start, int length, Cell cell) {
        std::fill_n(&m_states[indexOf(start)], length, stateOf(cell));
        if (!m_constantColor)
            std::fill_n(&m_colors[indexOf(start)], length, colorOf(cell));
    });
    prepareFilters();
    findSeams();
}

ConvolutionAutomaton::Filter ConvolutionAutomaton::filterOf(Kernel kernel) const
{
    Filter filter;
    filter.stateWeights = kernel.stateWeights;
    std::int64_t greatest = 0;
    for (const int weight : kernel.weights)
        greatest += std::abs(weight);
    // With the middle made like the weight beside it, a square is one box.
    int &middle = kernel.weights[kernel.weights.size() / 2];
    if (kernel.stateWeights.empty()) {
        filter.ownWeight = middle - kernel.weightAt(-1, 0);
        middle = kernel.weightAt(-1, 0);
    } else {
        greatest *= std::ranges::max(kernel.stateWeights);
    }
    filter.boxes = boxesOf(kernel, m_stored.width);
    for (const std::uint32_t state : {0, 1}) {
        for (const Interval sums : (state ? kernel.survival : kernel.birth).intervals()) {
            filter.thresholds.push_back({static_cast<std::uint32_t>(sums.low),
                                         static_cast<std::uint32_t>(sums.high - sums.low), state});
            greatest = std::max<std::int64_t>({greatest, -std::int64_t{sums.low}, sums.high});
        }
    }
    filter.isNarrow = greatest <= std::numeric_limits<std::int16_t>::max();
    for (int &weight : kernel.weights)
        weight = weight ? 1 : 0;
    filter.parentBoxes = boxesOf(kernel, m_stored.width);
    return filter;
}

void ConvolutionAutomaton::prepareFilters()
{
    for (const int parity : {0, 1}) {
        const Kernel kernel = rule().law().life()->kernel(parity).value();
        const Filter upright = filterOf(kernel);
        m_filters.at(parity) = {upright,
                                kernel.tiling == Tiling::Triangles ? filterOf(upsideDown(kernel)) : upright};
    }
}

void ConvolutionAutomaton::findSeams()
{
    m_seams.clear();
    if (!rule().grid().hasSeams())
        return;
    for (Coord y = m_stored.y + 1; y <= m_stored.bottom(); ++y) {
        for (Coord x = m_stored.x + 1; x <= m_stored.right(); ++x) {
            if (area().contains(Point{x, y}))
                x = area().right();
            else if (const auto seen = rule().grid().cellSeenAt({x, y}); seen && area().contains(*seen))
                m_seams.emplace_back(indexOf({x, y}), indexOf(*seen));
        }
    }
}

/// Over `size` stored cells from `first`. Only differences are read, so the first row can stay zero.
void ConvolutionAutomaton::sumTables(std::size_t first, std::size_t size, Tables &tables) const
{
    const std::size_t width = m_stored.width;
    const bool sumsColors = !m_constantColor && m_kind.isFromSums();
    const bool sumsExtremes = sumsColors && m_kind.needs == InheritanceKind::Needs::FiveSums;
    tables.live.resize(std::max(size, tables.live.size()));
    const std::vector<int> &stateWeights = filterAt(false).stateWeights;
    if (!stateWeights.empty())
        tables.weighed.resize(tables.live.size());
    for (auto &table : tables.channels)
        table.resize(sumsColors ? tables.live.size() : 0);
    for (auto &table : tables.extremes)
        table.resize(sumsExtremes ? tables.live.size() : 0);
    auto &[reds, greens, blues] = tables.channels;
    auto &[greatest, least] = tables.extremes;
    for (std::size_t row = width; row < size; row += width) {
        countRow({&m_states[first + row], width}, &tables.live[row - width], &tables.live[row]);
        LiveCount weight = 0;
        for (std::size_t i = row; i < row + width && !stateWeights.empty(); ++i) {
            weight += stateWeights[m_states[first + i]];
            tables.weighed[i] = tables.weighed[i - width] + weight;
        }
        if (!sumsColors)
            continue;
        ParentSums running;
        for (std::size_t i = row; i < row + width; ++i) {
            // Another thread may be colouring a dead cell, so none is read. Cell 0 is always black.
            const bool isLive = m_states[first + i] == 1;
            const Color color = m_colors[(first + i) * isLive];
            if (sumsExtremes) {
                running.addWithExtremes(isLive ? m_kind.counted(color) : black);
                greatest[i] = greatest[i - width] + running.greatest;
                least[i] = least[i - width] + running.least;
            } else {
                running.add(color);
            }
            reds[i] = reds[i - width] + running.red;
            greens[i] = greens[i - width] + running.green;
            blues[i] = blues[i - width] + running.blue;
        }
    }
}

/// The cell is at `index` in the planes, and at `entry` in the tables.
Color ConvolutionAutomaton::newbornColor(std::size_t index, const Filter &filter, const Tables &tables,
                                         std::size_t entry) const
{
    if (m_kind.isFromSums()) {
        ParentSums sums;
        for (const WeightBox &box : filter.parentBoxes) {
            sums.count += box.total(&tables.live[entry]);
            sums.red += box.total(&tables.channels[0][entry]);
            sums.green += box.total(&tables.channels[1][entry]);
            sums.blue += box.total(&tables.channels[2][entry]);
            if (!tables.extremes[0].empty()) {
                sums.greatest += box.total(&tables.extremes[0][entry]);
                sums.least += box.total(&tables.extremes[1][entry]);
            }
        }
        return m_kind.fromSums(sums, strengthOf(inheritance()));
    }
    std::array<Color, 8> parents{};
    std::size_t count = 0;
    forEachBit(rule().law().neighbors, [&](int place) {
        const std::size_t parent = index + offsetOfBit(place).y * m_stored.width + offsetOfBit(place).x;
        if (m_states[parent] == 1)
            parents.at(count++) = m_colors[parent];
    });
    return inherit(inheritance(), {parents.data(), count});
}

void ConvolutionAutomaton::stepBand(std::size_t firstRow, std::size_t rows, Tables &tables)
{
    const std::size_t first = firstRow * m_stored.width;
    sumTables(first, (rows + m_stored.height - area().height) * m_stored.width, tables);

    const std::size_t width = area().width;
    const bool hasTriangles = rule().law().tiling == Tiling::Triangles;
    tables.oddRow.resize(hasTriangles ? width : 0);
    for (std::size_t row = firstRow; row < firstRow + rows; ++row) {
        const std::size_t start = indexOf(area().topLeft()) + row * m_stored.width;
        const auto apply = [&](const Filter &filter, std::uint8_t *next) {
            const std::vector<LiveCount> &table = filter.stateWeights.empty() ? tables.live : tables.weighed;
            filterRow({filter.boxes, filter.ownWeight, filter.thresholds,
                       static_cast<std::uint32_t>(rule().states()), filter.isNarrow},
                      &table[start - first], {&m_states[start], width}, next);
        };
        const std::size_t firstOdd =
            rule().isOddPlace(area().topLeft() + Point{0, static_cast<Coord>(row)}) ? 0 : 1;
        apply(filterAt(false), &m_nextStates[start]);
        if (hasTriangles) {
            apply(filterAt(true), tables.oddRow.data());
            for (std::size_t x = firstOdd; x < width; x += 2)
                m_nextStates[start + x] = tables.oddRow[x];
        }
        if (m_constantColor)
            continue;
        for (std::size_t i = start; i < start + width; ++i) {
            if (m_nextStates[i] == 1 && m_states[i] == 0)
                m_colors[i] = newbornColor(i, filterAt((i - start) % 2 == firstOdd), tables, i - first);
        }
    }
}

void ConvolutionAutomaton::step()
{
    for (const auto &[margin, source] : m_seams) {
        m_states[margin] = m_states[source];
        if (!m_constantColor)
            m_colors[margin] = m_colors[source];
    }
    // Tall enough that the rows which two bands both sum are a small part of each.
    const std::size_t band = std::max(48, 8 * rule().law().reach());
    const std::size_t height = area().height;
    m_team.run((height + band - 1) / band, 1, [&](std::size_t first, std::size_t end, int thread) {
        for (std::size_t row = first * band; row < end * band; row += band)
            stepBand(row, std::min(band, height - row), m_tables[thread]);
    });
    m_states.swap(m_nextStates);
}

void ConvolutionAutomaton::readRow(Point start, std::span<Cell> row) const
{
    std::size_t index = indexOf(start);
    for (Cell &cell : row) {
        cell = m_states[index]
                   ? makeCell(m_constantColor ? *m_constantColor : m_colors[index], m_states[index])
                   : deadCell;
        ++index;
    }
}

} // namespace rainbow
