#pragma once

#include "ui/canvas/Workspace.h"

namespace rainbow {

/// While a script runs: Esc stops it, and if it listens, the canvas's keys and clicks go to it in Golly's
/// words.
class ScriptEvents : public QObject
{
    Q_OBJECT

public:
    explicit ScriptEvents(const Workspace &workspace);

    void setListening(bool isListening) { m_isListening = isListening; }
    /// One that the script hands back. Only the view answers to it.
    void handle(const QString &event);
    std::optional<Point> pointer() const;

signals:
    void escaped();
    void happened(const QString &event);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    /// Empty if it is nothing to a script.
    QString spell(const QEvent &event) const;

    Workspace m_workspace;
    bool m_isListening = false;
    std::optional<Point> m_pointer;
};

} // namespace rainbow
