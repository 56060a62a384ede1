#include "core/model/Palette.h"

#include "core/base/DataFile.h"
#include "core/model/ValueText.h"

#include <QJsonObject>

namespace rainbow {

const std::vector<Palette> &Palette::builtIn()
{
    static const std::vector<Palette> palettes = [] {
        std::vector<Palette> loaded;
        for (const auto value : bundledArray("palettes.json")) {
            const QJsonObject entry = value.toObject();
            loaded.push_back({entry["id"].toString(), fromList(entry["colors"].toString()).value().swatches});
        }
        return loaded;
    }();
    return palettes;
}

std::optional<Palette> Palette::named(const QString &name)
{
    const auto found = std::ranges::find(builtIn(), name.toLower(), &Palette::name);
    return found == builtIn().end() ? std::nullopt : std::optional(*found);
}

std::optional<Palette> Palette::fromList(const QString &list)
{
    if (list.count(',') >= qsizetype{maxSwatches})
        return {};
    Palette palette;
    for (const QString &item : list.split(',')) {
        const std::optional<Color> color = parseColor(item.section('*', 0, 0));
        const int weight = item.contains('*') ? item.section('*', 1).toInt() : 1;
        if (!color || weight < 1 || weight > Swatch::maxWeight)
            return {};
        palette.swatches.push_back({*color, weight});
    }
    return palette;
}

QString Palette::toList() const
{
    QStringList items;
    for (const Swatch swatch : swatches)
        items << colorName(swatch.color).mid(1) +
                     (swatch.weight > 1 ? '*' + QString::number(swatch.weight) : "");
    return items.join(',');
}

Color Palette::pick(std::uint64_t random) const
{
    std::uint64_t total = 0;
    for (const Swatch swatch : swatches)
        total += swatch.weight;
    const std::uint64_t ticket = ((random >> 32) * total) >> 32;
    // Counted without a branch, which the processor could never predict.
    std::size_t index = 0;
    std::uint64_t passed = 0;
    for (const Swatch swatch : swatches) {
        passed += swatch.weight;
        index += passed <= ticket ? 1 : 0;
    }
    return index < swatches.size() ? swatches[index].color : white;
}

Color Palette::along(std::uint64_t position) const
{
    const auto at = [this](std::uint64_t index) { return swatches[index % swatches.size()].color; };
    return swatches.empty() ? white : blend(at(position / 256), at(position / 256 + 1), position % 256);
}

} // namespace rainbow
