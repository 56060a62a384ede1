#pragma once

#include "ui/export/ExportSubject.h"
#include "ui/export/SizePicker.h"
#include "ui/widgets/ChoiceBox.h"

#include <QCheckBox>
#include <QDoubleSpinBox>

namespace rainbow {

/// The Export dialog's questions. It shows only those that the use has, and folds the rare ones away.
class ExportForm : public QWidget
{
    Q_OBJECT

public:
    /// `subject` must outlive it.
    ExportForm(const ExportSubject &subject, QSize screen);

    const ExportChoices &choices() const { return m_choices; }
    void setChoices(const ExportChoices &choices);

signals:
    void changed();

private:
    void addMainRows();
    QWidget *makeDetails();
    // Each of these keeps a control and one of the choices in step.
    QCheckBox *checkFor(bool ExportChoices::*choice, const char *name, const QString &text);
    QSpinBox *spinFor(int ExportChoices::*choice, const char *name, int most);

    void takeArea();
    void takeMotion();
    void showChoices();
    void showWhatApplies();
    void takeChange();

    const ExportSubject &m_subject;
    QSize m_screen;
    ExportChoices m_choices;
    bool m_isShowing = false;
    std::vector<std::pair<QCheckBox *, bool ExportChoices::*>> m_checks;
    std::vector<std::pair<QSpinBox *, int ExportChoices::*>> m_spins;
    QFormLayout *m_main = formLayout();
    QFormLayout *m_details = formLayout();
    std::optional<SizePicker> m_size;
    ChoiceBox<ExportChoices::Area> *m_area = new ChoiceBox<ExportChoices::Area>("area");
    ChoiceBox<ExportChoices::Motion> *m_motion = new ChoiceBox<ExportChoices::Motion>("motion");
    QComboBox *m_format = comboBox("format");
    QDoubleSpinBox *m_megabytes = new QDoubleSpinBox;
    QSpinBox *m_generations = nullptr;
    QSpinBox *m_step = nullptr;
    QSpinBox *m_rate = nullptr;
    QCheckBox *m_loops = nullptr;
    QCheckBox *m_holdsStart = nullptr;
    QCheckBox *m_holdsEnd = nullptr;
    QCheckBox *m_fills = nullptr;
    QCheckBox *m_transparent = nullptr;
    QCheckBox *m_grid = nullptr;
    QCheckBox *m_afterImages = nullptr;
};

} // namespace rainbow
