#include "ui/widgets/BirthSum.h"

#include "core/base/Tr.h"
#include "core/model/ValueText.h"

#include <QPainter>

namespace rainbow {
namespace {

QStringList channelsOf(unsigned red, unsigned green, unsigned blue)
{
    return {QString::number(red), QString::number(green), QString::number(blue)};
}

QStringList channelsOf(Color color)
{
    return channelsOf(redOf(color), greenOf(color), blueOf(color));
}

} // namespace

BirthSum::BirthSum()
{
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void BirthSum::setBirth(Inheritance inheritance, const std::vector<Color> &parents, Color child)
{
    constexpr std::size_t mostShown = 6;
    const InheritanceKind &kind = inheritance.kind();
    const auto sign = [&](const QString &text) { m_columns.push_back({{}, text, {}, true}); };
    m_columns.clear();
    m_columns.push_back({{}, {}, {Tr::tr("Red"), Tr::tr("Green"), Tr::tr("Blue")}, true});
    QStringList spoken;
    for (std::size_t i = 0; i < std::min(parents.size(), mostShown); ++i) {
        if (i > 0)
            sign("+");
        m_columns.push_back({parents[i], {}, channelsOf(kind.counted(parents[i]))});
        spoken << colorName(parents[i]);
    }
    if (parents.size() > mostShown)
        sign("+ …");
    if (kind.isFromSums() && kind.needs != InheritanceKind::Needs::Nothing && !parents.empty()) {
        const ParentSums sums = kind.sumsOf(parents);
        sign("=");
        m_columns.push_back({{}, Tr::tr("Sum"), channelsOf(sums.red, sums.green, sums.blue)});
    }
    const bool isDivided = inheritance == Inheritance::Average && !parents.empty();
    sign(isDivided ? QString("÷ %1 →").arg(parents.size()) : "→");
    m_columns.push_back({child, {}, channelsOf(child)});
    setAccessibleName(spoken.join(" + ") + " → " + colorName(child));
    updateGeometry();
    update();
}

int BirthSum::widthOf(const Column &column) const
{
    int width = column.swatch ? swatchSide() : fontMetrics().horizontalAdvance(column.heading);
    for (const QString &number : column.numbers)
        width = std::max(
            {width, fontMetrics().horizontalAdvance(number), fontMetrics().horizontalAdvance("000")});
    return width + (column.isSign && !column.numbers.isEmpty() ? 2 : 1) * gap();
}

QSize BirthSum::sizeHint() const
{
    int width = 0;
    for (const Column &column : m_columns)
        width += widthOf(column);
    return {width, swatchSide() + gap() + 3 * lineHeight()};
}

void BirthSum::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    int x = 0;
    for (const Column &column : m_columns) {
        const QRect top(x, 1, widthOf(column) - gap(), swatchSide());
        x += widthOf(column);
        if (column.swatch) {
            painter.setPen(QColor(128, 128, 128, 110));
            painter.setBrush(QColor(*column.swatch));
            const QRectF swatch(top.right() - swatchSide() + 1.5, 1.5, swatchSide() - 1, swatchSide() - 1);
            painter.drawRoundedRect(swatch, gap(), gap());
        }
        painter.setPen(palette().color(column.isSign ? QPalette::PlaceholderText : QPalette::WindowText));
        painter.drawText(top, Qt::AlignCenter, column.heading);
        for (int row = 0; row < column.numbers.size(); ++row)
            painter.drawText(
                QRect(top.x(), top.bottom() + gap() + row * lineHeight(), top.width(), lineHeight()),
                column.isSign ? Qt::AlignLeft : Qt::AlignRight, column.numbers[row]);
    }
}

} // namespace rainbow
