#pragma once

#include "core/model/Cell.h"
#include "core/model/Geometry.h"
#include <QPointF>
#include <QStringList>
#include <optional>
#include <vector>

namespace rainbow {

/// Plain text that lies on the world.
struct Label {
    static constexpr qsizetype mostCharacters = 500;
    static constexpr std::size_t mostInScript = 2000;

    QString text;
    QPointF place{}; ///< The cell that it is centred on, at generation 0.
    double zoom = 1; ///< The pixels a cell at which it is `size` pixels high. It shows only near that zoom.
    int size = 18;
    double opacity = 1;
    std::optional<Color> color{};
    QPointF drift{}; ///< In cells a generation.

    QPointF placeAt(Generation generation) const { return place + drift * static_cast<double>(generation); }
    friend bool operator==(const Label &, const Label &) = default;
};

/// What we follow of LifeViewer's commands, which stand between `[[` and `]]` in a pattern's comments. The
/// comments remain the only record of them, so whatever is not followed is kept.
struct ViewerScript {
    /// In cells from the middle of the pattern, and pixels a cell.
    struct View {
        Generation generation = 0;
        std::optional<double> x{};
        std::optional<double> y{};
        std::optional<double> zoom{};
    };

    std::vector<View> views{View{}}; ///< The first, and then the waypoints.
    QPointF track;                   ///< The camera's drift, in cells a generation.
    std::optional<double> stepsPerSecond;
    std::optional<Generation> step;
    std::optional<Generation> stop;
    std::optional<Generation> loop;
    std::optional<bool> showsGrid;
    bool starts = false;
    bool fits = false;
    std::vector<Label> labels;
    QStringList warnings; ///< Of the limits that it has passed.

    static ViewerScript of(const QStringList &comments);
    /// Between the waypoints, and with the drift.
    View viewAt(Generation elapsed) const;
};

QStringList withLabelAdded(QStringList comments, const Label &label);
/// Changes the text and the place of a label, by its index in the script. With no text, it is removed.
QStringList withLabelChanged(const QStringList &comments, std::size_t index, const QString &text,
                             QPointF place);
QStringList withLabelsMoved(const QStringList &comments, Point by);

} // namespace rainbow
