#include "ui/ancestry/StoryCard.h"

#include "core/model/ValueText.h"
#include "ui/canvas/LargeType.h"

#include <QStyle>
#include <QVBoxLayout>

namespace rainbow {
namespace {

QString sentenceFor(const CellStory &story)
{
    const QString when = grouped(story.generation);
    switch (story.kind) {
    case CellStory::Kind::Dead:
        return Tr::tr("Live neighbours: %1. No cell will be born here in the next generation.")
            .arg(grouped(story.parents.size()));
    case CellStory::Kind::AboutToBeBorn:
        return Tr::tr("It will be born in generation %1. Parents: %2.")
            .arg(when, grouped(story.parents.size()));
    case CellStory::Kind::Born:
        return Tr::tr("Born in generation %1. Parents: %2.").arg(when, grouped(story.parents.size()));
    case CellStory::Kind::Edited:
        return Tr::tr("It got its colour from an edit in generation %1.").arg(when);
    case CellStory::Kind::Founder:
        return Tr::tr("It has been here since the start, in generation %1.").arg(when);
    case CellStory::Kind::TooOld:
        break;
    }
    return Tr::tr("It has lived for more than %1 generations.").arg(grouped(CellStory::longestLookBack));
}

bool leavesRemainder(const ParentSums &sums, std::size_t parents)
{
    return parents > 0 && (sums.red % parents != 0 || sums.green % parents != 0 || sums.blue % parents != 0);
}

/// To the right of `subject` or else to its left; or, vertically, under it or else over it.
std::optional<QRect> roomBeside(const QRect &subject, Qt::Orientation way, QSize size, const QRect &room)
{
    if (size.width() > room.width() || size.height() > room.height())
        return {};
    const QPoint centered = subject.center() - QPoint(size.width() / 2, size.height() / 2);
    const int x = std::clamp(centered.x(), room.left(), room.right() + 1 - size.width());
    const int y = std::clamp(centered.y(), room.top(), room.bottom() + 1 - size.height());
    const std::array across{QPoint(subject.right() + 1, y), QPoint(subject.left() - size.width(), y)};
    const std::array down{QPoint(x, subject.bottom() + 1), QPoint(x, subject.top() - size.height())};
    for (const QPoint corner : way == Qt::Horizontal ? across : down) {
        if (room.contains(QRect(corner, size)))
            return QRect(corner, size);
    }
    return {};
}

} // namespace

StoryCard::StoryCard(QWidget &canvas) : QFrame(&canvas)
{
    setObjectName("card");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    auto *layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    for (QWidget *part : std::initializer_list<QWidget *>{m_heading, m_text, m_sum, m_note, m_invitation})
        layout->addWidget(part);
    hide();
}

void StoryCard::tell(const CellStory &story)
{
    const bool isLive = story.kind != CellStory::Kind::Dead && story.kind != CellStory::Kind::AboutToBeBorn;
    const bool isBirth = story.kind == CellStory::Kind::Born || story.kind == CellStory::Kind::AboutToBeBorn;
    const Color color = story.color;
    m_heading->setText(isLive ? QString("%1  (%2, %3, %4)")
                                    .arg(colorName(color))
                                    .arg(redOf(color))
                                    .arg(greenOf(color))
                                    .arg(blueOf(color))
                              : Tr::tr("An empty place"));
    m_text->setText(sentenceFor(story));

    std::vector<Color> parents;
    parents.reserve(story.parents.size());
    for (const PlacedCell &parent : story.parents)
        parents.push_back(colorOf(parent.cell));
    m_sum->setBirth(story.inheritance, parents, color);
    m_sum->setVisible(isBirth);

    const InheritanceKind &kind = story.inheritance.kind();
    const bool isAverage = story.inheritance == Inheritance::Average;
    m_note->setText(isAverage ? Tr::tr("The average is rounded down.")
                              : Tr::tr(kind.title.constData()) + ": " + Tr::tr(kind.description.constData()));
    m_note->setVisible(isBirth && (!isAverage || leavesRemainder(kind.sumsOf(parents), parents.size())));
    m_isBorn = story.kind == CellStory::Kind::Born;
    show();
}

void StoryCard::say(const QString &heading, const QString &text)
{
    m_heading->setText(heading);
    m_text->setText(text);
    m_sum->hide();
    m_note->hide();
    m_isBorn = false;
    show();
}

void StoryCard::placeBeside(const QRect &family, const QRect &cell, bool isForARoom)
{
    m_heading->setVisible(!isForARoom || m_sum->isHidden());
    m_invitation->setVisible(m_isBorn && !isForARoom);
    int pixels = typeSizeFor(parentWidget()->size(), {52, 38});
    // Words alone would cover much of the world for little gain.
    if (isForARoom)
        pixels = std::max(pixels, typeSizeForARoom(window()->size()) * (m_sum->isHidden() ? 2 : 3) / 3);
    if (fitBeside(family, pixels) || fitBeside(cell, pixels))
        return;
    // In the corner that is furthest from the cell.
    const QRect room = parentWidget()->rect();
    const Qt::Alignment across = cell.center().x() < room.center().x() ? Qt::AlignRight : Qt::AlignLeft;
    const Qt::Alignment down = cell.center().y() < room.center().y() ? Qt::AlignBottom : Qt::AlignTop;
    setGeometry(QStyle::alignedRect(Qt::LeftToRight, across | down, takeTypeSize(usualTypeSize()), room));
}

bool StoryCard::fitBeside(const QRect &subject, int mostPixels)
{
    const QRect room = parentWidget()->rect().marginsRemoved(QMargins() + 8);
    const auto fits = [&](Qt::Orientation way, int pixels) {
        const QRect clear = subject + (QMargins() + pixels / 2);
        const std::optional<QRect> place = roomBeside(clear, way, takeTypeSize(pixels), room);
        if (place)
            setGeometry(*place);
        return place.has_value();
    };
    // At the cell's side it reads best, which is worth slightly smaller type.
    const int least = usualTypeSize();
    for (int pixels = mostPixels; pixels >= least; pixels -= 1 + pixels / 24) {
        if (fits(Qt::Horizontal, pixels))
            return true;
        if (const int larger = pixels * 4 / 3; larger <= mostPixels && fits(Qt::Vertical, larger))
            return true;
    }
    return fits(Qt::Vertical, least);
}

QSize StoryCard::takeTypeSize(int pixels)
{
    m_heading->setFont(typeOfSize(pixels, QFont::DemiBold));
    for (QWidget *part : std::initializer_list<QWidget *>{m_text, m_sum, m_note, m_invitation})
        part->setFont(typeOfSize(pixels));
    const int margin = pixels * 2 / 3;
    layout()->setContentsMargins(margin, margin, margin, margin);
    layout()->setSpacing(pixels / 3);
    const int inside = std::max(18 * pixels, m_sum->isHidden() ? 0 : m_sum->sizeHint().width());
    const int width = inside + 2 * (margin + frameWidth());
    return {width, layout()->totalHeightForWidth(width)};
}

} // namespace rainbow
