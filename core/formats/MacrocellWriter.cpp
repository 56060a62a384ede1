#include "core/formats/Macrocell.h"

#include "core/formats/OwnLines.h"
#include "core/formats/io/Compression.h"
#include "core/model/pattern/PatternEdits.h"

#include <QHash>

namespace rainbow {
namespace {

class MacrocellWriter
{
public:
    MacrocellWriter(const World &world, TextOutput &output)
        : m_output(output), m_leafLevel(world.rule.states() > 2 ? 1 : 3),
          m_keepsColors(!world.cells.uniformColor())
    {
        const Pattern cells = shifted(world.cells, {0, -1});
        if (cells.isEmpty())
            return;
        // The smallest centred square that holds it all.
        Quad root = cells.root()->children;
        int level = rootLevel;
        for (; level > blockShift + 1 &&
               Rect::centered(Coord{1} << (level - 1), Coord{1} << (level - 1)).contains(cells.bounds());
             --level) {
            for (int i = 0; i < 4; ++i)
                root[i] = root[i] ? root[i]->children[3 - i] : nullptr;
        }
        addBranch(level, [&](int i) { return add(root[i]); });
        if (!m_keepsColors && !cells.isColorless())
            m_colors.append(*cells.uniformColor());
        m_colors.checksum = crc32Of(m_text);
    }

    const QByteArray &text() const { return m_text; }
    const StoredColors &colors() const { return m_colors; }

private:
    using Square = std::array<Cell, blockArea>;

    /// Leaves that differ only in colour are separate nodes.
    int addLine(const QByteArray &line, const StoredColors &colors = {})
    {
        int &number = m_numbers[line + '\n' + colors.bytes];
        if (!number) {
            number = m_numbers.size();
            m_text += line + '\n';
            m_colors.bytes += colors.bytes;
        }
        return number;
    }

    template <class AddChild>
    int addBranch(int level, AddChild addChild)
    {
        const std::array<int, 4> children{addChild(0), addChild(1), addChild(2), addChild(3)};
        if (children == std::array<int, 4>{})
            return 0;
        QByteArray line = QByteArray::number(level);
        for (const int child : children)
            line += ' ' + QByteArray::number(child);
        return addLine(line);
    }

    int addLeaf(const Square &square, Point corner)
    {
        const int side = 1 << m_leafLevel;
        QByteArray line = m_leafLevel == 1 ? "1" : "";
        StoredColors colors;
        qsizetype used = 0;
        for (int y = 0; y < side; ++y) {
            const qsizetype rowStart = line.size();
            for (int x = 0; x < side; ++x) {
                const Cell cell = square[(corner.y + y) * blockSide + corner.x + x];
                if (m_leafLevel == 1)
                    line += ' ' + QByteArray::number(stateOf(cell));
                else if (cell)
                    line.append(rowStart + x - line.size(), '.').append('*');
                if (cell && m_keepsColors)
                    colors.append(colorOf(cell));
                used = cell ? line.size() : used;
            }
            line += m_leafLevel == 1 ? "" : "$";
        }
        return used ? addLine(m_leafLevel == 1 ? line : line.left(used + 1), colors) : 0;
    }

    int addPart(const Square &square, Point corner, int level)
    {
        if (level == m_leafLevel)
            return addLeaf(square, corner);
        return addBranch(level,
                         [&](int i) { return addPart(square, corner + childOffset(level, i), level - 1); });
    }

    int addBlock(const Block &block)
    {
        Square square{};
        block.forEachCell([&](int x, int y, Cell cell) { square[y * blockSide + x] = cell; });
        m_output.countCells(static_cast<int>(block.population));
        return addPart(square, {}, blockShift);
    }

    int add(const NodePtr &node)
    {
        if (!node)
            return 0;
        if (const int known = m_known.value(node.get()))
            return known;
        const int number = node->level == blockShift
                               ? addBlock(asBlock(node))
                               : addBranch(node->level, [&](int i) { return add(node->children[i]); });
        return m_known[node.get()] = number;
    }

    TextOutput &m_output;
    int m_leafLevel;
    bool m_keepsColors;
    QByteArray m_text;
    StoredColors m_colors;
    QHash<QByteArray, int> m_numbers;
    QHash<const PatternNode *, int> m_known;
};

} // namespace

void writeMacrocell(const PatternFile &file, TextOutput &output)
{
    const MacrocellWriter nodes(file.world, output);
    output << "[M2] (Rainbow Life)\n#R " << file.world.rule.toFileString() << "\n";
    if (file.world.generation)
        output << "#G " << file.world.generation << "\n";
    writeOwnLines(file, nodes.colors(), file.world.rule.law().source(), output);
    output << viewOf(nodes.text());
}

} // namespace rainbow
