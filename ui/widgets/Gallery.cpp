#include "ui/widgets/Gallery.h"

#include <QPainter>
#include <QPainterPath>
#include <QStyledItemDelegate>

#include <numeric>

namespace rainbow {
namespace {

constexpr QSize shownSize(Gallery::pictureSize.width() / 2, Gallery::pictureSize.height() / 2);
constexpr int padding = 8;
constexpr int DescriptionRole = Qt::AccessibleDescriptionRole;

class TileDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        return shownSize + QSize(2 * padding, 2 * padding + 6 + 4 * option.fontMetrics.height());
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state & (QStyle::State_MouseOver | QStyle::State_Selected)) {
            QColor fill = option.palette.highlight().color();
            fill.setAlpha(60);
            painter->setPen(Qt::NoPen);
            painter->setBrush(fill);
            painter->drawRoundedRect(option.rect, 8, 8);
        }
        const QRect picture(option.rect.topLeft() + QPoint(padding, padding), shownSize);
        const int line = option.fontMetrics.height();
        const QRect text(picture.x(), picture.bottom() + 6, picture.width(), line);
        painter->setPen(option.palette.placeholderText().color());
        painter->drawText(text.adjusted(0, line, 0, 3 * line), Qt::TextWordWrap,
                          index.data(DescriptionRole).toString());
        QFont bold = option.font;
        bold.setWeight(QFont::DemiBold);
        painter->setFont(bold);
        painter->setPen(option.palette.text().color());
        painter->drawText(
            text, Qt::TextSingleLine,
            QFontMetrics(bold).elidedText(index.data().toString(), Qt::ElideRight, text.width()));

        QPainterPath frame;
        frame.addRoundedRect(picture, 6, 6);
        painter->setClipPath(frame, Qt::IntersectClip);
        painter->fillRect(picture, option.palette.button());
        painter->drawImage(picture, index.data(Qt::DecorationRole).value<QImage>());
        painter->restore();
    }
};

} // namespace

Gallery::Model::Model(const std::vector<Tile> &tiles, qreal pixelRatio)
    : m_tiles(tiles), m_pictures(tiles.size())
{
    std::vector<int> order(tiles.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int row) { return tiles[row].group; });
    for (const int row : order) {
        m_jobs.run(
            {},
            [picture = tiles[row].picture, size = shownSize * pixelRatio](Task *task) {
                return picture(task).scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            },
            [this, row](const Result<QImage> &picture) {
                update(true, [&] { m_pictures[row] = picture.value_or(QImage()); });
            });
    }
}

void Gallery::Model::showGroup(int group)
{
    update(false, [&] {
        m_shown.clear();
        for (std::size_t tile = 0; tile < m_tiles.size(); ++tile) {
            if (m_tiles[tile].group == group)
                m_shown.push_back(tile);
        }
    });
}

QVariant Gallery::Model::value(int row, int, int role) const
{
    const std::size_t tile = tileAt(row);
    if (role == Qt::DisplayRole)
        return m_tiles[tile].title;
    if (role == DescriptionRole)
        return m_tiles[tile].description;
    return role == Qt::DecorationRole ? QVariant(m_pictures[tile]) : QVariant();
}

Gallery::Gallery(const QString &title, const std::vector<Tile> &tiles, const QStringList &groups,
                 QWidget *parent)
    : QDialog(parent), m_model(tiles, parent->devicePixelRatio())
{
    setWindowTitle(title);
    m_groups->setObjectName("groups");
    m_groups->setAccessibleName(title);
    m_groups->setExpanding(false);
    m_groups->setDrawBase(false);
    for (const QString &group : groups)
        m_groups->addTab(group);
    m_view->setObjectName("gallery");
    m_view->setAccessibleName(title);
    m_view->setModel(&m_model);
    m_view->setItemDelegate(new TileDelegate(m_view));
    m_view->setViewMode(QListView::IconMode);
    m_view->setMovement(QListView::Static);
    m_view->setResizeMode(QListView::Adjust);
    m_view->setUniformItemSizes(true);
    m_view->setMouseTracking(true);
    m_view->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_layout->addWidget(m_groups);
    m_layout->addWidget(m_view);
    m_groups->setVisible(!groups.isEmpty());
    m_view->setFocus();
    showGroup(0);

    constexpr int columns = 4;
    const int rows = std::min<int>((std::ssize(tiles) + columns - 1) / columns, 3);
    const QSize wanted(columns * m_view->sizeHintForColumn(0) + 44, rows * m_view->sizeHintForRow(0) + 76);
    resize(wanted.boundedTo(parent->size() - QSize(8, 20)));
    connect(m_groups, &QTabBar::currentChanged, this, &Gallery::showGroup);
    connect(m_view, &QListView::clicked, this, &Gallery::choose);
    connect(m_view, &QListView::activated, this, &Gallery::choose);
}

void Gallery::showGroup(int group)
{
    m_model.showGroup(group);
    m_view->selectionModel()->setCurrentIndex(m_model.index(0, 0), QItemSelectionModel::Clear);
}

void Gallery::choose(const QModelIndex &index)
{
    // Where a single click activates, both signals come.
    if (!isVisible())
        return;
    accept();
    emit chosen(m_model.tileAt(index.row()));
}

} // namespace rainbow
