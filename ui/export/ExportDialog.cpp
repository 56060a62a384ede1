#include "ui/export/ExportDialog.h"
#include "core/render/Lettering.h"

#include "core/export/SizeEstimate.h"
#include "core/model/ValueText.h"
#include "ui/widgets/Prompts.h"

#include <QPushButton>

namespace rainbow {
namespace {

QCheckBox *checkBox(const char *name, const QString &text)
{
    auto *box = new QCheckBox(text);
    box->setObjectName(name);
    return box;
}

QString pixelsAndBytes(QSize size, qint64 bytes)
{
    return Tr::tr("%1 × %2 pixels, about %3.")
        .arg(size.width())
        .arg(size.height())
        .arg(QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat));
}

struct Summary {
    QString text;
    QImage firstFrame{}; ///< Of a loop, which need not start at the present.
};

Summary summaryOf(Format format, const Shot &shot, Task *task) noexcept(false)
{
    QStringList lines{pixelsAndBytes(shot.camera.size(), estimateBytes(format, shot, task))};
    if (shot.dotsPerInch) {
        const QSizeF centimetres = QSizeF(shot.camera.size()) * 2.54 / shot.dotsPerInch;
        lines << Tr::tr("It prints at %1 × %2 cm.")
                     .arg(QLocale().toString(centimetres.width(), 'f', 1),
                          QLocale().toString(centimetres.height(), 'f', 1));
    }
    if (format == Format::Png)
        lines << Tr::tr("A PNG also holds the world, so it can be opened again.");
    return {lines.join(' ')};
}

Summary summaryOf(Format format, const Recording &recording, Task *task) noexcept(false)
{
    if (recording.generations / recording.step > Recording::maxFrames)
        throw Failure(Tr::tr("an animation has at most %1 frames; use a larger step")
                          .arg(grouped(Recording::maxFrames)));
    const Film film(recording, task);
    QStringList lines{pixelsAndBytes(film.camera().size(), estimateBytes(format, recording, film, task)),
                      Tr::tr("Frames: %1.").arg(grouped(film.frameCount()))};
    if (film.period())
        lines << Tr::tr("It repeats exactly, with period %1.").arg(grouped(film.period()));
    if (film.isCrossFaded())
        lines << Tr::tr("It has no period that short, so its end will cross-fade into its start.");
    if (film.period() && film.firstGeneration() > recording.start.generation)
        lines << Tr::tr("It starts at generation %1, when its colours and trails have settled.")
                     .arg(grouped(film.firstGeneration()));
    Summary summary{lines.join(' ')};
    if (recording.loops)
        film.play(1, task, [&](const QImage &frame) { summary.firstFrame = frame; });
    return summary;
}

} // namespace

