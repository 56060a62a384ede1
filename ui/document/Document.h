#pragma once

#include "core/formats/PatternFile.h"
#include "core/formats/ViewerScript.h"
#include "core/simulation/WorkerHandle.h"
#include "ui/document/Origin.h"
#include "ui/document/Piece.h"
#include "ui/document/PopulationHistory.h"
#include "ui/jobs/Jobs.h"

#include <QUndoStack>
#include <any>
#include <typeindex>

namespace rainbow {

class Document;

/// Which later document may take a document's tab. Any edit, save or export makes it Kept.
enum class TabKind {
    Kept,
    Preview,     ///< The next library pattern or preset.
    Placeholder, ///< Any.
};

/// How a document begins.
struct Opening {
    Origin origin{};
    QString title{}; ///< For want of a file or a name.

    std::optional<Camera> camera{};
    int cellPixels = 0; ///< If there is no camera: the zoom, or 0 to fit the pattern.
    TabKind tabKind = TabKind::Kept;
    bool runs = false;
    bool isReproducible = false; ///< It needs no file, since the program can make it again.
    bool hasChanges = false;     ///< It already differs from its file.
    bool staysBehind = false;    ///< Its tab does not become the current one.
    MomentLoader
        load{}; ///< If it is set, the world that is given only stands in for the one that this reads.
    EngineMaker makeEngine{};
    std::function<void(Document &)> prepare{}; ///< Called before it is shown.
};

/// The life of one world: its file, undo stack, timeline, selection and look. It is never refilled;
/// another world is another Document.
class Document : public QObject
{
    Q_OBJECT

public:
    enum class DiskState { Same, Changed, Gone };
    /// Tells one state of the work from another. Running does not change it.
    struct Version {
        quint64 revision = 0;
        Notes notes;
        Appearance appearance;

        friend bool operator==(const Version &, const Version &) = default;
    };
    /// What Save would write, and what markSaved() needs to know of it.
    struct Contents {
        PatternFile file;
        quint64 revision = 0;
    };
    struct Remark {
        QString text;
        bool isFailure = false;
        bool isVerbatim = false; ///< The user's own words, which are not made into a sentence.
    };

    Document(const PatternFile &file, const Opening &opening);

    WorkerHandle &worker() { return m_worker; }
    const Status &status() const { return m_worker.status(); }
    /// The world after the last edit, undo or pause. It is always at hand, but lags behind a run.
    const Moment &moment() const { return m_moment; }
    /// Brings moment() up to the generation that a run has reached, if it can.
    void catchUp(const std::function<void()> &then);
    bool isLoaded() const { return m_isLoaded; }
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
    const QString &title() const { return m_title; }
    void setTitle(const QString &title);
    Contents contentsOf(const Moment &moment) const
    {
        return {{moment.world, m_notes, appearance(), moment.history}, moment.revision};
    }
    Version version() const { return {revision(), m_notes, appearance()}; }
    void markSaved(const Origin &origin, const Contents &contents);
    /// Whether it has work that it did not have when it was last in a file.
    bool hasChanges() const { return m_saved != version() && !isOnlySown(); }
    /// Whether it has work that is not in a file as that file now is. A later generation is not work.
    bool isModified() const;
    DiskState diskState() const { return m_diskState; }
    void setDiskState(DiskState state);

    // Its tab
    TabKind tabKind() const { return m_tabKind; }
    void keep();
    bool isShown() const { return m_isCurrent || m_isInSplit; }
    bool isCurrent() const { return m_isCurrent; }
    void setCurrent(bool isCurrent);
    /// While the canvas is split, it is shown whichever is current.
    void setInSplit(bool isInSplit);
    /// Whether fresh patches fall as it runs. Keeping its tab ends that.
    bool isSowing() const { return m_isSowing; }
    void setSowing(bool isSowing);
    void comeForward() { emit attentionWanted(); }

    // Edits and undo
    void edit(const Edit &edit, const std::function<void()> &succeeded = {});
    /// An edit that the user did not make. It does not keep the tab, and in a preview it is no work.
    void editUnasked(const Edit &edit) { submit(edit, {}); }
    /// The selection follows only if the edit is allowed, and undo takes it back.
    void editAndSelect(Edit edit, const Rect &selection);
    bool hasEditsUnderWay() const { return m_editsUnderWay > 0; }
    quint64 revision() const { return m_moment.revision; }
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

