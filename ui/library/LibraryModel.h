#pragma once

#include "core/formats/Library.h"
#include "ui/widgets/FlatModel.h"
#include "ui/widgets/Jobs.h"

#include <QCache>
#include <QImage>

namespace rainbow {

/// One pattern of the library: bundled, or a file.
struct LibraryItem {
    const LibraryEntry *entry = nullptr;
    QString path;
    QString category;

    /// With colours, if it has none of its own and is small enough to paint.
    PatternFile open(const Palette &palette, Task *task) const noexcept(false);
};

/// The bundled patterns and the files in some folders. Folders are listed, and thumbnails made, on other
/// threads; a thumbnail only once a view asks for it.
class LibraryModel : public FlatModel
{
public:
    static constexpr int CategoryRole = Qt::UserRole + 2;
    static constexpr int SearchRole = Qt::UserRole + 3;
    static constexpr int DescriptionRole = Qt::UserRole + 4;
    static constexpr auto mimeType = "application/x-rainbowlife-library-item";

    LibraryModel();

    /// Each with the category that its files go in.
    void setFolders(const QList<std::pair<QString, QString>> &folders);
    void setBackground(Color background);
    const LibraryItem &item(int row) const { return m_items.at(row); }

    QStringList mimeTypes() const override { return {mimeType}; }
    QMimeData *mimeData(const QModelIndexList &indexes) const override;
    static std::optional<LibraryItem> itemIn(const QMimeData *data);

private:
    struct Glimpse {
        QImage picture;
        QString description;
    };

    int rows() const override { return static_cast<int>(m_items.size()); }
    QVariant value(int row, int column, int role) const override;
    Qt::ItemFlags moreFlags(int) const override { return Qt::ItemIsDragEnabled; }
    Glimpse glimpseOf(int row) const;
    void makeNextGlimpse();

    Color m_background = black;
    std::vector<LibraryItem> m_items;
    QCache<int, Glimpse> m_glimpses{600};
    mutable QList<int> m_wanted; ///< Newest last, and made first: those are on the screen.
    Jobs m_listing;
    Jobs m_drawing;
};

} // namespace rainbow