ExportDialog::ExportDialog(Kind kind, Shot view, const Rect &selection, Resources resources, QWidget *parent)
    : QDialog(parent), m_kind(kind), m_view(std::move(view)), m_selection(selection), m_resources(resources),
      m_grid(checkBox("gridLines", Tr::tr("Grid Lines"))),
      m_afterImages(new QCheckBox(Tr::tr("After-images")))
{
    const bool isPicture = kind == Kind::Picture;
    for (const FileType &type : fileTypes(isPicture ? Purpose::Picture : Purpose::Animation))
        m_format->add(type.format, type.name);
    m_area->add(Area::View, Tr::tr("The view"));
    m_area->add(Area::Whole, isPicture ? Tr::tr("The whole pattern") : Tr::tr("The whole run"));
    if (!selection.isEmpty())
        m_area->add(Area::Selection, Tr::tr("The selection"));
    m_afterImages->setChecked(m_view.look.afterImages > 0);
    m_afterImages->setEnabled(m_view.look.afterImages > 0);
    m_summary->setFixedSize(330, 4 * fontMetrics().lineSpacing() + 8);
    m_summary->setAlignment(Qt::AlignBottom);

    QFormLayout *form = formLayout();
    form->addRow(Tr::tr("Format"), m_format);
    form->addRow(Tr::tr("Area"), m_area);
    m_size.emplace(*form);
    if (isPicture) {
        m_transparent = checkBox("transparent", Tr::tr("Transparent background"));
        form->addRow(QString(), m_transparent);
    } else {
        addAnimationRows(*form);
    }
    form->addRow(QString(), m_grid);
    form->addRow(QString(), m_afterImages);
    form->addRow(m_summary);
    m_buttons = layOutDialog(this, isPicture ? Tr::tr("Export Screenshot") : Tr::tr("Export Animation"), form,
                             Tr::tr("Export…"), m_preview);
    loadSettings();
    offerScales();

    m_calm.setSingleShot(true);
    m_calm.setInterval(250);
    connect(&m_calm, &QTimer::timeout, this, &ExportDialog::estimate);
    connect(this, &QDialog::accepted, this, &ExportDialog::saveSettings);
    connect(m_area, &QComboBox::currentIndexChanged, this, &ExportDialog::offerScales);
    connect(m_area, &QComboBox::activated, this, [this] { m_size->setFills(m_area->value() == Area::View); });
    connect(m_format, &QComboBox::activated, this, &ExportDialog::refresh);
    connect(&*m_size, &SizePicker::changed, this, &ExportDialog::refresh);
    for (const QCheckBox *box : {m_grid, m_afterImages, isPicture ? m_transparent : m_loops})
        connect(box, &QCheckBox::toggled, this, &ExportDialog::refresh);
    refresh();
}

