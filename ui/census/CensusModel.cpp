#include "ui/census/CensusModel.h"
#include "core/formats/Apgcode.h"
#include "core/model/pattern/PatternEdits.h"

#include "core/analysis/Identify.h"
#include "core/library/Library.h"
#include "core/model/ValueText.h"
#include "core/model/pattern/PatternBuilder.h"
#include "core/render/Shot.h"
#include "ui/widgets/CardDelegate.h"

namespace rainbow {

std::vector<CensusModel::Kind> CensusModel::kindsOf(const Census &census, const Rule &rule, Color background)
{
    std::map<QString, Kind> byCode;
    for (const CensusObject &object : census.objects) {
        // Those too large for an apgcode are told apart by their cells as they lie.
        const QString key = object.apgcode.isEmpty()
                                ? object.code() + '_' + apgcodeBody(patternOf(object.cells))
                                : object.apgcode;
        byCode[key].objects.push_back(object);
    }
    std::vector<Kind> kinds;
    for (auto &[code, kind] : byCode) {
        const LibraryEntry *entry = libraryEntryFor(code, rule);
        const CensusObject &first = kind.objects.front();

        kind.name = entry ? Tr::data(entry->name) : code;
        if (first.apgcode.isEmpty())
            kind.name = Tr::tr("Large object, %1×%2, of %3 cells")
                            .arg(first.place.width)
                            .arg(first.place.height)
                            .arg(grouped(first.cells.size()));
        kind.picture = pictureOf(patternOf(first.cells), first.cycle, rule, {80, 80}, background);
        kinds.push_back(std::move(kind));
    }
    std::ranges::stable_sort(kinds, std::greater(), [](const Kind &kind) { return kind.objects.size(); });
    return kinds;
}

QImage CensusModel::pictureOf(const Pattern &cells, const Cycle &cycle, const Rule &rule, QSize size,
                              Color background)
{
    const Color still = cycle.period > 1 ? 0xffb02e : 0x2fb8ff;
    return thumbnail({recolored(cells, cycle.moves() ? 0xff4d6d : still), orThrow(rule.withGrid({}))}, size,
                     {background});
}

void CensusModel::setKinds(const std::vector<Kind> &kinds)
{
    update(false, [&] { m_kinds = kinds; });
}

const CensusObject &CensusModel::visitNext(int row)
{
    Kind &kind = m_kinds.at(row);
    return kind.objects[kind.visits++ % kind.objects.size()];
}

QVariant CensusModel::value(int row, int, int role) const
{
    const Kind &kind = m_kinds[row];
    const Cycle &cycle = kind.objects.front().cycle;
    if (role == Qt::DisplayRole)
        return QString("%1 × %2").arg(grouped(kind.objects.size()), kind.name);
    if (role == CardDelegate::DetailRole && cycle.moves())
        return speedOf(cycle);
    if (role == CardDelegate::DetailRole)
        return cycle.period > 1 ? Tr::tr("Period %1").arg(cycle.period) : Tr::tr("Still life");
    if (role == Qt::ToolTipRole)
        return kind.objects.front().apgcode;
    return role == Qt::DecorationRole ? QVariant(kind.picture) : QVariant();
}

} // namespace rainbow
