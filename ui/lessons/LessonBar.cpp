#include "ui/lessons/LessonBar.h"

#include "core/base/Tr.h"
#include "ui/canvas/LargeType.h"

#include <QFontMetrics>
#include <QStyle>
#include <QVBoxLayout>

namespace rainbow {
namespace {

QString wordsForNext(std::size_t lesson, std::size_t page)
{
    const std::vector<LessonPage> &pages = lessons()[lesson].pages;
    if (pages[page].isQuestion)
        return Tr::tr("Find Out");
    if (page + 1 < pages.size())
        return Tr::tr("Next");
    return lesson + 1 < lessons().size() ? Tr::tr("Next Lesson") : Tr::tr("Finish");
}

} // namespace

LessonBar::LessonBar()
    : m_predict(plainLabel("predict", Tr::tr("Predict"))),
      m_fullScreen(iconButton("fit", Tr::tr("Only the Canvas"))),
      m_end(iconButton("close", Tr::tr("End the Lesson")))
{
    setObjectName("lesson");
    // Its type follows the window's size, so it must not hold that size up.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_text->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_predict->setWordWrap(false);
    m_title->setWordWrap(false);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_back->setObjectName("lessonBack");
    m_back->setText(Tr::tr("Back"));
    m_next->setObjectName("lessonNext");

    auto *row = new QHBoxLayout;
    row->addWidget(m_predict);
    row->addWidget(m_title, 1);
    for (QWidget *button : std::initializer_list<QWidget *>{m_back, m_next, m_fullScreen, m_end}) {
        button->setFocusPolicy(Qt::TabFocus); // After a click, the keys still reach the canvas.
        row->addWidget(button);
    }
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_text);
    layout->addLayout(row);
    hide();

    connect(m_back, &QPushButton::clicked, this, &LessonBar::backWanted);
    connect(m_next, &QPushButton::clicked, this, &LessonBar::nextWanted);
    connect(m_fullScreen, &QToolButton::clicked, this, &LessonBar::fullScreenWanted);
    connect(m_end, &QToolButton::clicked, this, &LessonBar::endWanted);
}

void LessonBar::showPage(std::size_t lesson, std::size_t page)
{
    const Lesson &shown = lessons().at(lesson);
    const bool isQuestion = shown.pages.at(page).isQuestion;
    m_texts.clear();
    for (const LessonPage &each : shown.pages)
        m_texts << Tr::data(each.text);
    m_text->setText(m_texts[page]);
    m_title->setText(QString("%1  %2/%3").arg(Tr::data(shown.name)).arg(page + 1).arg(shown.pages.size()));
    m_predict->setVisible(isQuestion);
    m_back->setEnabled(lesson > 0 || page > 0);
    m_next->setText(wordsForNext(lesson, page));
    setProperty("question", isQuestion);
    style()->unpolish(this);
    style()->polish(this);
    update();
    fitType();
}

int LessonBar::textHeight(const QFont &font, int room) const
{
    const QFontMetrics metrics(font);
    int height = 0;
    for (const QString &text : m_texts)
        height = std::max(height, metrics.boundingRect(0, 0, room, 0, Qt::TextWordWrap, text).height());
    return height;
}

void LessonBar::fitType()
{
    int pixels = typeSizeForARoom(window()->size());
    const int margin = pixels / 2;
    layout()->setContentsMargins(margin, margin / 2, margin, margin / 2);
    layout()->setSpacing(margin / 2);

    // Every page takes the height of the longest, so that the canvas holds still.
    const int room = contentsRect().width() - 2 * margin;
    while (pixels > usualTypeSize() && textHeight(typeOfSize(pixels), room) > window()->height() / 5)
        --pixels;
    m_text->setFont(typeOfSize(pixels));
    m_text->setFixedHeight(textHeight(typeOfSize(pixels), room));

    const int lesser = typeSizeFor({width(), window()->height()}, {46, 34});
    m_predict->setFont(typeOfSize(lesser, QFont::DemiBold));
    for (QWidget *part : std::initializer_list<QWidget *>{m_title, m_back, m_next})
        part->setFont(typeOfSize(lesser));
    for (QToolButton *button : {m_fullScreen, m_end})
        button->setIconSize({lesser, lesser});
    // Back stays under the pointer while the words on Next change.
    const QFontMetrics metrics(typeOfSize(lesser));
    int widest = 0;
    for (const QString &words : {Tr::tr("Find Out"), Tr::tr("Next"), Tr::tr("Next Lesson"), Tr::tr("Finish")})
        widest = std::max(widest, metrics.horizontalAdvance(words));
    m_next->setMinimumWidth(widest + 32);
}

} // namespace rainbow