void ExportDialog::addAnimationRows(QFormLayout &form)
{
    m_generations = spinBox("generations", 1, 1'000'000'000, Recording::usualLength);
    m_step = spinBox("step", 1, 1'000'000'000, 1);
    m_rate = spinBox("rate", 1, 60, 20);
    m_loops = checkBox("loops", Tr::tr("Seamless loop"));
    m_loops->setToolTip(Tr::tr("Exactly one period, if there is one of up to this many generations."));
    form.addRow(Tr::tr("Generations"), m_generations);
    form.addRow(Tr::tr("Generations a frame"), m_step);
    form.addRow(Tr::tr("Frames a second"), m_rate);
    form.addRow(QString(), m_loops);
    for (const QSpinBox *box : {m_generations, m_step, m_rate})
        connect(box, &QSpinBox::valueChanged, &m_calm, qOverload<>(&QTimer::start));
}

void ExportDialog::loadSettings()
{
    QSettings settings;
    settings.beginGroup(settingsGroup());
    const Purpose purpose = m_kind == Kind::Picture ? Purpose::Picture : Purpose::Animation;
    m_format->setValue(formatOfPath('.' + settings.value("format").toString(), purpose).value_or(format()));
    m_area->setValue(settings.value("isWhole").toBool() ? Area::Whole : Area::View);
    m_size->load(settings);
    for (QCheckBox *box : {m_grid, m_kind == Kind::Picture ? m_transparent : m_loops})
        box->setChecked(settings.value(box->objectName()).toBool());
    if (m_kind == Kind::Animation) {
        for (QSpinBox *box : {m_generations, m_step, m_rate})
            box->setValue(settings.value(box->objectName(), box->value()).toInt());
    }
}

void ExportDialog::saveSettings() const
{
    QSettings settings;
    settings.beginGroup(settingsGroup());
    settings.setValue("format", fileType(format()).extensions.first());
    settings.setValue("isWhole", m_area->value() == Area::Whole);
    m_size->save(settings);
    for (const QCheckBox *box : {m_grid, m_kind == Kind::Picture ? m_transparent : m_loops})
        settings.setValue(box->objectName(), box->isChecked());
    if (m_kind == Kind::Animation) {
        for (const QSpinBox *box : {m_generations, m_step, m_rate})
            settings.setValue(box->objectName(), box->value());
    }
}

Rect ExportDialog::area() const
{
    const World &world = m_view.file.world;
    if (m_area->value() == Area::Whole)
        return wholeArea(world.rule, withRoomFor(m_view.labels, world.generation,
                                                 withRoomFor(m_view.look, world.cells.bounds())));
    if (m_area->value() == Area::Selection)
        return m_selection;
    const Rect visible = m_view.camera.visibleCells();
    const Rect onGrid = visible.intersected(world.rule.grid().rect());
    return onGrid.isEmpty() ? visible : onGrid;
}

Framing ExportDialog::framing() const
{
    // A world that was made in this shape fills it, though the cells may not divide it evenly.
    Framing framing = m_size->framing();
    if (framing.size && m_view.file.world.rule.grid().rect() == area()) {
        const double stretch =
            1.0 * area().width * framing.size->height() / area().height / framing.size->width();
        framing.fills = framing.fills || std::abs(stretch - 1) < 0.02;
    }
    return framing;
}

void ExportDialog::offerScales()
{
    const bool isStaggered = m_view.camera.isStaggered();
    const int fitting =
        std::min(defaultZoom(area(), isStaggered).level(), m_kind == Kind::Animation ? 11 : 15);
    m_size->offerScales(area(), isStaggered,
                        m_area->value() == Area::View ? m_view.camera.zoom() : Zoom::atLevel(fitting));
    refresh();
}

Shot ExportDialog::shot() const
{
    Shot shot = m_view;
    const Framing chosen = framing();
    const bool isAsOnCanvas = m_area->value() == Area::View && chosen.zoom == m_view.camera.zoom();
    if (!isAsOnCanvas)
        shot.camera = chosen.cameraFor(area(), m_view.camera.isStaggered());
    shot.look.marksOutside = !chosen.size;
    shot.look.showsGrid = m_grid->isChecked();
    shot.look.afterImages = m_afterImages->isChecked() ? m_view.look.afterImages : 0;
    shot.look.isTransparent = m_transparent && m_transparent->isChecked() && format() != Format::Jpeg;
    shot.dotsPerInch = m_size->dotsPerInch();
    return shot;
}

Recording ExportDialog::recording() const
{
    const Shot first = shot();
    return {.start = first.file.world,
            .generations = m_generations->value(),
            .step = m_step->value(),
            .framesPerSecond = m_rate->value(),
            .look = first.look,
            .camera = m_area->value() == Area::Whole ? std::nullopt : std::optional(first.camera),
            .framing = framing(),
            .loops = m_loops->isChecked(),
            .traces = first.traces,
            .resources = m_resources,
            .labels = first.labels};
}

void ExportDialog::refresh()
{
    const Result<Shot> chosen = attempt([this] { return shot(); });
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(chosen.has_value());
    m_grid->setEnabled(chosen && chosen->camera.zoom().pixels >= Look::leastGridPixels);
    if (m_transparent)
        m_transparent->setEnabled(format() != Format::Jpeg);
    m_summary->setText(
        chosen
            ? Tr::tr("%1 × %2 pixels").arg(chosen->camera.size().width()).arg(chosen->camera.size().height())
            : capitalized(chosen.error().message));
    m_preview->request([chosen] { return renderShot(orThrow(chosen)); });
    m_jobs.abandonAll();
    m_calm.start();
}

void ExportDialog::estimate()
{
    if (!m_buttons->button(QDialogButtonBox::Ok)->isEnabled())
        return;
    const auto show = [this](const Result<Summary> &summary) {
        m_summary->setText(summary ? summary->text : capitalized(summary.error().message.section(": ", -1)));
        if (summary && !summary->firstFrame.isNull())
            m_preview->request([frame = summary->firstFrame] { return frame; });
    };
    m_jobs.abandonAll();
    if (m_kind == Kind::Picture)
        m_jobs.run(
            {}, [format = format(), still = shot()](Task *task) { return summaryOf(format, still, task); },
            show);
    else
        m_jobs.run(
            {}, [format = format(), run = recording()](Task *task) { return summaryOf(format, run, task); },
            show);
}

} // namespace rainbow
