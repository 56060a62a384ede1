#include "ui/help/Welcome.h"

#include "ui/widgets/BirthSum.h"
#include "ui/widgets/Forms.h"
#include "ui/widgets/Icons.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPushButton>
#include <QSettings>
#include <QVBoxLayout>

namespace rainbow {
namespace {

constexpr Color firstParent = 0xff0000;
constexpr Color secondParent = 0x0000ff;

/// A square of 3×3 before a step, and its middle cell after it.
class RuleCase : public QWidget
{
public:
    /// In reading order; black is a dead cell.
    RuleCase(std::array<Color, 9> before, Color after) : m_before(before), m_after(after)
    {
        setFixedSize(5 * side + 22, 3 * side + 2);
    }

private:
    static constexpr int side = 19;

    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const auto drawCell = [&](QPoint corner, Color color, bool isMiddle) {
            painter.setBrush(QColor(color == black ? 0x0c0d12 : color));
            painter.setPen(isMiddle ? QPen(palette().highlight(), 2) : QPen(palette().mid(), 1));
            painter.drawRoundedRect(QRectF(corner, QSizeF(side - 2, side - 2)).translated(2, 2), 3, 3);
        };
        for (int place = 0; place < 9; ++place)
            drawCell(QPoint(place % 3, place / 3) * side, m_before.at(place), place == 4);
        drawCell({4 * side + 10, side}, m_after, true);
        painter.setPen(palette().placeholderText().color());
        painter.drawText(QRect(3 * side, side, side + 12, side), Qt::AlignCenter, "→");
    }

    std::array<Color, 9> m_before;
    Color m_after;
};

QLayout *rulePicture(Color child)
{
    constexpr Color other = 0x2fb8ff;
    constexpr Color own = 0xffb02e;
    const std::initializer_list<std::pair<QWidget *, QString>> cases{
        {new RuleCase({firstParent, 0, secondParent, 0, 0, 0, 0, white, 0}, child),
         Tr::tr("With 3 neighbours, a cell is born.")},
        {new RuleCase({0, other, 0, 0, own, 0, other, 0, 0}, own), Tr::tr("With 2 or 3, it lives on.")},
        {new RuleCase({0, 0, 0, 0, own, 0, 0, 0, other}, black), Tr::tr("With fewer or more, it dies.")}};
    auto *grid = new QGridLayout;
    grid->setHorizontalSpacing(20);
    int column = 0;
    for (const auto &[picture, caption] : cases) {
        grid->addWidget(picture, 0, column);
        grid->addWidget(plainLabel("hint", caption), 1, column, Qt::AlignTop);
        grid->setColumnStretch(column++, 1);
    }
    return grid;
}

} // namespace

Welcome::Welcome(CanvasArea &canvases) : QFrame(&canvases), m_canvases(canvases)
{
    setObjectName("welcome");
    setAttribute(Qt::WA_NoMousePropagation);
    const std::vector<Color> parents{firstParent, secondParent, white};
    const Color child = inherit(Inheritance::Average, parents);
    auto *sum = new BirthSum;
    sum->setBirth(Inheritance::Average, parents, child);
    QToolButton *close = iconButton("close", Tr::tr("Close"));
    connect(close, &QToolButton::clicked, this, &Welcome::dismiss);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(22, 14, 18, 18);
    layout->setSpacing(9);
    layout->addLayout(rowOf({plainLabel("title", Tr::tr("Conway's Game of Life, in colour")), close}));
    layout->addLayout(rulePicture(child));
    layout->addWidget(plainLabel("heading", Tr::tr("A newborn takes the average of its parents' colours.")));
    layout->addWidget(sum);
    layout->addWidget(plainLabel("heading", Tr::tr("Three things to try")));
    const auto offer = [&](const char *icon, const QString &text, void (Welcome::*wanted)()) {
        auto *button = new QPushButton(themedIcon(icon), ' ' + text);
        button->setObjectName(QString("try-") + icon);
        connect(button, &QPushButton::clicked, this, &Welcome::dismiss);
        connect(button, &QPushButton::clicked, this, wanted);
        layout->addWidget(button);
    };
    offer("step", Tr::tr("Learn it in five short lessons"), &Welcome::lessonsWanted);
    offer("why", Tr::tr("Ask any cell why it has its colour"), &Welcome::whyWanted);
    offer("presets", Tr::tr("Browse other worlds"), &Welcome::presetsWanted);
    connect(&canvases, &CanvasArea::resized, this, &Welcome::center);
    setCursor(Qt::ArrowCursor);
    hide();
}

void Welcome::present()
{
    show();
    center();
    setFocus();
}

void Welcome::presentOnce()
{
    if (!QSettings().value("wasWelcomed").toBool())
        present();
    QSettings().setValue("wasWelcomed", true);
}

void Welcome::center()
{
    constexpr int cardWidth = 500;
    resize(cardWidth, layout()->totalHeightForWidth(cardWidth));
    move(std::max((m_canvases.width() - width()) / 2, 0), std::max((m_canvases.height() - height()) / 2, 0));
}

void Welcome::dismiss()
{
    hide();
    m_canvases.current().setFocus();
}

void Welcome::keyPressEvent(QKeyEvent *event)
{
    const bool isClosingKey =
        event->key() == Qt::Key_Escape || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isClosingKey)
        dismiss();
    else
        QFrame::keyPressEvent(event);
}

} // namespace rainbow
