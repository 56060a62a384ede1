#include "ui/scripts/ScriptEvents.h"

#include <QAction>
#include <QApplication>
#include <QKeyEvent>

namespace rainbow {
namespace {

QString nameOfKey(int key)
{
    static const std::map<int, QString> names{
        {Qt::Key_Space, "space"},   {Qt::Key_Home, "home"},         {Qt::Key_End, "end"},
        {Qt::Key_PageUp, "pageup"}, {Qt::Key_PageDown, "pagedown"}, {Qt::Key_Help, "help"},
        {Qt::Key_Insert, "insert"}, {Qt::Key_Delete, "delete"},     {Qt::Key_Backspace, "delete"},
        {Qt::Key_Tab, "tab"},       {Qt::Key_Return, "return"},     {Qt::Key_Enter, "return"},
        {Qt::Key_Left, "left"},     {Qt::Key_Right, "right"},       {Qt::Key_Up, "up"},
        {Qt::Key_Down, "down"}};
    if (key > ' ' && key <= '~')
        return QChar(key).toLower();
    if (key >= Qt::Key_F1 && key <= Qt::Key_F24)
        return 'f' + QString::number(key - Qt::Key_F1 + 1);
    return names.contains(key) ? names.at(key) : QString();
}

QString nameOfModifiers(Qt::KeyboardModifiers held)
{
    QString name;
    for (const auto &[modifier, word] : {std::pair{Qt::AltModifier, "alt"},
                                         {Qt::ControlModifier, "ctrl"},
                                         {Qt::MetaModifier, "meta"},
                                         {Qt::ShiftModifier, "shift"}})
        name += held & modifier ? word : "";
    return name.isEmpty() ? "none" : name;
}

} // namespace

ScriptEvents::ScriptEvents(const Workspace &workspace) : m_workspace(workspace)
{
    qApp->installEventFilter(this);
    if (workspace.canvas().underMouse())
        m_pointer = workspace.canvas().pointer().cell;
    connect(&workspace.canvases, &CanvasArea::hovered, this,
            [this](std::optional<Point> cell) { m_pointer = cell; });
}

std::optional<Point> ScriptEvents::pointer() const
{
    return m_pointer;
}

QString ScriptEvents::spell(const QEvent &event) const
{
    const Canvas &canvas = m_workspace.canvas();
    const QEvent::Type type = event.type();
    if (type == QEvent::KeyPress || type == QEvent::KeyRelease) {
        const auto &key = static_cast<const QKeyEvent &>(event);
        const QString name = nameOfKey(key.key());
        if (name.isEmpty())
            return {};
        // A symbol that needs Shift is a key of its own.
        const bool isSymbol = name.size() == 1 && !name[0].isLetter();
        return type == QEvent::KeyRelease
                   ? "kup " + name
                   : "key " + name + ' ' +
                         nameOfModifiers(key.modifiers().setFlag(
                             Qt::ShiftModifier, !isSymbol && key.modifiers().testFlag(Qt::ShiftModifier)));
    }
    if (type == QEvent::Wheel) {
        const auto &wheel = static_cast<const QWheelEvent &>(event);
        const QPoint pixel = (wheel.position() * canvas.devicePixelRatio()).toPoint();
        return QString("%1 %2 %3")
            .arg(wheel.angleDelta().y() > 0 ? "zoomin" : "zoomout")
            .arg(pixel.x())
            .arg(pixel.y());
    }
    if (type != QEvent::MouseButtonPress && type != QEvent::MouseButtonDblClick &&
        type != QEvent::MouseButtonRelease)
        return {};
    const auto &mouse = static_cast<const QMouseEvent &>(event);
    const QString other = mouse.button() == Qt::RightButton ? "right" : "middle";
    const QString button = mouse.button() == Qt::LeftButton ? "left" : other;
    if (type == QEvent::MouseButtonRelease)
        return "mup " + button;
    const Point cell = canvas.cellAt(mouse.position());
    return QString("click %1 %2 %3 %4")
        .arg(cell.x)
        .arg(cell.y)
        .arg(button, nameOfModifiers(mouse.modifiers()));
}

bool ScriptEvents::eventFilter(QObject *watched, QEvent *event)
{
    const auto *widget = qobject_cast<QWidget *>(watched);
    if (!widget || widget->window() != &m_workspace.window)
        return false;
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
    const int key = isKey ? static_cast<QKeyEvent *>(event)->key() : 0;
    const bool isForScript =
        m_isListening && (widget == &m_workspace.canvas() || widget == m_workspace.canvas().viewport());
    if (event->type() == QEvent::ShortcutOverride && (key == Qt::Key_Escape || isForScript)) {
        event->accept();
        return true;
    }
    if (key == Qt::Key_Escape) {
        emit escaped();
        return true;
    }
    const QString spelled = isForScript ? spell(*event) : QString();
    if (!spelled.isEmpty())
        emit happened(spelled);
    return !spelled.isEmpty();
}

void ScriptEvents::handle(const QString &event)
{
    const QStringList words = event.split(' ');
    if (words[0] == "zoomin" || words[0] == "zoomout")
        m_workspace.canvas().navigator().zoomBy(words[0] == "zoomin" ? 1 : -1,
                                                {words.value(1).toInt(), words.value(2).toInt()});
    for (QAction *action : m_workspace.actions.all()) {
        const QString id = action->objectName();
        const bool movesView = id == "fit" || id.startsWith("zoom-") || id.startsWith("pan-");
        if (movesView && !action->shortcut().isEmpty() &&
            event == "key " + nameOfKey(action->shortcut()[0].key()) + " none")
            action->trigger();
    }
}

} // namespace rainbow
