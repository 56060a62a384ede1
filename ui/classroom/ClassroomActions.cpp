#include "ui/classroom/ClassroomActions.h"

#include "core/ancestry/CellStory.h"
#include "core/model/ValueText.h"
#include "ui/canvas/LargeType.h"
#include "ui/widgets/Forms.h"

#include <QMenu>
#include <QPainter>
#include <QSettings>

namespace rainbow {
namespace {

constexpr int leastForecastPixels = 5;

struct Forecasting {
    bool isOn = false;
};

/// In full screen the views have no headers, so each is framed, and named in large type at its foot.
class ViewNameLayer : public CanvasLayer
{
public:
    using CanvasLayer::CanvasLayer;

private:
    bool isForEveryWorld() const override { return true; }
    void draw(QPainter &painter, const Canvas &canvas) override
    {
        const Split &split = area().split();
        if (!area().isPresenting() || split.isOverlaid() || !split.isShown())
            return;
        const int size = qRound(typeSizeForARoom(canvas.window()->size()) * canvas.devicePixelRatio());
        painter.setPen(QPen(canvas.contrast(150), size / 6.0));
        painter.drawRect(QRect({}, canvas.camera().size()));
        painter.setFont(typeOfSize(size));
        const QRect room = QRect({}, canvas.camera().size()).marginsRemoved(QMargins() + size / 2);
        const QString name = painter.fontMetrics().elidedText(canvas.document().displayName().simplified(),
                                                              Qt::ElideRight, room.width() - size);
        const QRect place = painter.boundingRect(room, Qt::AlignHCenter | Qt::AlignBottom, name);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(0, 0, 0, 200));
        painter.drawRoundedRect(place + QMargins(size / 2, size / 6, size / 2, size / 6), size / 4.0,
                                size / 4.0);
        painter.setPen(Qt::white);
        painter.drawText(place, Qt::AlignCenter, name);
    }
};

} // namespace

/// A ring in its colour where a cell will be born, and a cross on each that will die.
class ClassroomActions::ForecastLayer : public CanvasLayer
{
public:
    using CanvasLayer::CanvasLayer;

    /// The world and the part of it that a forecast is about.
    struct Subject {
        quint64 revision = 0;
        Generation generation = -1;
        Rect area;

        bool isWorldOf(const Document &document) const
        {
            return revision == document.revision() && generation == document.status().generation;
        }
    };

    void setForecast(const Forecast &forecast, const Subject &subject)
    {
        m_forecast = forecast;
        m_subject = subject;
        update();
    }
    bool isUpToDate(const Canvas &canvas) const
    {
        return m_subject.isWorldOf(canvas.document()) &&
               m_subject.area.contains(canvas.camera().visibleCells());
    }

private:
    void draw(QPainter &painter, const Canvas &canvas) override
    {
        const int size = canvas.camera().zoom().pixels;
        if (!m_subject.isWorldOf(canvas.document()) || size < leastForecastPixels)
            return;
        const auto inner = [&](Point cell) {
            return QRectF(canvas.camera().pixelOf(cell), QSizeF(size, size))
                .marginsRemoved(QMarginsF() + size * 0.27);
        };
        const double pen = std::max(size * 0.1, 1.0);
        painter.setRenderHint(QPainter::Antialiasing, size >= 12);
        for (const PlacedCell &birth : m_forecast.births) {
            painter.setPen(QPen(QColor(colorOf(birth.cell)), pen));
            painter.drawEllipse(inner(birth.position));
        }
        painter.setPen(QPen(QColor(canvas.document().look().background), pen, Qt::SolidLine, Qt::RoundCap));
        for (const Point death : m_forecast.deaths) {
            const QRectF box = inner(death);
            painter.drawLine(box.topLeft(), box.bottomRight());
            painter.drawLine(box.topRight(), box.bottomLeft());
        }
    }

    Forecast m_forecast;
    Subject m_subject;
};

