#include "ui/ancestry/StoryCard.h"

#include "core/model/ValueText.h"

namespace rainbow {
namespace {

QString sentenceFor(const CellStory &story)
{
    const QString when = grouped(story.generation);
    switch (story.kind) {
    case CellStory::Kind::Dead:
        return Tr::tr("Live neighbours: %1. Under this rule, no cell will be born here.")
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

} // namespace

StoryCard::StoryCard(QWidget &canvas) : QFrame(&canvas)
{
    setObjectName("card");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 10, 14, 12);
    for (QWidget *part : std::initializer_list<QWidget *>{m_heading, m_text, m_sum, m_note})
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

    QStringList notes;
    const InheritanceKind &kind = story.inheritance.kind();
    if (isBirth && story.inheritance != Inheritance::Average)
        notes << Tr::tr(kind.title.constData()) + ": " + Tr::tr(kind.description.constData());
    if (story.kind == CellStory::Kind::Born)
        notes << Tr::tr("The outlines show where its parents were. Click to see all its ancestors.");
    m_note->setText(notes.join('\n'));
    m_note->setVisible(!notes.isEmpty());
    place();
}

void StoryCard::say(const QString &heading, const QString &text)
{
    m_heading->setText(heading);
    m_text->setText(text);
    m_sum->hide();
    m_note->hide();
    place();
}

void StoryCard::keepClearOf(QPoint pointer)
{
    if (isVisible() && geometry().adjusted(-40, -40, 40, 40).contains(pointer)) {
        m_isOnRight = pointer.x() < parentWidget()->width() / 2;
        place();
    }
}

void StoryCard::place()
{
    constexpr int margin = 12;
    const int width = std::max(310, m_sum->isHidden() ? 0 : m_sum->sizeHint().width() + 32);
    const int height = layout()->totalHeightForWidth(width);
    setGeometry(m_isOnRight ? parentWidget()->width() - width - margin : margin,
                parentWidget()->height() - height - margin, width, height);
    show();
}

} // namespace rainbow
