#pragma once

#include "core/analysis/search/Findings.h"
#include "ui/widgets/FlatModel.h"

namespace rainbow {

/// A search's longest-lived, largest and unsettled soups.
class SoupsModel : public FlatModel
{
public:
    void show(const search::SearchState &state);
    quint64 soup(int row) const { return m_rows[row].soup; }

private:
    struct Row {
        quint64 soup;
        QStringList texts;
        friend bool operator==(const Row &, const Row &) = default;
    };

    int rows() const override { return static_cast<int>(m_rows.size()); }
    int columns() const override { return 3; }
    QVariant value(int row, int column, int role) const override;
    QStringList titles(Qt::Orientation) const override;

    std::vector<Row> m_rows;
};

} // namespace rainbow
