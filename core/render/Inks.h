#pragma once

#include "core/model/Samples.h"

#include <QRgb>

namespace rainbow {

/// The premultiplied colour of each sample's mark, whether a cell or an after-image; 0 where there is none.
struct Inks {
    const Samples &samples;
    const std::vector<QRgb> &colors;

    Rect rect() const { return samples.viewport.rect(); }
    const QRgb *from(Point sample) const { return &colors[samples.indexOf(sample)]; }
    const Cell *cellsFrom(Point sample) const { return &samples.cells[samples.indexOf(sample)]; }
};

} // namespace rainbow
