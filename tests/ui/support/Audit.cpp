#include "tests/ui/support/Audit.h"

#include <QAbstractScrollArea>
#include <QAbstractSlider>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QAccessibleInterface>
#include <QButtonGroup>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenu>
#include <QScrollArea>
#include <QScrollBar>
#include <QSet>
#include <QTabBar>
#include <QTest>
#include <QToolButton>

namespace rainbow::test {

namespace {

template <class Kind>
bool isA(const QObject *object)
{
    return qobject_cast<const Kind *>(object);
}

template <class Kind>
const Kind *ancestorOf(const QWidget &widget)
{
    const QWidget *parent = widget.parentWidget();
    while (parent && !isA<Kind>(parent))
        parent = parent->isWindow() ? nullptr : parent->parentWidget();
    return qobject_cast<const Kind *>(parent);
}

QString describe(const QWidget &widget)
{
    return QStringList{widget.metaObject()->className(), widget.objectName(), widget.accessibleName(),
                       widget.property("text").toString().left(40)}
        .join(' ')
        .simplified();
}

/// Such as a spin box's field, or a table's header.
bool isPartOfAControl(const QWidget &widget)
{
    return isA<QScrollBar>(&widget) || ancestorOf<QAbstractSpinBox>(widget) ||
           ancestorOf<QComboBox>(widget) || ancestorOf<QAbstractItemView>(widget) ||
           ancestorOf<QLineEdit>(widget) || ancestorOf<QTabBar>(widget);
}

/// A main window moves a dock that is behind another's tab out of sight, and so a tab bar that it does not
/// need.
bool isPutAway(const QWidget &widget)
{
    const QWidget *part = &widget;
    while (part && !isA<QMainWindow>(part->parentWidget()))
        part = part->parentWidget();
    return part && !part->isWindow() && !part->geometry().intersects(part->parentWidget()->rect());
}

bool isControl(const QWidget &widget)
{
    const bool scrolls = isA<QAbstractScrollArea>(&widget) && !isA<QScrollArea>(&widget);
    return scrolls || isA<QAbstractButton>(&widget) || isA<QComboBox>(&widget) ||
           isA<QAbstractSpinBox>(&widget) || isA<QLineEdit>(&widget) || isA<QAbstractSlider>(&widget) ||
           isA<QTabBar>(&widget);
}

bool isClipped(const QWidget &widget)
{
    const auto *area = ancestorOf<QScrollArea>(widget);
    const QWidget *frame = area ? area->viewport() : widget.window();
    const QRect place(widget.mapTo(frame, QPoint()), widget.size());
    const bool fitsAcross = place.left() >= 0 && place.right() < frame->width();
    const bool fitsDown = area || (place.top() >= 0 && place.bottom() < frame->height());
    if (!fitsAcross || !fitsDown || !widget.parentWidget()->rect().contains(widget.geometry()))
        return true;
    if (const auto *label = qobject_cast<const QLabel *>(&widget); label && !label->text().isEmpty())
        return label->wordWrap() ? label->heightForWidth(label->width()) > label->height()
                                 : label->sizeHint().width() > label->width();
    if (const auto *box = qobject_cast<const QComboBox *>(&widget))
        return box->fontMetrics().horizontalAdvance(box->currentText()) + 26 > box->width();
    // The tabs of documents scroll, as they should.
    if (const auto *bar = qobject_cast<const QTabBar *>(&widget))
        return bar->objectName() != "documents" && bar->tabRect(bar->count() - 1).right() > bar->width();
    const bool hasWords = isA<QAbstractButton>(&widget) && !widget.property("text").toString().isEmpty();
    return hasWords && widget.sizeHint().width() > widget.width();
}

bool hasName(QWidget &widget)
{
    const QAccessibleInterface *face = QAccessible::queryAccessibleInterface(&widget);
    // A drop-down gives its value for a name.
    const bool isNamed = !isA<QComboBox>(&widget) && !face->text(QAccessible::Name).isEmpty();
    return isNamed || !widget.accessibleName().isEmpty() || !face->relations(QAccessible::Label).isEmpty();
}

/// The focus goes round with Tab.
QSet<const QWidget *> reachedByTab(QWidget &window)
{
    QSet<const QWidget *> reached;
    for (int presses = 0; presses < 200; ++presses) {
        QWidget *focus = window.focusWidget() ? window.focusWidget() : &window;
        reached << focus;
        // The arrows move within a group.
        if (const auto *button = qobject_cast<QAbstractButton *>(focus); button && button->group()) {
            for (const QAbstractButton *other : button->group()->buttons())
                reached << other;
        }
        QTest::keyClick(focus, Qt::Key_Tab);
    }
    return reached;
}

/// Each is worked, and put back, without telling anyone.
bool obeysKeys(QWidget &widget)
{
    widget.setFocus();
    const QSignalBlocker blocker(widget);
    const auto changes = [&widget](const char *property, Qt::Key on, Qt::Key back) {
        const QVariant before = widget.property(property);
        bool hasChanged = false;
        for (const Qt::Key key : {on, back}) {
            QTest::keyClick(&widget, key);
            hasChanged = hasChanged || widget.property(property) != before;
            widget.setProperty(property, before);
        }
        return hasChanged;
    };
    if (auto *button = qobject_cast<QAbstractButton *>(&widget); button && !button->findChild<QMenu *>()) {
        QTest::keyPress(button, Qt::Key_Space);
        const bool isDown = button->isDown();
        button->setDown(false);
        return isDown;
    }
    if (isA<QComboBox>(&widget))
        return widget.property("count").toInt() < 2 || changes("currentIndex", Qt::Key_Down, Qt::Key_Up);
    const bool hasRange = widget.property("minimum") != widget.property("maximum");
    return !hasRange || changes("value", Qt::Key_Up, Qt::Key_Down);
}

/// A toolbar's button is a command, which has a key or is in the palette; so are the tabs of documents.
bool standsForACommand(const QWidget &widget)
{
    const auto *button = qobject_cast<const QToolButton *>(&widget);
    return (button && button->defaultAction()) || widget.objectName() == "documents";
}

} // namespace

QStringList audit(QWidget &window, QSize room)
{
    QStringList faults;
    const auto note = [&faults](bool isSo, const char *fault, const QWidget &widget) {
        if (isSo)
            faults << QString("%1: %2").arg(fault, describe(widget));
    };
    note(window.width() > room.width() || window.height() > room.height(), "too large", window);
    QList<QWidget *> controls;
    for (QWidget *widget : window.findChildren<QWidget *>()) {
        const bool isInSight = widget->isVisible() && widget->window() == &window && !isPutAway(*widget);
        if (!isInSight || isPartOfAControl(*widget))
            continue;
        note(widget->inherits("QToolBarExtension"), "overflowing", *widget->parentWidget());
        note((isControl(*widget) || isA<QLabel>(widget)) && isClipped(*widget), "clipped", *widget);
        if (const auto *inner = qobject_cast<QAbstractScrollArea *>(widget);
            inner && ancestorOf<QScrollArea>(*widget))
            note(inner->verticalScrollBar()->maximum() > 0, "scrolling inside another", *widget);
        if (isControl(*widget) && widget->isEnabled())
            controls << widget;
    }
    const QSet<const QWidget *> reached = reachedByTab(window);
    for (QWidget *control : controls) {
        note(!hasName(*control), "nameless", *control);
        note(!reached.contains(control) && !reached.contains(control->focusProxy()) &&
                 !standsForACommand(*control),
             "out of the keyboard's reach", *control);
        note(!obeysKeys(*control), "deaf to keys", *control);
    }
    return faults;
}

} // namespace rainbow::test
