#include "core/formats/Macrocell.h"

#include "core/formats/OwnLines.h"
#include "core/formats/io/Compression.h"
#include "core/model/ValueText.h"
#include "core/model/pattern/PatternEdits.h"

namespace rainbow {
namespace {

class MacrocellReader
{
public:
    explicit MacrocellReader(Reading &reading)
        : m_reading(reading), m_lines(reading.lines), m_ownLines(reading)
    {
    }

    void read()
    {
        std::uint32_t checksum = 0;
        while (m_lines.next()) {
            const std::string_view line = m_lines.trimmed();
            if (line.starts_with('#')) {
                readHashLine(line);
            } else if (!line.empty() && !line.starts_with("[M2]")) {
                settleRule();
                m_nodes.push_back(line[0] >= '0' && line[0] <= '9' ? readBranch(line) : readLeaf(line));
                checksum =
                    crc32Of("\n", crc32Of({line.data(), static_cast<qsizetype>(line.size())}, checksum));
            }
        }
        settleRule();
        m_colors = m_ownLines.finish(checksum, m_leafCells);
        requireRoom();
        m_reading.placeExactly(translated(Pattern(buildRoot()), {0, 1}));
    }

private:
    struct Node {
        int level = 0;
        std::array<std::uint32_t, 4> parts{}; ///< Children, or at level 1 cells.
        std::uint64_t bitmap = 0;             ///< Of an 8×8 leaf.
        std::size_t firstColor = 0;
        int population = 0; ///< Up to the size of a block.
    };

    /// A short file must not swell into a vast world; a long file has paid for its blocks.
    void requireRoom() const
    {
        // Cells that are all alike take no room.
        const bool cellsMayDiffer = (m_colors && m_colors->bytes.size() > 3) || m_reading.statesInFile() > 2;
        std::size_t blocks = 0;
        std::size_t cells = 0;
        for (const Node &node : m_nodes) {
            if (node.level == blockShift) {
                ++blocks;
                cells += cellsMayDiffer ? node.population : 0;
            }
        }
        const std::size_t length = m_reading.text().size();
        if (cells > 5 * Pattern::maxCells + 16 * length || blocks > 2 * Pattern::maxBlocks + length / 20)
            throwTooLarge();
    }

    /// Only when the nodes begin, since the rule's table may follow its name.
    void settleRule()
    {
        if (const auto rule = std::exchange(m_rule, {})) {
            m_ownLines.carryTable();
            m_reading.setRule(rule->first, rule->second);
        }
    }

    void readHashLine(std::string_view line)
    {
        const std::string_view tag = wordsOf(line, 1)[0];
        if (tag == "#R")
            m_rule = {stringOf(line.substr(2)), m_lines.number()};
        else if (tag == "#G")
            m_reading.setGeneration(line.substr(2));
        else if (tag.starts_with("#FRAME"))
            m_reading.noteDropped(Tr::tr("the frames of its timeline"));
        else
            m_ownLines.read(m_lines.text());
    }

    Node readLeaf(std::string_view line)
    {
        Node leaf{3, {}, 0, m_leafCells};
        Point at;
        for (const char symbol : line) {
            if (symbol != '$' && symbol != '.' && symbol != '*')
                m_lines.fail(Tr::tr("unknown symbol “%1”").arg(excerpt(stringOf({&symbol, 1}))));
            if (symbol == '*' && (at.x > 7 || at.y > 7))
                m_lines.fail(Tr::tr("a leaf is larger than 8×8"));
            leaf.bitmap |= symbol == '*' ? std::uint64_t{1} << (at.y * 8 + at.x) : 0;
            at = symbol == '$' ? Point{0, at.y + 1} : at + Point{1, 0};
        }
        leaf.population = countBits(leaf.bitmap);
        m_leafCells += leaf.population;
        return leaf;
    }

