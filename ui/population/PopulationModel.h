#pragma once

#include "ui/document/CurrentDocument.h"
#include "ui/widgets/FlatModel.h"

namespace rainbow {

/// The current document's population and colour mix, a row for each generation that was shown.
class PopulationModel : public FlatModel
{
public:
    explicit PopulationModel(CurrentDocument &current);

    const std::vector<Tally> &tallies() const { return m_current->population().tallies(); }
    QByteArray toCsv() const;

private:
    int rows() const override { return static_cast<int>(tallies().size()); }
    int columns() const override { return 2 + ColorMix::bands; }
    QVariant value(int row, int column, int role) const override;
    QStringList titles(Qt::Orientation) const override;

    CurrentDocument &m_current;
};

} // namespace rainbow
