#pragma once

#include "core/analysis/search/SoupImages.h"
#include "core/model/Rule.h"
#include <QCryptographicHash>

namespace rainbow::search {

/// All that decides a search's results, but for how many soups it runs.
struct Recipe {
    Rule rule;
    SoupSymmetry symmetry = SoupSymmetry::catagolue().front();
    QString root;
    bool hasOldSoups = false; ///< Those of saved searches of version 1, where they are not Catagolue's.

    /// Under some symmetries they are the same.
    void useOldSoups();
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
    /// The same for the soup whose whole name is the root.
    const std::vector<Point> &cellsOfRoot() { return cellsAfter({}); }

private:
    const std::vector<Point> &cellsAfter(QByteArrayView ending);

    QByteArray m_root;
    QCryptographicHash m_hash{QCryptographicHash::Sha256};
    SoupImages m_images;
    std::vector<Point> m_cells;
};

} // namespace rainbow::search
