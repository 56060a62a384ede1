#pragma once

#include "core/model/World.h"
#include "ui/jobs/Jobs.h"

#include <QCheckBox>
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

    CompareDialog(Rule rule, Inheritance inheritance, bool usesStart, QWidget *parent);

    /// The first is the world as it is.
    Result<std::vector<Variant>> variants() const;
    bool usesStart() const { return m_usesStart->isChecked(); }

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
    QCheckBox *m_usesStart;
    QPushButton *m_compare = nullptr;
    Jobs m_jobs;
};

} // namespace rainbow
