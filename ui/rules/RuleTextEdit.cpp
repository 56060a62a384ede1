#include "ui/rules/RuleTextEdit.h"

#include "ui/widgets/Forms.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>

namespace rainbow {
namespace {

constexpr int gutterGap = 8;

bool isApplyKey(const QKeyEvent &press)
{
    return (press.key() == Qt::Key_Return || press.key() == Qt::Key_Enter) &&
           press.modifiers().testFlag(Qt::ControlModifier);
}

} // namespace

RuleTextEdit::RuleTextEdit()
{
    keepLayout(*this);
    setTabChangesFocus(true);
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &RuleTextEdit::placeGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
}

QString RuleTextEdit::text() const
{
    return document()
        ->toRawText()
        .replace(QChar::ParagraphSeparator, '\n')
        .replace(QChar::LineSeparator, '\n');
}

void RuleTextEdit::replaceText(const QString &text)
{
    const int position = textCursor().position();
    const int scrolled = verticalScrollBar()->value();
    QTextCursor cursor(document());
    cursor.select(QTextCursor::Document);
    cursor.insertText(text);
    cursor.setPosition(std::min(position, cursor.position()));
    setTextCursor(cursor);
    verticalScrollBar()->setValue(scrolled);
}

void RuleTextEdit::setMarks(const std::vector<Mark> &marks)
{
    QList<QTextEdit::ExtraSelection> selections;
    for (const Mark &mark : marks) {
        const QTextBlock block = document()->findBlockByNumber(static_cast<int>(mark.line) - 1);
        if (!block.isValid())
            continue;
        QColor tint = mark.color;
        tint.setAlpha(60);
        QTextEdit::ExtraSelection selection{QTextCursor(block), {}};
        selection.format.setBackground(tint);
        selection.format.setProperty(QTextFormat::FullWidthSelection, true);
        selections << selection;
    }
    setExtraSelections(selections);
}

void RuleTextEdit::goToLine(qint64 line)
{
    const QTextBlock block = document()->findBlockByNumber(static_cast<int>(line) - 1);
    if (block.isValid()) {
        setTextCursor(QTextCursor(block));
        centerCursor();
    }
    setFocus();
}

bool RuleTextEdit::event(QEvent *event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::FocusIn || type == QEvent::FocusOut)
        emit focusChanged(type == QEvent::FocusIn);
    if (type != QEvent::ShortcutOverride && type != QEvent::KeyPress)
        return QPlainTextEdit::event(event);
    const auto &press = *static_cast<QKeyEvent *>(event);
    if (!isApplyKey(press) && !press.matches(QKeySequence::Save))
        return QPlainTextEdit::event(event);
    // Here these keys are for the rule file, and not for the world.
    event->accept();
    if (type == QEvent::KeyPress && isApplyKey(press))
        emit applyPressed();
    else if (type == QEvent::KeyPress)
        emit savePressed();
    return true;
}

bool RuleTextEdit::eventFilter(QObject *watched, QEvent *event)
{
    if (watched != m_gutter || event->type() != QEvent::Paint)
        return QPlainTextEdit::eventFilter(watched, event);
    paintGutter();
    return true;
}

void RuleTextEdit::resizeEvent(QResizeEvent *event)
{
    QPlainTextEdit::resizeEvent(event);
    placeGutter();
}

void RuleTextEdit::placeGutter()
{
    const QString widest = QString::number(std::max(blockCount(), 99));
    const int width = fontMetrics().horizontalAdvance(widest) + 2 * gutterGap;
    if (viewportMargins().left() != width)
        setViewportMargins(width, 0, 0, 0);
    const QRect view = viewport()->geometry();
    m_gutter->setGeometry(view.left() - width, view.top(), width, view.height());
}

void RuleTextEdit::paintGutter()
{
    QPainter painter(m_gutter);
    painter.setFont(font());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const double top = blockBoundingGeometry(block).translated(contentOffset()).top();
        if (top > m_gutter->height())
            break;
        const bool isCurrent = block == textCursor().block();
        painter.setPen(palette().color(isCurrent ? QPalette::Text : QPalette::PlaceholderText));
        painter.drawText(QRectF(0, top, m_gutter->width() - gutterGap, fontMetrics().height()),
                         Qt::AlignRight, QString::number(block.blockNumber() + 1));
    }
}

} // namespace rainbow
