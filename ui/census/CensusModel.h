#pragma once

#include "core/analysis/Census.h"
#include "ui/widgets/FlatModel.h"

#include <QImage>

namespace rainbow {

/// The kinds of object in a census, commonest first.
class CensusModel : public FlatModel
{
public:
    struct Kind {
        QString name;
        QImage picture;
        std::vector<CensusObject> objects;
        std::size_t visits = 0;
    };

    /// Draws the thumbnails, and so belongs on another thread.
    static std::vector<Kind> kindsOf(const Census &census, const Rule &rule, Color background);
    /// In one colour for still lifes, another for oscillators and a third for ships.
    static QImage pictureOf(const Pattern &cells, const Cycle &cycle, const Rule &rule, QSize size,
                            Color background);
    void setKinds(const std::vector<Kind> &kinds);
    /// Each call gives the next object of the row's kind.
    const CensusObject &visitNext(int row);

private:
    int rows() const override { return static_cast<int>(m_kinds.size()); }
    QVariant value(int row, int column, int role) const override;

    std::vector<Kind> m_kinds;
};

} // namespace rainbow
