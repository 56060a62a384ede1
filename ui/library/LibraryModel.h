#pragma once

#include "ui/jobs/Jobs.h"
#include "ui/library/Catalog.h"
#include <QAbstractItemModel>
#include <QCache>
#include <QImage>
#include <QMimeData>
#include <QModelIndexList>

namespace rainbow {

/// A catalog as a tree, or what a search found in it as a list. A thumbnail is made on another thread, and
/// only once a view asks for it.
class LibraryModel : public QAbstractItemModel
{
public:
    static constexpr int DescriptionRole = Qt::UserRole + 2;
    static constexpr QSize pictureSize{84, 48};
    static constexpr auto mimeType = "application/x-rainbowlife-library-item";

    LibraryModel();

    const std::shared_ptr<const Catalog> &catalog() const { return m_catalog; }
    void setCatalog(const std::shared_ptr<const Catalog> &catalog);
    /// With nothing, the tree again.
    void showOnly(const std::optional<std::vector<int>> &nodes);
    bool showsTree() const { return !m_found; }
    void setBackground(Color background);

    const Catalog::Node &nodeAt(const QModelIndex &index) const
    {
        return m_catalog->nodes.at(index.internalId());
    }
    /// Invalid if it is not shown.
    QModelIndex indexOfNode(int node) const;

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &index) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex & = {}) const override { return 1; }
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    QStringList mimeTypes() const override { return {mimeType}; }
    QMimeData *mimeData(const QModelIndexList &indexes) const override;
    static std::optional<LibraryItem> itemIn(const QMimeData *data);

private:
    struct Glimpse {
        QImage picture;
        QString description;
    };

    const std::vector<int> &childrenOf(const QModelIndex &parent) const;
    QString detailOf(const Catalog::Node &node) const;
    Glimpse glimpseOf(int node) const;
    void makeNextGlimpse();

    std::shared_ptr<const Catalog> m_catalog = std::make_shared<Catalog>(Catalog::bundled());
    std::optional<std::vector<int>> m_found;
    Color m_background = black;
    QCache<int, Glimpse> m_glimpses{600};
    mutable QList<int> m_wanted; ///< Newest last, and made first: those are on the screen.
    Jobs m_drawing;
};

} // namespace rainbow
