#include "core/model/ValueText.h"
#include "ui/bars/Bars.h"
#include "ui/features/Features.h"
#include "ui/support/Widgets.h"

#include <QSlider>
#include <QStyle>
#include <QToolBar>

namespace rainbow {
namespace {

/// From the earliest generation that can be reached to the furthest that has been.
class TimelineSlider : public QSlider
{
public:
    explicit TimelineSlider(Document &document) : QSlider(Qt::Horizontal), m_document(document)
    {
        setObjectName("timeline");
        setMinimumWidth(60);
        connect(this, &QSlider::sliderPressed, this, [this] { m_stroke = m_document.newStroke(); });
        connect(this, &QSlider::actionTriggered, this, [this] {
            const Status &status = m_document.status();
            const auto offset = static_cast<Generation>(Wide{status.furthest - status.earliest} *
                                                        sliderPosition() / std::max(maximum(), 1));
            m_document.simulation().seek(status.earliest + offset, isSliderDown() ? m_stroke : 0);
        });
        connect(&document, &Document::statusChanged, this, &TimelineSlider::follow);
    }

private:
    void follow()
    {
        const Status &status = m_document.status();
        const Generation span = status.furthest - status.earliest;
        if (isSliderDown())
            return;
        setMaximum(static_cast<int>(std::min<Generation>(span, 1'000'000)));
        setPageStep(std::max(maximum() / 10, 1));
        setValue(static_cast<int>(
            Wide{std::min(status.goal.value_or(status.generation), status.furthest) - status.earliest} *
            maximum() / std::max<Generation>(span, 1)));
    }

    Document &m_document;
    quint64 m_stroke = 0;
};

} // namespace

QWidget *makeTimeBar(const Workspace &workspace)
{
    Document &document = workspace.document;
    auto *bar = new QToolBar(Tr::tr("Timeline"));
    bar->setObjectName("time");
    bar->setIconSize({20, 20});
    workspace.actions.fill(bar, "reset step-back run step big-step |");
    bar->widgetForAction(workspace.actions["run"])->setObjectName("run");
    bar->addWidget(described(new TimelineSlider(document), Tr::tr("Timeline")));
    bar->addSeparator();

    QComboBox *rate = described(comboBox("rate"), Tr::tr("Steps a second"));
    for (const int steps : stepRates)
        rate->addItem(steps ? Tr::tr("%1 a second").arg(steps) : Tr::tr("Flat out"), steps);
    QComboBox *size = described(comboBox("stepSize"), Tr::tr("Generations a step"));
    for (int power = 0; power <= highestChosenStepPower; ++power)
        size->addItem("× " + (power <= 10 ? QString::number(1 << power) : "2^" + QString::number(power)));
    const auto showSpeed = [=, &document] {
        rate->setCurrentIndex(rate->findData(document.speed().stepsPerSecond));
        size->setCurrentIndex(document.speed().stepPower);
    };
    for (QComboBox *box : {rate, size}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        box->setMinimumContentsLength(0);
        bar->addWidget(box);
        QObject::connect(box, &QComboBox::activated, bar, [=, &document] {
            document.setSpeed({rate->currentData().toInt(), size->currentIndex(), document.speed().isHyper});
        });
    }
    QObject::connect(&document, &Document::speedChanged, bar, showSpeed);
    showSpeed();
    return bar;
}

} // namespace rainbow
