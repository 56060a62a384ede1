#pragma once

#include "ui/rules/ConditionModel.h"
#include "ui/rules/KernelModel.h"
#include "ui/widgets/ChoiceBox.h"

#include <QLineEdit>
#include <QPushButton>
#include <QTableView>

// The parts of the rule dock. Each shows a rule, and asks for another by its spelling, without the grid.

namespace rainbow {

class RuleEditor : public QWidget
{
    Q_OBJECT

public:
    /// False if this editor cannot express the rule.
    virtual bool present(const Rule &rule) = 0;

signals:
    void requested(const QString &spelling);
    void rejected(const QString &reason);
};

/// Hensel arrangements, the neighbourhood and the number of states; and the counts, which stand apart.
class CountEditor : public RuleEditor
{
public:
    CountEditor();
    QTableView *countsView() const { return m_countsView; }
    bool showsArrangements() const { return firstPartialCount() > 0; }
    bool present(const Rule &rule) override;

private:
    void respell();
    void showArrangements();
    int firstPartialCount() const;

    LifeLaw m_law = lifeLaw();
    ConditionModel m_counts;
    ConditionModel m_arrangements;
    ChoiceBox<Neighborhood> *m_neighborhood;
    QSpinBox *m_states;
    QComboBox *m_arrangementCount;
    QTableView *m_arrangementView;
    QTableView *m_countsView;
};

/// Range, shape, weights, and the sums that give birth and survival.
class KernelEditor : public RuleEditor
{
public:
    KernelEditor();
    bool present(const Rule &rule) override;

private:
    void reshape();
    QTableView *makeWeightsView();
    void openWeights();
    void request(Kernel kernel);

    KernelModel m_model;
    QSpinBox *m_range;
    ChoiceBox<Kernel::Shape> *m_shape;
    QSpinBox *m_states;
    QLineEdit *m_birth;
    QLineEdit *m_survival;
    QTableView *m_view;
    QPushButton *m_openWeights;
};

} // namespace rainbow
