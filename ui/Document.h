#pragma once

#include "core/formats/PatternFile.h"
#include "core/simulation/Simulation.h"

#include <QUndoStack>

namespace rainbow {

/// What is open: the simulation, where it came from, how it looks, and what can be undone.
class Document : public QObject
{
    Q_OBJECT

public:
    struct Opening {
        QString path{};     ///< Where Save writes; empty if it must ask.
        int cellPixels = 0; ///< 0 fits the pattern to the view.
        bool runs = false;
        bool isUnsaved = false;
    };

    explicit Document(Resources resources = {});

    Simulation &simulation() { return m_simulation; }
    const Status &status() const { return m_simulation.status(); }
    const QUndoStack &undoStack() const { return m_undoStack; }

    /// If the world cannot be run, the open one stays.
    void open(const PatternFile &file, const Opening &opening);
    /// The document as it would be saved, with the scene that it came from.
    void requestFile(QObject *context, const std::function<void(const PatternFile &, const Scene &)> &use);
    void markSaved(const QString &path, const PatternFile &file, quint64 revision);
    const QString &path() const { return m_path; }
    QString displayName() const;
    /// Whether the user has edited anything since it was opened or saved. Running does not count.
    bool isModified() const;

    /// For an edit that takes the selection with it, as undo then does too.
    void editAndSelect(Edit edit, const Rect &selection);
    quint64 newStroke() { return ++m_lastStroke; }
    void undo();
    void redo();

    const Notes &notes() const { return m_notes; }
    void setNotes(const Notes &notes);
    const Palette &palette() const { return m_palette; }
    void setPalette(const Palette &palette);

    const Look &look() const { return m_look; }
    void setLook(const Look &look);
    Color drawingColor() const { return m_drawingColor; }
    void setDrawingColor(Color color);
    Painting painting() const { return m_painting; }
    void setPainting(Painting painting) { m_painting = painting; }
    const Rect &selection() const { return m_selection; }
    void setSelection(const Rect &selection);
    const Speed &speed() const { return m_speed; }
    void setSpeed(const Speed &speed);

    /// Tells the user something, without stopping them.
    void remark(const QString &message) { emit remarked(message); }

signals:
    void opened(const rainbow::World &world, int cellPixels);
    void statusChanged();
    void titleChanged();
    void paletteChanged();
    void lookChanged();
    void drawingColorChanged();
    void selectionChanged();
    void speedChanged();
    void remarked(const QString &message);

private:
    struct Saved {
        std::optional<quint64> revision;
        Notes notes;
        Palette palette;
    };

    void record(const Change &change);

    Simulation m_simulation;
    QUndoStack m_undoStack;
    quint64 m_lastStroke = 0;
    std::map<quint64, std::pair<Rect, Rect>> m_selectionMoves; ///< By stroke, for edits on their way.

    QString m_path;
    Notes m_notes;
    Palette m_palette = Palette::named("spectrum").value();
    Saved m_saved{0, {}, m_palette};

    Look m_look{black, 0, true};
    Color m_drawingColor = 0x00ffff;
    Painting m_painting = Painting::Patches;
    Rect m_selection;
    Speed m_speed;
};

} // namespace rainbow
