#pragma once

#include "core/analysis/Measures.h"
#include "core/formats/io/Disk.h"
#include "core/render/Look.h"

#include <QPainter>

namespace rainbow {

/// An oscillator with each cell in the colour of its own period.
struct PeriodMap {
    struct Key {
        Color color;
        QString text;
    };

    World world;
    std::vector<Key> legend; ///< The longest period first.

    static PeriodMap of(const Anatomy &anatomy, const Rule &rule);
    static Look look() { return {.background = 0x101218, .showsGrid = true, .marksOutside = false}; }

    // These need a QGuiApplication, for its fonts.
    QSize legendSize(const QFont &font) const;
    /// In the painter's font.
    void drawLegend(QPainter &painter, QPoint corner) const;
    /// With its legend, as PNG or JPEG.
    void write(const Destination &destination) const noexcept(false);
};

} // namespace rainbow