ClassroomActions::ClassroomActions(const Workspace &workspace)
    : m_workspace(workspace), m_layer(workspace.canvases.addLayer<ForecastLayer>()),
      m_counter(plainLabel("counter"))
{
    workspace.canvases.addLayer<ViewNameLayer>(true);
    Actions &actions = workspace.actions;
    forecast = actions.addToggle("forecast", Tr::tr("Next Births and Deaths"), "N", this,
                                 &ClassroomActions::showForecast);
    strongGrid = actions.addToggle("strong-grid", Tr::tr("Strong Grid"), "Shift+G", this,
                                   &ClassroomActions::makeGridStrong);
    counter = actions.addToggle("counter", Tr::tr("Generation Counter in Full Screen"), {}, this,
                                &ClassroomActions::showCounter);
    counter->setChecked(QSettings().value("showsCounter", true).toBool());
    menu = actions.addMenu("classroom", Tr::tr("For a Class"))->menuAction();
    menu->menu()->addActions({forecast, strongGrid, counter});
    m_counter->setParent(&workspace.canvases);
    m_counter->setWordWrap(false);
    m_counter->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_counter->hide();

    connect(&workspace.current, &CurrentDocument::switched, this, &ClassroomActions::enterDocument);
    connect(&workspace.current, &CurrentDocument::statusChanged, this, &ClassroomActions::updateForecast);
    connect(&workspace.current, &CurrentDocument::statusChanged, this, &ClassroomActions::updateCounter);
    connect(&workspace.canvases, &CanvasArea::resized, this, &ClassroomActions::updateCounter);
    connect(&workspace.canvases, &CanvasArea::presentingChanged, this, &ClassroomActions::updateCounter);
}

void ClassroomActions::setPast(std::optional<Generation> generation)
{
    m_past = generation;
    updateCounter();
}

void ClassroomActions::enterDocument()
{
    m_question.reset();
    m_jobs.abandonAll();
    m_layer.setForecast({}, {});
    forecast->setChecked(m_workspace.current->state<Forecasting>().isOn);
    strongGrid->setChecked(m_workspace.current->look().isGridStrong);
}

void ClassroomActions::showForecast(bool isOn)
{
    m_workspace.current->state<Forecasting>().isOn = isOn;
    enterDocument();
    updateForecast();
    if (isOn && m_workspace.canvas().camera().zoom().pixels < leastForecastPixels)
        m_workspace.current->remark(Tr::tr("Zoom in to see them."));
    else if (isOn)
        m_workspace.current->remark(
            Tr::tr("A ring marks a cell that will be born, and a cross one that will die."));
}

void ClassroomActions::makeGridStrong(bool isOn)
{
    Look look = m_workspace.current->look();
    look.isGridStrong = isOn;
    look.showsGrid = look.showsGrid || isOn;
    m_workspace.current->setLook(look);
}

void ClassroomActions::showCounter(bool isOn)
{
    QSettings().setValue("showsCounter", isOn);
    updateCounter();
}

void ClassroomActions::updateForecast()
{
    const Camera &camera = m_workspace.canvas().camera();
    if (!forecast->isChecked() || m_question || m_layer.isUpToDate(m_workspace.canvas()) ||
        camera.zoom().pixels < leastForecastPixels)
        return;
    m_question = std::make_unique<QObject>();
    m_workspace.current->worker().requestScene(
        m_question.get(), [this, area = camera.visibleCells().grown(8)](const Scene &scene) {
            m_jobs.run(
                {}, [past = scene.past, area](Task *task) { return forecastOf(past, area, task); },
                [this, subject = ForecastLayer::Subject{scene.revision, scene.world.generation, area}](
                    const Result<Forecast> &next) {
                    m_question.reset();
                    m_layer.setForecast(next.value_or(Forecast{}), subject);
                    updateForecast();
                });
        });
}

void ClassroomActions::updateCounter()
{
    m_counter->setVisible(counter->isChecked() && m_workspace.canvases.isPresenting());
    if (m_counter->isHidden())
        return;
    const Generation generation = m_past.value_or(m_workspace.current->status().generation);
    m_counter->setText(Tr::tr("Generation %1").arg(grouped(generation)));
    m_counter->setFont(typeOfSize(typeSizeForARoom(m_workspace.window.size())));
    m_counter->adjustSize();
    m_counter->move(20, 20);
}

} // namespace rainbow
