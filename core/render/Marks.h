#pragma once

#include "core/model/Rule.h"
#include "core/render/Figures.h"
#include "core/render/Inks.h"

namespace rainbow {

/// Says which figure is drawn on each cell of a row, and in what ink.
class Marks
{
public:
    /// What lies under the cells, where a cell's square can hold more than one mark.
    enum class Pass { Under, Cells, TipsFromLeft, TipsFromRight };
    struct Row {
        QPoint start; ///< Of the first cell's square.
        std::vector<QRgb> inks;
        std::vector<Figure> figures;
    };

    /// The inks must reach two samples beyond the picture.
    Marks(const Inks &inks, const Figures &figures, const Camera &camera, const Rule &rule, const Look &look)
        : m_inks(inks), m_figures(figures), m_camera(camera), m_rule(rule), m_grid(rule.grid().rect()),
          m_look(look)
    {
    }

    std::vector<Pass> passes() const;
    void find(Pass pass, Coord y, Row &row) const;

private:
    void findSmooth(const Rect &part, Row &row) const;
    void findTriangles(Pass pass, const Rect &part, Row &row) const;

    Inks m_inks;
    const Figures &m_figures;
    const Camera &m_camera;
    const Rule &m_rule;
    Rect m_grid;
    const Look &m_look;
};

} // namespace rainbow
