#include "ui/soups/PresetGallery.h"

#include "core/export/Film.h"
#include "core/library/Presets.h"
#include "core/render/Shot.h"

#include <QListView>
#include <QPainter>
#include <QPainterPath>
#include <QScreen>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

namespace rainbow {
namespace {

constexpr QSize pictureSize(224, 126);
constexpr int padding = 8;
constexpr int DescriptionRole = Qt::UserRole;

/// The preset as it looks after a while, at half its size.
QImage pictureOf(const Preset &preset, QSize size, Task *task) noexcept(false)
{
    const QSize twice = pictureSize * 2;
    const Point view{twice.width() / preset.cellPixels + 1, twice.height() / preset.cellPixels + 1};
    PatternFile file;
    // A thin soup may leave so small a view empty.
    for (std::uint64_t seed = 3; file.world.cells.isEmpty(); ++seed)
        file = preset.open(view, seed);
    Recording run{.start = file.world,
                  .generations = preset.thumbnailGeneration,
                  .look = Look::of(file.appearance),
                  .resources = {1}};
    const auto automaton = orThrow(makeAutomaton(Engine::Auto, file.world, run.resources));
    orThrow(automaton->advance(run.generations));
    const World later = automaton->world();
    const Rect shown = preset.pattern.isEmpty() ? Rect{0, 0, 1, 1} : later.cells.bounds();
    run.camera = Framing{Zoom{preset.cellPixels, 0}, twice}.cameraFor(shown, later.rule.isHexagonal());
    // Apart, since GCC 12 destroys a nested aggregate twice if a later initialiser throws.
    const Samples traces = Film(run, task).lastTraces(task);
    return renderShot({{later}, *run.camera, run.look, traces})
        .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

class PresetDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        return pictureSize + QSize(2 * padding, 2 * padding + 6 + 4 * option.fontMetrics.height());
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
        const QRect picture(option.rect.topLeft() + QPoint(padding, padding), pictureSize);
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

PresetGallery::Model::Model(qreal pixelRatio) : m_pictures(presets().size())
{
    for (std::size_t row = 0; row < m_pictures.size(); ++row) {
        m_jobs.run(
            {},
            [row, size = pictureSize * pixelRatio](Task *task) {
                return pictureOf(presets()[row], size, task);
            },
            [this, row](const Result<QImage> &picture) {
                update(true, [&] { m_pictures[row] = picture.value_or(QImage()); });
            });
    }
}

QVariant PresetGallery::Model::value(int row, int, int role) const
{
    if (role == Qt::DisplayRole)
        return Tr::data(presets()[row].name);
    if (role == DescriptionRole || role == Qt::AccessibleDescriptionRole)
        return Tr::data(presets()[row].description);
    return role == Qt::DecorationRole ? QVariant(m_pictures[row]) : QVariant();
}

PresetGallery::PresetGallery(QWidget *parent) : QDialog(parent), m_model(parent->devicePixelRatio())
{
    setWindowTitle(Tr::tr("Presets"));
    auto *view = new QListView;
    view->setObjectName("gallery");
    view->setAccessibleName(windowTitle());
    view->setModel(&m_model);
    view->setItemDelegate(new PresetDelegate(view));
    view->setViewMode(QListView::IconMode);
    view->setMovement(QListView::Static);
    view->setResizeMode(QListView::Adjust);
    view->setUniformItemSizes(true);
    view->setMouseTracking(true);
    view->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    (new QVBoxLayout(this))->addWidget(view);
    resize(QSize(4 * (pictureSize.width() + 2 * padding) + 44, 720).boundedTo(parent->size() - QSize(8, 20)));
    connect(view, &QListView::clicked, this, &PresetGallery::choose);
    connect(view, &QListView::activated, this, &PresetGallery::choose);
}

void PresetGallery::choose(const QModelIndex &index)
{
    // Where a single click activates, both signals come.
    if (!isVisible())
        return;
    accept();
    emit chosen(index.row());
}

} // namespace rainbow
