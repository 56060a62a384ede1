#include "ui/palettes/LookActions.h"

#include "core/ancestry/LookOfRun.h"
#include "ui/widgets/Forms.h"
#include "ui/widgets/Gallery.h"
#include "ui/widgets/Prompts.h"

#include <QPushButton>

#include <mutex>

namespace rainbow {
namespace {

/// The cells of the view, as large as they fit; but not so small that their shapes are lost.
Camera cameraForTile(const Camera &view, const Pattern &cells)
{
    constexpr int shapelyPixels = 4;
    const Rect seen = view.visibleCells().intersected(cells.bounds().grown(4));
    const Rect area = cells.isEmpty() || seen.isEmpty() ? view.visibleCells() : seen;
    Camera camera = view;
    camera.resize(Gallery::pictureSize);
    const int fitting = Camera::zoomToFit(area, camera.size(), view.isStaggered()).level();
    const int least =
        view.zoom().shift ? fitting : Zoom{std::min(view.zoom().pixels, shapelyPixels), 0}.level();
    camera.zoomAbout({}, Zoom::atLevel(std::max(fitting, least)));
    camera.centerOn(area);
    return camera;
}

bool isBuiltInName(const QString &name)
{
    return std::ranges::any_of(allLooks(), [&](const NamedLook &look) {
        return look.isBuiltIn() &&
               QStringList{look.name, Tr::data(look.name)}.contains(name, Qt::CaseInsensitive);
    });
}

/// It is worked out for the first tile that needs it.
class SharedExposure
{
public:
    explicit SharedExposure(Scene scene) : m_scene(std::move(scene)) {}

    const Pattern &get(Task *task)
    {
        std::call_once(m_isMade, [&] {
            constexpr double seconds = 10;
            m_places = attempt([&] {
                           return exposureOf(*m_scene.history, m_scene.world.generation,
                                             m_scene.past.resources, task, TimeLimit(seconds));
                       }).value_or(Pattern());
        });
        return m_places;
    }

private:
    Scene m_scene;
    std::once_flag m_isMade;
    Pattern m_places;
};

} // namespace

LookActions::LookActions(const Workspace &workspace)
    : gallery(
          workspace.actions.add("looks", Tr::tr("Looks…"), "Ctrl+Shift+K", this, &LookActions::showGallery)),
      exposure(workspace.actions.addToggle("long-exposure", Tr::tr("Long Exposure"), "Shift+X", this,
                                           &LookActions::setExposed)),
      save(workspace.actions.add("save-look", Tr::tr("Save This Look As…"), {}, this,
                                 &LookActions::askToSave)),
      m_workspace(workspace)
{
    connect(&workspace.current, &CurrentDocument::lookChanged, this,
            [this] { exposure->setChecked(m_workspace.current->look().exposure > 0); });
}

void LookActions::setExposed(bool isExposed)
{
    Look look = m_workspace.current->look();
    look.exposure = isExposed ? Appearance::usualExposure : 0;
    m_workspace.current->setLook(look);
}

void LookActions::showGallery()
{
    Document &document = *m_workspace.current;
    document.worker().requestScene(
        this, [this, &document, view = m_workspace.canvas().camera()](const Scene &scene) {
            if (m_workspace.current.is(document))
                openGallery(document, scene, view);
        });
}

void LookActions::openGallery(Document &document, const Scene &scene, const Camera &view)
{
    const std::vector<NamedLook> looks = allLooks();
    const auto exposed = std::make_shared<SharedExposure>(scene);
    std::vector<Gallery::Tile> tiles;
    QStringList ownNames;
    for (const NamedLook &named : looks) {
        Look look = document.look().with(named.appearance);
        look.showsGrid = false;
        const auto picture = [past = scene.past, exposed, view, look](Task *task) {
            return pictureInLook(past, look.exposure > 0 ? exposed->get(task) : Pattern(),
                                 cameraForTile(view, past.present().cells), look, task);
        };
        if (named.isBuiltIn()) {
            tiles.push_back({Tr::data(named.name), Tr::data(named.description), picture});
        } else {
            tiles.push_back({named.name, Tr::tr("Your own look."), picture});
            ownNames << named.name;
        }
    }

    auto *dialog = new Gallery(Tr::tr("Looks"), tiles, {}, &m_workspace.window);
    const auto inUse = std::ranges::find(looks, document.look(), [&document](const NamedLook &named) {
        return document.look().with(named.appearance);
    });
    if (inUse != looks.end())
        dialog->mark(static_cast<int>(inUse - looks.begin()));
    const auto button = [&](const QString &text, const std::function<void()> &act) {
        auto *made = new QPushButton(text);
        made->setAutoDefault(false);
        connect(made, &QPushButton::clicked, dialog, &QDialog::reject);
        connect(made, &QPushButton::clicked, this, act);
        return made;
    };
    QPushButton *deleting =
        button(Tr::tr("Delete a Saved Look…"), [this, ownNames] { askToDelete(ownNames); });
    dialog->addFoot(rowOf({plainLabel("hint", Tr::tr("A look changes the picture, and never the cells.")),
                           deleting, button(save->text(), [this] { askToSave(); })}));
    deleting->setVisible(!ownNames.isEmpty());
    connect(dialog, &Gallery::chosen, &document, [&document, looks](std::size_t index) {
        document.setLook(document.look().with(looks.at(index).appearance));
    });
    present(dialog);
}

void LookActions::askToSave()
{
    askText(&m_workspace.window, plainTitle(save->text()), Tr::tr("Name"), {},
            [this, look = m_workspace.current->look()](const QString &typed) {
                const QString name = typed.simplified().left(80);
                if (name.isEmpty())
                    return Tr::tr("A look needs a name.");
                if (isBuiltInName(name))
                    return Tr::tr("A built-in look has that name.");
                if (isLookSaved(name))
                    ask(&m_workspace.window, Tr::tr("Replace the look “%1”?").arg(name), {},
                        {{Tr::tr("Cancel"), QMessageBox::RejectRole},
                         {Tr::tr("Replace"), QMessageBox::DestructiveRole,
                          [this, name, look] { saveAs(name, look); }}});
                else
                    saveAs(name, look);
                return QString();
            });
}

void LookActions::saveAs(const QString &name, const Look &look)
{
    if (const Result<> saved = saveLook(name, look))
        m_workspace.current->remark(Tr::tr("“%1” is now among the looks.").arg(name));
    else
        showProblem(&m_workspace.window, Tr::tr("The file could not be saved."), saved.error());
}

void LookActions::askToDelete(const QStringList &names)
{
    askChoice(&m_workspace.window, Tr::tr("Delete a Saved Look"), Tr::tr("This cannot be undone."), names,
              removeSavedLook);
}

} // namespace rainbow
