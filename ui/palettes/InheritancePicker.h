#pragma once

#include "core/model/InheritanceKinds.h"
#include "ui/document/CurrentDocument.h"
#include "ui/widgets/ChoiceBox.h"

namespace rainbow {

/// How newborns get their colours, with a line and a picture for each choice.
class InheritancePicker : public QWidget
{
public:
    explicit InheritancePicker(CurrentDocument &current);

private:
    void listKinds();
    void choose();
    void followDocument();
    void explain(Inheritance inheritance);

    CurrentDocument &m_current;
    ChoiceBox<Inheritance> *m_kind = new ChoiceBox<Inheritance>("inheritance");
    QSpinBox *m_strength = spinBox("inheritanceStrength", 1, InheritanceKind::mostStrength, 1);
    QLabel *m_description = plainLabel("hint");
    QLabel *m_picture = new QLabel;
    std::optional<Inheritance> m_shown;
    Jobs m_listing;
    Jobs m_drawing;
};

} // namespace rainbow
