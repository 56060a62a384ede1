#pragma once

#include "core/model/World.h"
#include "ui/jobs/Jobs.h"

#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace rainbow {

/// Chooses the inheritances and rules under which to see a world beside itself.
class CompareDialog : public QDialog
{
public:
    /// A world's rule and inheritance, and the name for its tab.
    struct Variant {
        QString name;
        Rule rule;
        Inheritance inheritance;
    };

    CompareDialog(Rule rule, Inheritance inheritance, QWidget *parent);

    /// The first is the world as it is.
    Result<std::vector<Variant>> variants() const;

private:
    void listInheritances();
    void listRules();
    void refresh();

    Rule m_rule;
    Inheritance m_inheritance;
    std::vector<Inheritance> m_others;
    QListWidget *m_inheritances = new QListWidget;
    QListWidget *m_rules = new QListWidget;
    QLineEdit *m_typed = new QLineEdit;
    QLabel *m_problem;
    QPushButton *m_compare = nullptr;
    Jobs m_jobs;
};

} // namespace rainbow
