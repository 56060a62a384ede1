#pragma once

#include "core/formats/PatternFile.h"
#include "core/formats/ViewerScript.h"
#include "core/simulation/WorkerHandle.h"
#include "ui/document/Origin.h"
#include "ui/document/PopulationHistory.h"
#include "ui/widgets/Jobs.h"

#include <QUndoStack>
#include <any>
#include <typeindex>

namespace rainbow {

class Document;

/// Which later document may take a document's tab. Any edit, save or export makes it Kept.
enum class Tenure {
    Kept,
    Browsing,    ///< The next library pattern or preset.
    Placeholder, ///< Any.
};

/// How a document begins.
struct Opening {
    Origin origin{};
    QString title{}; ///< For want of a file or a name.

    std::optional<Camera> camera{};
    int cellPixels = 0; ///< If there is no camera: the zoom, or 0 to fit the pattern.
    Tenure tenure = Tenure::Kept;
    bool runs = false;
    bool isUnsaved = false;
    bool staysBehind = false; ///< Its tab does not become the current one.
    std::shared_ptr<const Lineage> lineage{};
    EngineMaker makeEngine{};
    std::function<void(Document &)> prepare{}; ///< Called before it is shown.
};

/// The life of one world: its file, undo stack, timeline, camera, selection and look. It is never refilled;
/// another world is another Document.
class Document : public QObject
{
    Q_OBJECT

public:
    enum class DiskState { Same, Changed, Gone };
    /// What Save would write, and what markSaved() needs to know of it.
    struct Contents {
        PatternFile file;
        quint64 revision = 0;
    };
    struct Remark {
        QString text;
        bool isFailure = false;
    };

    Document(const PatternFile &file, const Opening &opening);

    WorkerHandle &worker() { return m_worker; }
    const Status &status() const { return m_worker.status(); }
    /// Their outcomes reach this document or nothing.
    Jobs &jobs() { return m_jobs; }
    const PopulationHistory &population() const { return m_population; }
    /// Whatever a feature remembers about this document: one default-constructed value of each type.
    template <class State>
    State &state()
    {
        return *std::any_cast<State>(&m_states.try_emplace(typeid(State), State()).first->second);
    }

    // Its file
    const Origin &origin() const { return m_origin; }
    QString displayName() const;
    /// For want of a file or a name.
    void setTitle(const QString &title);
    Contents contentsOf(const Scene &scene) const
    {
        return {{scene.world, m_notes, appearance()}, scene.revision};
    }
    void markSaved(const Origin &origin, const Contents &contents);
    /// Whether closing it would lose something. Running on does not count, since that can be done again;
    /// going
    /// back to before what was saved does.
    bool isModified() const;
    DiskState diskState() const { return m_diskState; }
    void setDiskState(DiskState state);

    // Its tab
    Tenure tenure() const { return m_tenure; }
    void keep();
    bool isShown() const { return m_isShown; }
    void setShown(bool isShown);
    void comeForward() { emit attentionWanted(); }

    // Edits and undo
    void edit(const Edit &edit, const std::function<void()> &succeeded = {});
    /// The selection follows only if the edit is allowed, and undo takes it back.
    void editAndSelect(Edit edit, const Rect &selection);
    bool hasEditsUnderWay() const { return m_editsUnderWay > 0; }
    quint64 revision() const { return m_revision; }
    quint64 newStroke() { return ++m_lastStroke; }
    const QUndoStack &undoStack() const { return m_undoStack; }
    void undo();
    void redo();
    std::size_t undoBytes() const;
    void limitUndo(std::size_t bytes);

    const Rect &selection() const { return m_selection; }
    void setSelection(const Rect &selection);
    /// Calls `use` with the selection as it will be after any move or undo that is still under way.
    void withSelection(const std::function<void(const Rect &)> &use);

    const Notes &notes() const { return m_notes; }
    void setNotes(const Notes &notes);
    /// Those of its comments, unless they are hidden.
    const std::vector<Label> &labels();
    const Palette &palette() const { return m_palette; }
    void setPalette(const Palette &palette);
    /// In the undo step of that stroke, if it is the latest.
    void setPaletteInStroke(const Palette &palette, quint64 stroke);
    Painting painting() const { return m_painting; }
    void setPainting(Painting painting) { m_painting = painting; }
    const Look &look() const { return m_look; }
    void setLook(const Look &look);
    /// Only what its file stated or the user chose, so that a plain pattern stays plain.
    Appearance appearance() const;
    /// None until it is first shown, unless it was opened with one.
    const std::optional<Camera> &camera() const { return m_camera; }
    void setCamera(const Camera &camera);
    int firstCellPixels() const { return m_firstCellPixels; }
    const Speed &speed() const { return m_speed; }
    void setSpeed(const Speed &speed);
    const Resources &resources() const { return m_resources; }
    void setAllowance(const Allowance &allowance);

    /// Tells the user something, without stopping them; if it is hidden, once it is shown.
    void remark(const QString &message) { say({message}); }
    void say(const Remark &remark);

signals:
    void statusChanged();
    void tallied();
    /// Its name, its file, its tenure, or whether it is modified.
    void titleChanged();
    void undoChanged();
    void editsFinished();
    void paletteChanged();
    void lookChanged();
    void selectionChanged();
    void speedChanged();
    void shownChanged();
    void attentionWanted();
    /// Whatever the user has half done must now take effect.
    void finishing();
    void remarked(const rainbow::Document::Remark &remark);

private:
    struct Saved {
        std::optional<quint64> revision;
        Notes notes;
        Palette palette;
        Generation generation = 0;
    };
    struct SelectionMove {
        quint64 stroke;
        Rect before;
        Rect after;
    };

    void record(const Change &change);
    void restore(const Moment &moment);
    void addTallies(const std::vector<Tally> &tallies);
    void select(const Rect &selection);
    void sendView();

    WorkerHandle m_worker;
    Jobs m_jobs{Jobs::Order::Together};
    QUndoStack m_undoStack;
    PopulationHistory m_population;
    std::map<std::type_index, std::any> m_states;

    Origin m_origin;
    QString m_title;
    DiskState m_diskState = DiskState::Same;
    Tenure m_tenure;
    bool m_isShown = false;
    std::optional<Remark> m_unseenRemark;

    quint64 m_revision = 0;
    Generation m_generation; ///< As of the last change, and so not during a run.
    quint64 m_lastStroke = 0;
    int m_editsUnderWay = 0;
    Rect m_selection;
    std::optional<SelectionMove> m_selectionMove;

    Notes m_notes;
    QStringList m_labelledComments; ///< From which m_labels were read.
    std::vector<Label> m_labels;
    Appearance m_stated;
    Palette m_palette;
    Saved m_saved;
    Painting m_painting = Painting::Patches;
    Look m_look;
    std::optional<Camera> m_camera;
    int m_firstCellPixels;
    Speed m_speed;
    Resources m_resources;
};

/// What a document has until its file or its user says otherwise.
Palette defaultPalette();

} // namespace rainbow
