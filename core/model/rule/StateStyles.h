#pragma once

#include "core/model/Cell.h"

#include <QImage>
#include <vector>

namespace rainbow {

/// How one state is shown.
struct StateStyle {
    Color color = white;
    QString name{};
    QImage icon{}; ///< Square, and black where it is transparent; null if there is none.
};

struct StateStyles {
    std::vector<StateStyle> ofState;
    bool areBuiltIn = false; ///< Its names are then translated.

    /// Golly's default: dark grey, and then from red to yellow.
    static StateStyles unnamed(int states);
    /// Of the states from 1.
    void setGradient(Color first, Color last);
    /// Empty if it has none.
    QString nameOf(unsigned state) const;
};

} // namespace rainbow