    Node readBranch(std::string_view line)
    {
        constexpr Coord highestLevel = 4096;
        const auto words = wordsOf(line, 6);
        const auto number = [&](int i) {
            const auto value = words.size() == 5 ? parseCoord(words[i], m_lines.number()) : std::nullopt;
            if (!value || *value < 0 || (i == 0 && (*value < 1 || *value > highestLevel)))
                m_lines.fail(Tr::tr("a node is a level and four children"));
            return static_cast<std::size_t>(*value);
        };
        Node node{static_cast<int>(number(0)), {}, 0, m_leafCells};
        for (int i = 0; i < 4; ++i) {
            const std::size_t part = number(i + 1);
            if (node.level == 1) {
                node.parts[i] = m_reading.cellOfState(part);
                m_leafCells += node.parts[i] ? 1 : 0;
                node.population += node.parts[i] ? 1 : 0;
                continue;
            }
            if (part >= m_nodes.size())
                m_lines.fail(Tr::tr("node %1 is used before it is defined").arg(part));
            if (part && m_nodes[part].level != node.level - 1)
                m_lines.fail(Tr::tr("child node %1 has the wrong size").arg(part));
            node.parts[i] = part;
            if (node.level <= blockShift)
                node.population += m_nodes[part].population;
        }
        return node;
    }

    /// Draws the part of a small node, placed at `corner`, that falls in the block.
    void draw(std::uint32_t index, Point corner, BlockDraft &draft) const
    {
        const Node &node = m_nodes[index];
        std::size_t color = node.firstColor;
        const auto put = [&](Point p, Cell cell) {
            if (m_colors)
                cell = makeCell(m_colors->at(color++), stateOf(cell));
            if (Rect{0, 0, blockSide, blockSide}.contains(p))
                draft.set(p.y, Row{1} << p.x, cell);
        };
        forEachBit(node.bitmap, [&](int bit) { put(corner + Point{bit % 8, bit / 8}, plainCell); });
        for (int i = 0; i < 4; ++i) {
            if (node.parts[i] && node.level == 1)
                put(corner + childOffset(1, i), node.parts[i]);
            else if (node.parts[i])
                draw(node.parts[i], corner + childOffset(node.level, i), draft);
        }
    }

    NodePtr build(std::uint32_t index)
    {
        if (!index)
            return nullptr;
        if (const auto known = m_built.find(index); known != m_built.end())
            return known->second;
        const Node &node = m_nodes[index];
        if (node.level > blockShift)
            return m_built[index] = makeNode({build(node.parts[0]), build(node.parts[1]),
                                              build(node.parts[2]), build(node.parts[3])});
        BlockDraft draft;
        draw(index, {}, draft);
        return m_built[index] = draft.finish();
    }

    /// One quadrant of the universe; its cells lie at its inner corner.
    NodePtr buildQuadrant(int quadrant)
    {
        const int inner = 3 - quadrant;
        const Node &root = m_nodes.back();
        NodePtr node;
        if (root.level <= blockShift) {
            BlockDraft draft;
            const Coord half = Coord{1} << (root.level - 1);
            draw(m_nodes.size() - 1, childOffset(blockShift + 1, inner) - Point{half, half}, draft);
            node = draft.finish();
        } else {
            std::uint32_t index = root.parts[quadrant];
            while (index && m_nodes[index].level >= rootLevel) {
                auto outer = m_nodes[index].parts;
                index = std::exchange(outer[inner], 0);
                if (outer != decltype(outer){})
                    throw Failure(ErrorKind::Limit, Tr::tr("a coordinate is too large: the limit is 2^62"));
            }
            node = build(index);
        }
        while (node && node->level < rootLevel - 1) {
            Quad children;
            children[inner] = node;
            node = makeNode(children);
        }
        if (node && quadrant % 2 == 0 && node->bounds.x == 0)
            throw Failure(ErrorKind::Limit, Tr::tr("a coordinate is too large: the limit is 2^62"));
        return node;
    }

    NodePtr buildRoot()
    {
        return m_nodes.size() == 1
                   ? nullptr
                   : makeNode({buildQuadrant(0), buildQuadrant(1), buildQuadrant(2), buildQuadrant(3)});
    }

    Reading &m_reading;
    Lines &m_lines;
    OwnLinesReader m_ownLines;
    std::optional<std::pair<QString, qint64>> m_rule; ///< With its line.

    std::vector<Node> m_nodes{Node{}};
    std::size_t m_leafCells = 0;
    std::optional<StoredColors> m_colors;
    std::unordered_map<std::uint32_t, NodePtr> m_built;
};

} // namespace

void readMacrocell(Reading &reading)
{
    MacrocellReader(reading).read();
}

} // namespace rainbow
