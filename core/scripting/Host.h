#pragma once

#include "core/export/Recording.h"
#include "core/formats/FormatTable.h"
#include "core/formats/PatternFile.h"
#include "core/formats/rules/RuleSearch.h"
#include "core/render/Camera.h"

namespace rainbow::script {

/// One world of a script, as the host sees it.
struct LayerState {
    int id =
        0; ///< g.new and g.open give a layer a new one, unless the script made the world that they replace.
    PatternFile file;
    World start{}; ///< What g.reset goes back to.
    Rect selection{};
    QString name{};
    QString path{};
    /// The worlds that the script has run on from; without the first, if they were too many to keep.
    std::shared_ptr<const EditHistory> runs{};
    Generation reached = 0; ///< Where the last of those runs ended.
};

struct Layout {
    std::vector<LayerState> layers;
    int current = 0;
    std::vector<int> deleted{};     ///< The ids of the layers that the script has deleted.
    std::vector<LayerState> left{}; ///< The host's worlds that g.new or g.open has left, as they were then.
};

struct Question {
    enum class Kind { Text, Note, Warning, SaveChanges, OpenFile, SaveFile, Folder, Replace, Choice, Help };

    Kind kind;
    QString text; ///< Of Help, the page's path; `proposal` is then the place in it.
    QString title{};
    QString proposal{};
    bool mayCancel = true;
    QStringList patterns{};
    QStringList choices{}; ///< The buttons of a Choice.
};

/// What a script runs in: a window, or the command line. It is called off the window's thread, one call at a
/// time, and may throw Failure.
class Host
{
public:
    virtual ~Host() = default;

    virtual Layout begin() = 0;
    /// Often while the script runs, and when it ends.
    virtual void show(const Layout &layout) = 0;
    /// For the status line.
    virtual void say(const QString &message) = 0;
    virtual void print(const QString &line) = 0;
    /// Nothing if it is cancelled. To SaveChanges, "yes" or "no".
    virtual std::optional<QString> ask(const Question &question) = 0;

    // Those that follow are as they are with no window.
    virtual Camera camera();
    virtual void setCamera(const Camera &camera) { m_camera = camera; }
    virtual QString clipboard() { return m_clipboard; }
    virtual void setClipboard(const QString &text) { m_clipboard = text; }
    virtual int drawingState() { return m_drawingState; }
    virtual void setDrawingState(int state) { m_drawingState = state; }
    /// From the first call until stopListening(), the canvas's events wait for the script. Empty if none
    /// does.
    virtual QString nextEvent() { return {}; }
    virtual void stopListening() {}
    virtual void handleEvent(const QString &) {}
    virtual std::optional<Point> pointer() { return {}; }

    // For a host that cannot ask, and so guards the files that the script has read. It refuses by throwing.
    /// `opened` is null unless the file has become a layer's world.
    virtual void noteRead(const QString &, const PatternFile * /*opened*/) {}
    virtual void noteWritten(const QString &) {}
    /// The format is the one in which the whole layer will be written, if it will.
    virtual void checkWriting(const QString &, std::optional<Format>) {}
    virtual void checkAnimation(const QString &, const Recording &) {}
    /// Whether frames may be written over files that are not ours.
    virtual bool isForced() const { return false; }

private:
    std::optional<Camera> m_camera;
    QString m_clipboard;
    int m_drawingState = 1;
};

inline Camera Host::camera()
{
    return m_camera.value_or(Camera::fitting(Rect::centered(100, 75), {800, 600}, false));
}

} // namespace rainbow::script