    const std::optional<Piece> &piece() const { return m_piece; }
    void setPiece(const std::optional<Piece> &piece);

    const Notes &notes() const { return m_notes; }
    void setNotes(const Notes &notes);
    /// Those of its comments, unless they are hidden.
    const std::vector<Label> &labels();
    const Palette &palette() const { return m_palette; }
    void setPalette(const Palette &palette);
    /// The cells take it too, in the same undo step, as edits::swapPalette() says.
    void swapPalette(const Palette &palette, std::optional<Painting> painting);
    /// In the undo step of that stroke, if it is the latest.
    void setPaletteInStroke(const Palette &palette, quint64 stroke);
    Painting painting() const { return m_painting; }
    void setPainting(Painting painting) { m_painting = painting; }
    const Look &look() const { return m_look; }
    /// An undo step, if it changes what a file holds.
    void setLook(const Look &look);
    void setLookInStroke(const Look &look, quint64 stroke);
    /// Only what its file stated or the user chose, so that a plain pattern stays plain.
    Appearance appearance() const;
    const Speed &speed() const { return m_speed; }
    void setSpeed(const Speed &speed);
    const Resources &resources() const { return m_resources; }
    void setAllowance(const Allowance &allowance);

    /// Tells the user something, without stopping them; if it is hidden, once it is shown.
    void remark(const QString &message) { say({message}); }
    void say(const Remark &remark);

signals:
    void statusChanged();
    /// Its cells may differ: an edit has been made or undone, or time has passed.
    void worldChanged();
    void tallied();
    void loaded();
    /// Its name, its file, the kind of its tab, or whether it is modified.
    void titleChanged();
    void undoChanged();
    void editsFinished();
    void paletteChanged();
    void lookChanged();
    void selectionChanged();
    void pieceChanged();
    void speedChanged();
    void shownChanged();
    void sowingChanged();
    /// The user is changing the world, so what was said about it may no longer hold.
    void editing();
    void attentionWanted();
    /// Whatever the user has half done must now take effect.
    void finishing();
    void remarked(const rainbow::Document::Remark &remark);

private:
    struct SelectionMove {
        quint64 stroke;
        Rect before;
        Rect after;
    };

    bool isOnlySown() const { return m_tabKind == TabKind::Preview && m_wasSown; }
    void submit(const Edit &edit, const std::function<void()> &succeeded);
    void followShown();
    void followWorker();
    void record(const Change &change);
    void restore(const Moment &moment);
    void takeLoaded(const Moment &moment);
    void showLook(const Look &look);
    void addTallies(const std::vector<Tally> &tallies);
    void select(const Rect &selection);

    Moment m_moment;
    std::pair<quint64, Generation> m_announced; ///< The revision and generation at the last worldChanged().
    bool m_isLoaded;
    WorkerHandle m_worker;
    Jobs m_jobs{Jobs::Order::Together};
    QUndoStack m_undoStack;
    PopulationHistory m_population;
    std::map<std::type_index, std::any> m_states;

    Origin m_origin;
    QString m_title;
    DiskState m_diskState = DiskState::Same;
    TabKind m_tabKind;
    bool m_isCurrent = false;
    bool m_isInSplit = false;
    bool m_isSowing = false;
    bool m_wasSown = false;
    std::optional<Remark> m_unseenRemark;

    quint64 m_lastStroke = 0;
    int m_editsUnderWay = 0;
    Rect m_selection;
    std::optional<SelectionMove> m_selectionMove;
    std::optional<Piece> m_piece;

    Notes m_notes;
    QStringList m_labelledComments; ///< From which m_labels were read.
    std::vector<Label> m_labels;
    Appearance m_stated;
    Palette m_palette;
    std::optional<Version> m_saved; ///< None if no state that it has been in is in a file.
    Painting m_painting = Painting::Patches;
    Look m_look;
    Speed m_speed;
    Resources m_resources;
};

/// What a document has until its file or its user says otherwise.
Palette defaultPalette();
/// An empty world with the look of the first screen.
PatternFile blankFile();

} // namespace rainbow
