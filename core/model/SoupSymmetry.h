#pragma once

#include "core/model/Soup.h"
#include <QStringList>

namespace rainbow {

// Internal.

bool needsSquare(Symmetry symmetry);

/// A symmetry by one of our names, or by one of Catagolue's, which also say where its centre lies.
struct SoupSymmetry {
    enum class Parity { Any, Odd, Even };

    QString name = "none";
    Symmetry symmetry = Symmetry::None;
    Parity width = Parity::Any;
    Parity height = Parity::Any;

    static SoupSymmetry of(Symmetry symmetry);
    static const std::vector<SoupSymmetry> &catagolue();
    static std::optional<SoupSymmetry> named(const QString &name);
    static QStringList names();

    /// Centred, and a cell narrower or lower where the symmetry's centre needs that.
    Rect areaOf(Coord columns, Coord rows) const;

    friend bool operator==(const SoupSymmetry &, const SoupSymmetry &) = default;
};

} // namespace rainbow
