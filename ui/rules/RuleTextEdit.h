#pragma once

#include <QPlainTextEdit>

namespace rainbow {

/// The text of a rule file, with line numbers and with marks on the lines that have problems.
class RuleTextEdit : public QPlainTextEdit
{
    Q_OBJECT

public:
    struct Mark {
        qint64 line = 0; ///< From 1.
        QColor color;
    };

    RuleTextEdit();

    /// As it was typed; toPlainText() would change no-break spaces.
    QString text() const;
    /// As one step that Ctrl+Z takes back, with the cursor and the view staying where they are.
    void replaceText(const QString &text);
    void setMarks(const std::vector<Mark> &marks);
    void goToLine(qint64 line);

signals:
    void applyPressed();
    void savePressed();
    void focusChanged(bool hasFocus);

protected:
    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void placeGutter();
    void paintGutter();

    QWidget *m_gutter = new QWidget(this);
};

} // namespace rainbow
