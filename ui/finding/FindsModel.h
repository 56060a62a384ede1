#pragma once

#include "core/finding/Question.h"
#include "ui/widgets/FlatModel.h"

#include <QImage>

namespace rainbow {

/// An answer as the dock shows it.
struct Find {
    finding::Answer answer;
    QString title{};
    QString detail{};
    QImage picture{};

    /// Paints it and draws its picture, and so belongs on another thread.
    static Find of(finding::Answer answer, finding::Kind kind, const Palette &palette,
                   Color background) noexcept(false);
};

class FindsModel : public FlatModel
{
public:
    const Find &at(int row) const { return m_finds.at(row); }
    void clear();
    /// In the place of any others.
    void keepOnly(const Find &find);
    /// Collisions stand in order of how little they leave, and all else in the order found. Gives its row.
    int add(const Find &find);

private:
    int rows() const override { return static_cast<int>(m_finds.size()); }
    QVariant value(int row, int column, int role) const override;

    std::vector<Find> m_finds;
};

} // namespace rainbow
