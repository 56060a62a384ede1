#pragma once

#include "ui/Document.h"
#include "ui/models/FlatModel.h"

namespace rainbow {

/// The population and colour mix at the generations that were shown, in order. It thins itself as it grows.
class PopulationModel : public FlatModel
{
public:
    static constexpr std::size_t mostRows = 8192;

    explicit PopulationModel(Document &document);

    const std::vector<Tally> &tallies() const { return m_tallies; }
    QByteArray toCsv() const;

private:
    int rows() const override { return static_cast<int>(m_tallies.size()); }
    int columns() const override { return 2 + ColorMix::bands; }
    QVariant value(int row, int column, int role) const override;
    QStringList titles(Qt::Orientation) const override;
    void add(const Tally &tally);

    std::vector<Tally> m_tallies;
};

} // namespace rainbow
