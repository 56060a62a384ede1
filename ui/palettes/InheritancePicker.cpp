#include "ui/palettes/InheritancePicker.h"

#include "core/editing/Edits.h"
#include "ui/widgets/Prompts.h"
#include "ui/widgets/Swatches.h"

namespace rainbow {
namespace {

/// Muted and unlike, so that no two kinds give the same child.
const std::vector<Color> exampleParents{0xd05a4e, 0xe8b84a, 0x5a5ad0};

/// A script's inheritance may fail, which the run that meets the failure reports.
Color exampleChild(Inheritance inheritance)
{
    return attempt([&] { return inherit(inheritance, exampleParents); }).value_or(black);
}

} // namespace

InheritancePicker::InheritancePicker(CurrentDocument &current) : m_current(current)
{
    for (const Inheritance inheritance : allInheritances()) {
        const InheritanceKind &kind = inheritance.kind();
        m_kind->add(inheritance, Tr::tr(kind.title.constData()));
        m_kind->setItemIcon(m_kind->count() - 1, swatchIcon({{exampleChild(inheritance)}}, {14, 14}));
        m_kind->setItemData(m_kind->count() - 1, plainToolTip(Tr::tr(kind.description.constData())),
                            Qt::ToolTipRole);
    }
    m_description->setFixedHeight(2 * fontMetrics().lineSpacing() + 2);
    m_description->setAlignment(Qt::AlignTop);
    QFormLayout *form = formLayout(this);
    form->setContentsMargins({});
    form->addRow(Tr::tr("Inheritance"),
                 rowOf({described(m_kind, Tr::tr("Inheritance")),
                        described(m_strength, Tr::tr("How far each birth turns the hue"))}));
    form->addRow(Tr::tr("Example"), m_example);
    form->addRow(m_description);

    connect(m_kind, &QComboBox::activated, this, &InheritancePicker::choose);
    connect(m_strength, &QSpinBox::valueChanged, this, &InheritancePicker::choose);
    connect(&current, &CurrentDocument::statusChanged, this, &InheritancePicker::followDocument);
    connect(&current, &CurrentDocument::editsFinished, this, &InheritancePicker::followDocument);
    followDocument();
}

void InheritancePicker::choose()
{
    const bool isSameKind = &m_kind->value().kind() == &m_shown->kind();
    const Inheritance chosen =
        isSameKind ? m_kind->value().withStrength(m_strength->value()) : m_kind->value();
    const QString reason = refusal(Engine::Auto, m_current->status().rule, chosen);
    if (!reason.isEmpty()) {
        m_current->remark(reason);
        explain(*m_shown);
        return;
    }
    m_current->edit(edits::setInheritance(chosen));
    explain(chosen);
}

void InheritancePicker::followDocument()
{
    if (m_shown != m_current->status().inheritance && !m_current->hasEditsUnderWay())
        explain(m_current->status().inheritance);
}

void InheritancePicker::explain(Inheritance inheritance)
{
    m_shown = inheritance;
    const InheritanceKind &kind = inheritance.kind();
    m_kind->setAnyValue(inheritance.withStrength(kind.usualStrength), Tr::tr(kind.title.constData()));
    const QSignalBlocker blocker(m_strength);
    m_strength->setValue(inheritance.strength());
    m_strength->setVisible(kind.usualStrength > 0);
    m_description->setText(Tr::tr(kind.description.constData()));
    m_example->setBirth(inheritance, exampleParents, exampleChild(inheritance));
}

} // namespace rainbow
