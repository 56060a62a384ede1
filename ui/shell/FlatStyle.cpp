#include "ui/shell/FlatStyle.h"

#include "ui/widgets/Icons.h"

#include <QBrush>
#include <QPainter>
#include <QStyleOption>

namespace rainbow {

namespace {

constexpr int fieldHeight = 26;
constexpr int fieldPadding = 4;

void drawField(QPainter &painter, const QStyleOption &option, const QBrush &fill)
{
    const bool isEnabled = option.state & QStyle::State_Enabled;
    const bool isLit = isEnabled && option.state & (QStyle::State_HasFocus | QStyle::State_MouseOver);
    painter.setPen((isLit ? option.palette.highlight() : option.palette.mid()).color());
    painter.setBrush(isEnabled ? fill : option.palette.window());
    painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 5.5, 5.5);
}

/// It points down by `drop`, and so up if that is negative.
void drawChevron(QPainter &painter, const QStyleOption &option, QPointF middle, double drop)
{
    const QBrush color =
        option.state & QStyle::State_Enabled ? option.palette.placeholderText() : option.palette.mid();
    const QPointF arm(2 * std::abs(drop), 0);
    const QPointF down(0, drop);
    painter.setPen(QPen(color, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF(QList{middle - arm - down, middle + down, middle + arm - down}));
}

void drawTick(QPainter &painter, const QStyleOption &option)
{
    const bool isOn = option.state & QStyle::State_On;
    const QBrush accent =
        option.state & QStyle::State_Enabled ? option.palette.highlight() : option.palette.mid();
    const QRectF box = QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5);
    painter.setPen((isOn ? accent : option.palette.placeholderText()).color());
    painter.setBrush(isOn ? accent : option.palette.base());
    painter.drawRoundedRect(box, 3.5, 3.5);
    if (!isOn)
        return;
    const auto at = [&box](double x, double y) { return box.topLeft() + QPointF(x, y) * box.width(); };
    painter.setPen(QPen(Qt::white, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF(QList{at(0.25, 0.52), at(0.43, 0.7), at(0.76, 0.32)}));
}

} // namespace

int FlatStyle::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                         QStyleHintReturn *returned) const
{
    // A click on a slider's track takes the handle there, as in a media player.
    if (hint == SH_Slider_AbsoluteSetButtons)
        return Qt::LeftButton;
    return hint == SH_ComboBox_Popup ? 0 : QProxyStyle::styleHint(hint, option, widget, returned);
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const
{
    if (metric == PM_IndicatorWidth || metric == PM_IndicatorHeight)
        return 16;
    return metric == PM_ToolBarExtensionExtent ? 26 : QProxyStyle::pixelMetric(metric, option, widget);
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &size,
                                  const QWidget *widget) const
{
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    if (type == CT_ComboBox || type == CT_SpinBox)
        return {usual.width() + fieldPadding, std::max(usual.height(), fieldHeight)};
    return type == CT_ItemViewItem ? usual.expandedTo({0, 22}) : usual;
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex *option, SubControl part,
                                const QWidget *widget) const
{
    const bool isText = (control == CC_ComboBox && part == SC_ComboBoxEditField) ||
                        (control == CC_SpinBox && part == SC_SpinBoxEditField);
    return QProxyStyle::subControlRect(control, option, part, widget)
        .adjusted(isText ? fieldPadding : 0, 0, 0, 0);
}

QIcon FlatStyle::standardIcon(StandardPixmap icon, const QStyleOption *option, const QWidget *widget) const
{
    if (icon == SP_ToolBarHorizontalExtensionButton || icon == SP_ToolBarVerticalExtensionButton)
        return themedIcon("more");
    return icon == SP_LineEditClearButton ? themedIcon("close")
                                          : QProxyStyle::standardIcon(icon, option, widget);
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                              const QWidget *widget) const
{
    if (element != PE_IndicatorCheckBox && element != PE_IndicatorItemViewItemCheck) {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        return;
    }
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    drawTick(*painter, *option);
    painter->restore();
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option,
                                   QPainter *painter, const QWidget *widget) const
{
    if (control != CC_ComboBox && control != CC_SpinBox) {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        return;
    }
    const QPointF arrow(option->rect.right() - 10, QRectF(option->rect).center().y());
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (control == CC_ComboBox) {
        drawField(*painter, *option, option->palette.button());
        drawChevron(*painter, *option, arrow, 2);
    } else {
        drawField(*painter, *option, option->palette.base());
        drawChevron(*painter, *option, arrow + QPointF(1, -4), -1.5);
        drawChevron(*painter, *option, arrow + QPointF(1, 4), 1.5);
    }
    painter->restore();
}

} // namespace rainbow
