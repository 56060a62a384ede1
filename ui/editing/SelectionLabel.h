#pragma once

#include "ui/document/CurrentDocument.h"
#include <QLabel>
#include <QTimer>

namespace rainbow {

/// The selection's size and population, for the status bar.
class SelectionLabel : public QLabel
{
public:
    explicit SelectionLabel(CurrentDocument &current);

private:
    void refresh();
    void count();
    void present(const QString &population);

    CurrentDocument &m_current;
    std::tuple<Rect, quint64, Generation> m_counted;
    QTimer m_calm;
    std::unique_ptr<QObject> m_question;
    Jobs m_jobs;
};

} // namespace rainbow
