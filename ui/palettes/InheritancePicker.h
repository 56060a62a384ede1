#pragma once

#include "ui/document/CurrentDocument.h"
#include "ui/widgets/BirthSum.h"
#include "ui/widgets/ChoiceBox.h"

namespace rainbow {

/// How newborns get their colours, with a line and an example for each choice.
class InheritancePicker : public QWidget
{
public:
    explicit InheritancePicker(CurrentDocument &current);

private:
    void choose();
    void followDocument();
    void explain(Inheritance inheritance);

    CurrentDocument &m_current;
    ChoiceBox<Inheritance> *m_kind = new ChoiceBox<Inheritance>("inheritance");
    QSpinBox *m_strength = spinBox("inheritanceStrength", 1, InheritanceKind::mostStrength, 1);
    QLabel *m_description = plainLabel("hint");
    BirthSum *m_example = new BirthSum(BirthSum::Detail::Swatches);
    std::optional<Inheritance> m_shown;
};

} // namespace rainbow
