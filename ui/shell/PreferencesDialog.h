#pragma once

#include "ui/shell/Preferences.h"
#include "ui/widgets/ChoiceBox.h"

#include <QDialog>

namespace rainbow {

class PreferencesDialog : public QDialog
{
public:
    PreferencesDialog(const Preferences &preferences, QWidget *parent);
    Preferences preferences() const;

private:
    ChoiceBox<QString> *m_language = new ChoiceBox<QString>("language");
    ChoiceBox<Theme> *m_theme;
    ChoiceBox<Preferences::Start> *m_start;
    QSpinBox *m_megabytes;
    QSpinBox *m_threads;
};

} // namespace rainbow
