#pragma once

#include "core/model/Rule.h"
#include "core/model/SoupSymmetry.h"
#include <QCryptographicHash>

namespace rainbow::search {

/// All that decides a search's results, but for how many soups it runs.
struct Recipe {
    Rule rule;
    SoupSymmetry symmetry = SoupSymmetry::catagolue().front();
    QString root;

    QString nameOfSoup(quint64 number) const { return root + QString::number(number); }
};

/// The rule as a search runs it: unbounded, and with no marks. It must have two states and range 1.
Rule searchableRule(const Rule &rule) noexcept(false);

/// A soup is the SHA-256 of its name as 16×16 cells, and their images under the symmetry.
class Soups
{
public:
    explicit Soups(const Recipe &recipe);

    /// Centred. They last until the next call.
    const std::vector<Point> &cellsOf(quint64 number);

private:
    QByteArray m_root;
    QCryptographicHash m_hash{QCryptographicHash::Sha256};
    std::array<std::vector<Point>, 256> m_images; ///< By bit; none if an earlier bit decides them.
    std::vector<Point> m_cells;
};

} // namespace rainbow::search
