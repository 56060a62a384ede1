#pragma once

#include "core/formats/ViewerScript.h"
#include "core/render/Camera.h"
#include <QFont>
#include <QImage>

class QPainter;

namespace rainbow {

/// A label as it lies on a picture. Laying one out needs a QGuiApplication, for its fonts.
struct Lettering {
    static constexpr auto fontFamily = "DejaVu Sans";

    Lettering() = default;
    Lettering(const Label &label, const Camera &camera, Generation generation, Color background);

    QStringList lines;
    QFont font;
    QRectF box; ///< Empty if it is too small to read, or outside the picture.
    QRectF picture;
    Color color = white;
    Color halo = black;
    double opacity = 1;

    /// The middle of a line's baseline.
    QPointF anchorOf(qsizetype line) const;
    /// About how long draw() takes, counted in small letters.
    double cost() const;
    void draw(QPainter &painter) const;
};

/// For a canvas, which must keep its pace: once their cost passes a budget, the remaining labels are empty.
std::vector<Lettering> letteringsForCanvas(const std::vector<Label> &labels, const Camera &camera,
                                           Generation generation, Color background);

double pixelsPerCell(Zoom zoom);
/// Where on the world a pixel is, in cells, with whole numbers at their middles.
QPointF placeOfPixel(QPointF pixel, const Camera &camera);
/// Each faded as far as it is at that zoom, some to nothing.
std::vector<Label> seenAt(Zoom zoom, std::vector<Label> labels);
void drawLabels(QImage &image, const std::vector<Label> &labels, const Camera &camera, Generation generation,
                Color background);

/// `content` with about as much room as the labels take.
Rect withRoomFor(const std::vector<Label> &labels, Generation generation, Rect content);

} // namespace rainbow
