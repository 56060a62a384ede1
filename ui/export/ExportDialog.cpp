#include "ui/export/ExportDialog.h"

#include "ui/export/ExportSummary.h"
#include "ui/widgets/Prompts.h"

#include <QPushButton>
#include <QScreen>
#include <QTabBar>
#include <QVBoxLayout>

namespace rainbow {

ExportDialog::ExportDialog(ExportSubject subject, ExportUse first, QWidget *parent)
    : QDialog(parent), m_subject(std::move(subject))
{
    const QSize display = parent->screen()->size() * parent->screen()->devicePixelRatio();
    for (const ExportUse use : exportUses) {
        m_choices.push_back(ExportChoices::load(use, display));
        if (isAnimated(use) && !m_subject.track.isNull() && !m_choices.back().loops)
            m_choices.back().motion = ExportChoices::Motion::Track;
    }
    // A start may be a name or a photograph, which takes a moment to read.
    m_choices.at(static_cast<int>(ExportUse::Post)).holdsStart = m_subject.view.file.world.generation == 0;
    // A short run with an end, such as one out of chaos, is there to be seen arriving.
    const Generation toGo = m_subject.stopAt.value_or(0) - m_subject.view.file.world.generation;
    for (ExportChoices &choices : m_choices) {
        if (m_subject.stopAt && toGo > 0 && toGo <= ExportSubject::longestArrival)
            choices.arriveAfter(static_cast<int>(toGo));
    }
    m_form = new ExportForm(m_subject, display);
    layOut(first);

    m_calm.setSingleShot(true);
    m_calm.setInterval(250);
    connect(&m_calm, &QTimer::timeout, this, &ExportDialog::estimate);
    connect(m_form, &ExportForm::changed, this, &ExportDialog::refresh);
    connect(m_viewfinder, &Viewfinder::aimed, this, &ExportDialog::takeAim);
    connect(this, &QDialog::accepted, this, [this] { choices().save(); });
    m_form->setChoices(m_choices.at(static_cast<int>(first)));
}

void ExportDialog::layOut(ExportUse first)
{
    auto *uses = new QTabBar(this);
    uses->setObjectName("uses");
    uses->setAccessibleName(Tr::tr("What it is for"));
    uses->setUsesScrollButtons(false);
    for (const ExportUse use : exportUses)
        uses->setTabVisible(uses->addTab(titleOfUse(use)), !m_subject.view.solid || !isAnimated(use));
    uses->setCurrentIndex(static_cast<int>(first));
    connect(uses, &QTabBar::currentChanged, this, [this](int use) { m_form->setChoices(m_choices.at(use)); });

    auto *outcome = new QWidget;
    auto *column = new QVBoxLayout(outcome);
    column->setContentsMargins({});
    column->addWidget(m_viewfinder);
    for (QLabel *label : {m_summary, m_problem}) {
        label->setAlignment(Qt::AlignTop);
        column->addWidget(label, 1);
    }
    // With room for the longest summary, so that the dialog keeps still.
    outcome->setFixedWidth(m_viewfinder->sizeHint().width());
    outcome->setMinimumHeight(m_viewfinder->sizeHint().height() + 4 * fontMetrics().lineSpacing() + 8);

    QFormLayout *form = formLayout();
    form->addRow(m_form);
    m_export =
        layOutDialog(this, Tr::tr("Export"), form, Tr::tr("Export…"), outcome)->button(QDialogButtonBox::Ok);
    auto *page = static_cast<QVBoxLayout *>(layout());
    page->insertWidget(0, uses);
    page->insertSpacing(1, 8);
    page->setSizeConstraint(QLayout::SetFixedSize);
    uses->setFocus();
}

void ExportDialog::resumeCamera(const ExportChoices &earlier)
{
    if (!earlier.movesBetweenViews())
        return;
    ExportChoices &resumed = m_choices.at(static_cast<int>(earlier.use));
    resumed.motion = earlier.motion;
    resumed.aims = earlier.aims;
    if (earlier.use == choices().use)
        m_form->setChoices(resumed);
}

void ExportDialog::takeAim(int end, const CameraAim &aim)
{
    ExportChoices aimed = choices();
    aimed.motion = ExportChoices::Motion::Between;
    aimed.aims.at(end) = aim;
    m_form->setChoices(aimed);
}

void ExportDialog::refresh()
{
    m_choices.at(static_cast<int>(choices().use)) = choices();
    m_viewfinder->showChoices(choices());
    m_jobs.abandonAll();
    m_calm.stop();
    const Result<Shot> shot = attempt([this] { return m_subject.shot(choices()); });
    if (!shot) {
        showSummary(shot.error().message, true);
        return;
    }
    const QSize size = shot->camera.size();
    showSummary(Tr::tr("%1 × %2 pixels").arg(size.width()).arg(size.height()), false);
    m_calm.start();
}

void ExportDialog::estimate()
{
    m_jobs.run(
        {},
        [subject = m_subject, chosen = choices()](Task *task) {
            return ExportSummary::of(subject, chosen, task);
        },
        [this](const Result<ExportSummary> &summary) {
            showSummary(summary ? summary->text : summary.error().message, !summary);
            if (summary && !summary->firstFrame.isNull())
                m_viewfinder->showFrame(summary->firstFrame);
        });
}

void ExportDialog::showSummary(const QString &text, bool isProblem)
{
    m_summary->setText(isProblem ? QString() : text);
    m_problem->setText(isProblem ? capitalized(text) : QString());
    m_summary->setVisible(!isProblem);
    m_problem->setVisible(isProblem);
    m_export->setEnabled(!isProblem);
}

} // namespace rainbow
