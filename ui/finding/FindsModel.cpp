#include "ui/finding/FindsModel.h"

#include "core/library/Library.h"
#include "core/model/ValueText.h"
#include "core/render/Shot.h"
#include "ui/widgets/CardDelegate.h"

namespace rainbow {
namespace {

QString namesOf(const QStringList &codes, const Rule &rule)
{
    QStringList names;
    for (qsizetype i = 0; i < codes.size(); i += codes.count(codes[i])) {
        const LibraryEntry *entry = libraryEntryFor(codes[i], rule);
        const QString name = entry ? Tr::data(entry->name) : codes[i];
        names << (codes.count(codes[i]) > 1 ? QString("%1 × %2").arg(codes.count(codes[i])).arg(name) : name);
    }
    return names.isEmpty() ? Tr::tr("Nothing") : names.join(", ");
}

} // namespace

Find Find::of(finding::Answer answer, finding::Kind kind, const Palette &palette, Color background)
{
    using finding::Kind;
    World &world = answer.world;
    // A parent and a still life have taken their colours from what was drawn.
    if (kind != Kind::Parent && kind != Kind::Still && world.inheritance != Inheritance::None)
        world.cells = painted(world.cells, kind == Kind::Collision ? Painting::Objects : Painting::Gradient,
                              palette, 1);
    const Rect box = world.cells.bounds();
    Find find{answer, Tr::tr("Population %1").arg(grouped(world.cells.population())),
              QString("%1×%2").arg(box.width).arg(box.height)};
    World shown = world;
    if (kind == Kind::Collision) {
        find.title = namesOf(answer.productCodes, world.rule);
        find.detail = Tr::tr("By generation %1").arg(grouped(answer.generations));
        shown.cells = painted(answer.product, Painting::Gradient, palette, 1);
    } else if (const LibraryEntry *entry = libraryEntryFor(answer.apgcode, world.rule)) {
        find.detail = Tr::data(entry->name) + ", " + find.detail;
    }
    find.picture = thumbnail(shown, {144, 144}, {background});
    return find;
}

void FindsModel::clear()
{
    update(false, [this] { m_finds.clear(); });
}

void FindsModel::keepOnly(const Find &find)
{
    update(rows() == 1, [&] { m_finds = {find}; });
}

int FindsModel::add(const Find &find)
{
    // Single objects come first, and a collision that leaves nothing after them.
    const auto objectsIn = [](const Find &each) {
        return each.answer.productCodes.isEmpty() ? 1.5
                                                  : static_cast<double>(each.answer.productCodes.size());
    };
    const auto place = std::ranges::upper_bound(m_finds, objectsIn(find), {}, objectsIn);
    const auto row = static_cast<int>(place - m_finds.begin());
    beginInsertRows({}, row, row);
    m_finds.insert(place, find);
    endInsertRows();
    return row;
}

QVariant FindsModel::value(int row, int, int role) const
{
    const Find &find = m_finds[row];
    if (role == Qt::DisplayRole)
        return find.title;
    if (role == CardDelegate::DetailRole)
        return find.detail;
    return role == Qt::DecorationRole ? QVariant(find.picture) : QVariant();
}

} // namespace rainbow
