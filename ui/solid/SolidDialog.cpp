#include "ui/solid/SolidDialog.h"

#include "core/ancestry/SolidOfRun.h"
#include "core/model/ValueText.h"
#include "ui/widgets/Prompts.h"

#include <QDialogButtonBox>
#include <QPushButton>

namespace rainbow {

SolidDialog::SolidDialog(Past past, const Rect &area, const Look &look, const Pose &pose, int threads,
                         QWidget *parent)
    : QDialog(parent), m_past(std::move(past)), m_area(area),
      m_stage(new SolidStage(pose.view, look, threads)),
      m_layers(spinBox("layers", 2, Solid::mostLayers, pose.layers)),
      m_span(new ChoiceBox<Span>(
          "span", {{Span::UpToNow, Tr::tr("Up to now")}, {Span::FromNow, Tr::tr("From now on")}})),
      m_chosenSpan(pose.span)
{
    setWindowTitle(Tr::tr("Space and Time"));
    // A world that has hardly run has its story still ahead.
    constexpr Generation shortestPast = 20;
    const Generation elapsed = m_past.present().generation - m_past.earliest();
    m_span->setValue(elapsed < shortestPast ? Span::FromNow : pose.span.value_or(Span::UpToNow));

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_export = buttons->addButton(Tr::tr("Export…"), QDialogButtonBox::ActionRole);
    // Enter in the number of generations only takes that number.
    for (QPushButton *button : {m_export, buttons->button(QDialogButtonBox::Close)})
        button->setAutoDefault(false);
    auto *label = new QLabel(Tr::tr("Generations"));
    label->setBuddy(m_layers);
    auto *controls = new QHBoxLayout;
    controls->addWidget(label);
    controls->addWidget(m_layers);
    controls->addWidget(described(m_span, Tr::tr("Which generations")));
    controls->addStretch();
    controls->addWidget(buttons);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_stage, 1);
    layout->addWidget(m_summary);
    layout->addLayout(controls);
    resize(sizeHint().expandedTo(parent->size() * 0.8).boundedTo(parent->size() - QSize(8, 20)));
    m_stage->setFocus();

    connect(m_export, &QPushButton::clicked, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_layers, &QSpinBox::valueChanged, this, &SolidDialog::rebuild);
    connect(m_span, &QComboBox::currentIndexChanged, this, [this] {
        m_chosenSpan = m_span->value();
        rebuild();
    });
    rebuild();
}

SolidDialog::Pose SolidDialog::pose() const
{
    Pose left{m_stage->view(), m_layers->value(), m_chosenSpan};
    left.view.solid.reset();
    return left;
}

void SolidDialog::rebuild()
{
    const Generation now = m_past.present().generation;
    const Generation more = m_layers->value() - 1;
    const bool looksBack = m_span->value() == Span::UpToNow;
    const Generation first = looksBack ? std::max(now - more, m_past.earliest()) : now;
    const Generation last = looksBack ? now : now + more;
    m_summary->setText(Tr::tr("Running…"));
    m_export->setEnabled(false);
    m_jobs.abandonAll();
    m_jobs.run(
        {},
        [past = m_past, area = m_area, first, layers = static_cast<int>(last - first + 1)](Task *task) {
            return std::make_shared<const Solid>(solidOfRun(past, area, first, layers, task));
        },
        [this, first, last](const Result<std::shared_ptr<const Solid>> &solid) {
            const bool hasCells = solid && (*solid)->lifeCount() > 0;
            m_stage->setSolid(hasCells ? *solid : nullptr);
            m_export->setEnabled(hasCells);
            if (hasCells)
                m_summary->setText(Tr::tr("%1 × %2 cells, from generation %3 at the foot to %4 at the top. "
                                          "Drag to turn it, and scroll to come closer.")
                                       .arg(grouped((*solid)->area().width), grouped((*solid)->area().height),
                                            grouped(first), grouped(last)));
            else
                m_summary->setText(solid ? Tr::tr("No cell lives here in those generations.")
                                         : capitalized(solid.error().message));
        });
}

} // namespace rainbow
