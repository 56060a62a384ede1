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
    void startAnew();
    void countSoon();
    void count();
    void present(const QString &population);

    CurrentDocument &m_current;
    QTimer m_calm;
    std::unique_ptr<QObject> m_question;
    Jobs m_jobs;
};

} // namespace rainbow
