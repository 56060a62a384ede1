#include "ui/export/Viewfinder.h"

#include "core/render/Lettering.h"
#include "ui/widgets/Forms.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QSignalBlocker>
#include <QVBoxLayout>
#include <QWheelEvent>
#include <cmath>

namespace rainbow {
namespace {

constexpr int notchesInDoubling = 6;
constexpr int mostDoublings = 6;

double zoomOfNotches(double notches)
{
    return std::exp2(notches / notchesInDoubling);
}

QImage onlyFrameOf(Recording recording, const Viewpoint &view)
{
    recording.generations = 0;
    recording.move = {view, view};
    QImage only;
    Film(recording, nullptr).play(1, nullptr, [&](const QImage &frame) { only = frame; });
    return only;
}

} // namespace

Viewfinder::Viewfinder(const ExportSubject &subject) : m_subject(subject)
{
    auto *row = new QHBoxLayout(m_controls);
    row->setContentsMargins({});
    row->setSpacing(4);
    for (const QString &text : {Tr::tr("First view"), Tr::tr("Last view")}) {
        auto *button = new QToolButton;
        button->setObjectName(m_ends.buttons().isEmpty() ? "firstView" : "lastView");
        button->setText(text);
        button->setCheckable(true);
        m_ends.addButton(button, static_cast<int>(m_ends.buttons().size()));
        row->addWidget(button);
    }
    m_ends.button(0)->setChecked(true);
    m_zoom->setObjectName("aimZoom");
    m_zoom->setRange(-mostDoublings * notchesInDoubling, mostDoublings * notchesInDoubling);
    m_zoom->setPageStep(notchesInDoubling);
    row->addSpacing(12);
    row->addWidget(plainLabel("hint", Tr::tr("Zoom")));
    row->addSpacing(4);
    row->addWidget(described(m_zoom, Tr::tr("Zoom")), 1);
    m_preview->setObjectName("viewfinder");
    m_preview->installEventFilter(this);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_preview);
    layout->addWidget(m_controls);

    connect(&m_ends, &QButtonGroup::idToggled, this, &Viewfinder::refresh);
    connect(m_zoom, &QSlider::valueChanged, this,
            [this](int notches) { adjust({}, zoomOfNotches(notches) / aim().magnification, {}); });
}

void Viewfinder::showChoices(const ExportChoices &choices)
{
    using Motion = ExportChoices::Motion;
    const Motion before = std::exchange(m_choices, choices).motion;
    // The close end of a zoom is the one that wants aiming.
    if (choices.motion != before && (choices.motion == Motion::ZoomIn || choices.motion == Motion::ZoomOut))
        m_ends.button(choices.motion == Motion::ZoomIn ? 1 : 0)->setChecked(true);
    const bool moves = choices.movesBetweenViews();
    m_controls->setVisible(moves);
    m_preview->setCursor(moves ? Qt::OpenHandCursor : Qt::ArrowCursor);
    m_preview->setFocusPolicy(moves ? Qt::StrongFocus : Qt::NoFocus);
    m_preview->setCaption(moves ? Tr::tr("Drag and scroll to choose this view") : QString());
    refresh();
}

void Viewfinder::showFrame(const QImage &frame)
{
    m_preview->request([frame] { return frame; });
}

void Viewfinder::refresh()
{
    if (!m_choices.movesBetweenViews()) {
        m_preview->request(
            [subject = m_subject, choices = m_choices] { return renderShot(subject.shot(choices)); });
        return;
    }
    const QSignalBlocker blocker(m_zoom);
    m_zoom->setValue(qRound(std::log2(aim().magnification) * notchesInDoubling));
    Result<Recording> recording = attempt([this] { return m_subject.recording(m_choices); });
    if (!recording) {
        showFrame({});
        return;
    }
    findEnding(*recording);
    const bool isLast = m_ends.checkedId() == 1;
    if (isLast && m_ending) {
        recording->start = m_ending->world;
        recording->traces = m_ending->traces;
        recording->exposure = m_ending->exposure;
    }
    const Viewpoint view = isLast ? recording->move->to : recording->move->from;
    m_preview->request([still = *recording, view] { return onlyFrameOf(still, view); });
}

void Viewfinder::findEnding(const Recording &recording)
{
    const std::pair run(recording.generations, recording.step);
    if (std::exchange(m_endingOf, run) == run)
        return;
    m_ending.reset();
    m_jobs.abandonAll();
    m_jobs.run(
        {},
        [still = recording](Task *task) {
            Recording unmoved = still;
            unmoved.move.reset();
            return Film(unmoved, task).ending(task);
        },
        [this](const Result<Film::Ending> &ending) {
            if (ending)
                m_ending = *ending;
            if (m_choices.movesBetweenViews())
                refresh();
        });
}

bool Viewfinder::eventFilter(QObject *, QEvent *event)
{
    if (!m_choices.movesBetweenViews())
        return false;
    switch (event->type()) {
    case QEvent::MouseButtonPress:
        m_grabbed = static_cast<QMouseEvent *>(event)->position();
        return true;
    case QEvent::MouseMove: {
        const QPointF place = static_cast<QMouseEvent *>(event)->position();
        adjust(place - std::exchange(m_grabbed, place), 1, {});
        return true;
    }
    case QEvent::Wheel: {
        const auto *wheel = static_cast<QWheelEvent *>(event);
        const double notches = wheel->angleDelta().y() / 120.0;
        adjust({}, zoomOfNotches(notches), wheel->position() - QRectF(m_preview->rect()).center());
        return true;
    }
    case QEvent::KeyPress:
        return takeKey(static_cast<QKeyEvent *>(event)->key());
    default:
        return false;
    }
}

bool Viewfinder::takeKey(int key)
{
    constexpr double stride = 16;
    switch (key) {
    case Qt::Key_Left:
        adjust({stride, 0}, 1, {});
        break;
    case Qt::Key_Right:
        adjust({-stride, 0}, 1, {});
        break;
    case Qt::Key_Up:
        adjust({0, stride}, 1, {});
        break;
    case Qt::Key_Down:
        adjust({0, -stride}, 1, {});
        break;
    case Qt::Key_Plus:
    case Qt::Key_Equal:
        adjust({}, zoomOfNotches(1), {});
        break;
    case Qt::Key_Minus:
        adjust({}, zoomOfNotches(-1), {});
        break;
    default:
        return false;
    }
    return true;
}

void Viewfinder::adjust(QPointF shift, double factor, QPointF about)
{
    const Result<Shot> still = attempt([this] { return m_subject.shot(m_choices); });
    if (!still)
        return;
    const Camera &camera = still->camera;
    const double shrinkage =
        QSizeF(camera.size()).scaled(m_preview->size(), Qt::KeepAspectRatio).width() / camera.size().width();
    const auto cellsIn = [&](QPointF pixels, double magnification) {
        const QPointF cells = pixels / (shrinkage * pixelsPerCell(camera.zoom()) * magnification);
        return cells + QPointF(camera.isStaggered() ? cells.y() / 2 : 0, 0);
    };
    const CameraAim before = aim();
    const double magnification =
        std::clamp(before.magnification * factor, std::exp2(-mostDoublings), std::exp2(mostDoublings));
    const QPointF way = cellsIn(about - shift, before.magnification) - cellsIn(about, magnification);
    emit aimed(m_ends.checkedId(), {before.offset + way, magnification});
}

} // namespace rainbow
