#include "core/analysis/search/NamedSoup.h"

#include "core/base/Tr.h"
#include "core/model/ValueText.h"
#include "core/model/pattern/PatternBuilder.h"
#include <QRegularExpression>
#include <QUrl>

namespace rainbow::search {
namespace {

SoupSymmetry symmetryInAddress(QString name)
{
    // Soups that were searched on a graphics card are the same, but are filed under G for C and H for D.
    if (name.startsWith('G'))
        name[0] = 'C';
    if (name.startsWith('H'))
        name[0] = 'D';
    const std::optional<SoupSymmetry> symmetry = SoupSymmetry::named(name);
    if (!symmetry)
        throw Failure(Tr::tr("Rainbow Life does not build soups of the symmetry “%1”").arg(excerpt(name)));
    return *symmetry;
}

Recipe recipeOfSoup(const QString &text, Recipe recipe)
{
    static const QRegularExpression address(R"(\bhashsoup/([^/]+)/([^/]+)(?:/([^/?#]+))?)");
    const QRegularExpressionMatch match = address.match(text);
    recipe.root = text;
    if (!match.hasMatch())
        return recipe;
    const auto part = [&](int index) { return QUrl::fromPercentEncoding(match.captured(index).toUtf8()); };
    return {part(3).isEmpty() ? recipe.rule : orThrow(Rule::parse(part(3))), symmetryInAddress(part(1)),
            part(2)};
}

} // namespace

PatternFile namedSoup(const QString &text, const Recipe &usual)
{
    const Recipe recipe = recipeOfSoup(text.trimmed(), usual);
    if (recipe.root.isEmpty())
        throw Failure(Tr::tr("give a soup's name"));
    const Pattern cells = patternOf(Soups(recipe).cellsOfRoot());
    return {{cells, orThrow(recipe.rule.withGrid({}))}, {recipe.root, {}, {}}};
}

} // namespace rainbow::search
