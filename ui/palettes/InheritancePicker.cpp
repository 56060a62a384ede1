#include "ui/palettes/InheritancePicker.h"

#include "core/editing/Edits.h"
#include "ui/palettes/InheritancePicture.h"
#include "ui/widgets/CardDelegate.h"
#include "ui/widgets/Prompts.h"

#include <QPersistentModelIndex>
#include <QVBoxLayout>

namespace rainbow {
InheritancePicker::InheritancePicker(CurrentDocument &current) : m_current(current)
{
    listKinds();
    m_picture->setFixedSize(inheritancePictureSize);
    m_picture->setScaledContents(true);
    m_description->setMinimumHeight(4 * fontMetrics().lineSpacing());
    m_description->setAlignment(Qt::AlignTop);
    auto *example = new QHBoxLayout;
    example->setSpacing(10);
    example->addWidget(m_picture, 0, Qt::AlignTop);
    example->addWidget(m_description, 1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(rowOf({described(m_kind, Tr::tr("Inheritance")),
                             described(m_strength, Tr::tr("How far each birth turns the hue"))}));
    layout->addLayout(example);

    connect(m_kind, &QComboBox::activated, this, &InheritancePicker::choose);
    connect(m_strength, &QSpinBox::valueChanged, this, &InheritancePicker::choose);
    connect(&current, &CurrentDocument::statusChanged, this, &InheritancePicker::followDocument);
    connect(&current, &CurrentDocument::editsFinished, this, &InheritancePicker::followDocument);
    followDocument();
}

void InheritancePicker::listKinds()
{
    m_kind->setItemDelegate(new CardDelegate(m_kind));
    m_kind->view()->setIconSize(inheritancePictureSize);
    m_kind->view()->setMinimumWidth(440);
    for (const Inheritance inheritance : allInheritances()) {
        m_kind->add(inheritance, titleOf(inheritance));
        const QPersistentModelIndex row = m_kind->model()->index(m_kind->count() - 1, 0);
        m_kind->setItemData(row.row(), Tr::tr(inheritance.kind().description.constData()),
                            CardDelegate::DetailRole);
        requestPictureOf(inheritance, m_listing, [this, row](const QImage &picture) {
            m_kind->setItemData(row.row(), picture, Qt::DecorationRole);
        });
    }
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
    m_kind->setAnyValue(inheritance.withStrength(kind.usualStrength), titleOf(inheritance));
    const QSignalBlocker blocker(m_strength);
    m_strength->setValue(inheritance.strength());
    m_strength->setVisible(kind.usualStrength > 0);
    m_description->setText(Tr::tr(kind.description.constData()));
    m_drawing.abandonAll();
    requestPictureOf(inheritance, m_drawing,
                     [this](const QImage &picture) { m_picture->setPixmap(QPixmap::fromImage(picture)); });
}

} // namespace rainbow
