#include "ui/search/Finds.h"

#include "core/analysis/Identify.h"
#include "core/analysis/search/NamedSoup.h"
#include "core/formats/Formats.h"
#include "core/model/Painting.h"
#include "core/model/pattern/PatternBuilder.h"

namespace rainbow {
namespace {

void showObject(const Workspace &workspace, Document &document, const Identity &identity, const QString &code)
{
    const std::vector<CensusObject> objects = identity.census.value_or(Census{}).objects;
    const auto object = std::ranges::find(objects, code, &CensusObject::code);
    if (object == objects.end()) {
        document.remark(describe(identity));
        return;
    }
    document.worker().seek(identity.censusGeneration);
    document.setSelection(object->place);
    if (workspace.current.is(document)) {
        Navigator &navigator = workspace.canvas().navigator();
        navigator.flyTo(object->place, navigator.zoomFor(object->place.grown(24)));
    }
    document.remark(
        Tr::tr("The object is selected. Explore > Show Ancestors traces it back to the soup's first cells."));
}

} // namespace

void openFoundObject(const Workspace &workspace, const Rule &rule, const QString &apgcode,
                     const QString &name)
{
    workspace.opener.openFrom([=, palette = workspace.current->palette()](Task *) {
        const Pattern cells = orThrow(readPattern(apgcode.toLatin1(), {rule})).world.cells;
        return PatternFile{{painted(cells, Painting::Gradient, palette, 1), rule},
                           {name.left(80), {}, {apgcode}}};
    });
}

void openFoundSoup(const Workspace &workspace, const search::Recipe &recipe, quint64 number,
                   const QString &code)
{
    const World world{painted(patternOf(search::Soups(recipe).cellsOf(number)), Painting::Patches,
                              workspace.current->palette(), 1),
                      recipe.rule};
    Document &document = workspace.tabs.open({world, {recipe.nameOfSoup(number), {}, {}}}, {});
    if (code.isEmpty())
        return;
    document.jobs().run(
        Tr::tr("Identifying…"),
        [world, resources = document.resources()](Task *task) {
            return orThrow(identify(world, task, resources));
        },
        [workspace, &document, code](const Result<Identity> &identity) {
            if (identity && document.revision() == 0)
                showObject(workspace, document, *identity, code);
        });
}

void openNamedSoup(const Workspace &workspace, const QString &name, const search::Recipe &usual)
{
    PatternFile soup = search::namedSoup(name, usual);
    soup.world.cells = painted(soup.world.cells, Painting::Patches, workspace.current->palette(), 1);
    workspace.tabs.open(soup, {});
}

} // namespace rainbow
