#include "ui/export/ExportForm.h"

#include "ui/widgets/Fold.h"

#include <QScopedValueRollback>
#include <QVBoxLayout>

namespace rainbow {

ExportForm::ExportForm(const ExportSubject &subject, QSize screen) : m_subject(subject), m_screen(screen)
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(m_main);
    addMainRows();
    layout->addWidget(new Fold(Tr::tr("Details"), makeDetails()));
    layout->addStretch();
    alignForms(this);
    // As wide as it can ever need to be, so that the dialog keeps still.
    for (QComboBox *box : findChildren<QComboBox *>())
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    int widest = m_details->sizeHint().width();
    for (const ExportUse use : exportUses) {
        m_size->show({}, shapesFor(use, screen));
        widest = std::max(widest, m_main->sizeHint().width());
    }
    setMinimumWidth(widest);
}

void ExportForm::addMainRows()
{
    using Area = ExportChoices::Area;
    using Motion = ExportChoices::Motion;
    m_area->add(Area::View, Tr::tr("The view"));
    m_area->add(Area::Whole, Tr::tr("The whole pattern"));
    if (!m_subject.selection.isEmpty())
        m_area->add(Area::Selection, Tr::tr("The selection"));
    m_motion->add(Motion::Still, Tr::tr("Stays still"));
    m_motion->add(Motion::ZoomIn, Tr::tr("Zooms in"));
    m_motion->add(Motion::ZoomOut, Tr::tr("Zooms out"));
    m_motion->add(Motion::Between, Tr::tr("Moves between two views"));
    if (!m_subject.track.isNull())
        m_motion->add(Motion::Track, Tr::tr("Follows the viewer script"));
    m_megabytes->setObjectName("megabytes");
    m_megabytes->setDecimals(1);
    m_megabytes->setRange(0.1, 10'000);
    m_megabytes->setSuffix(" MB");
    m_megabytes->setKeyboardTracking(false);
    m_generations = spinFor(&ExportChoices::generations, "generations", 1'000'000'000);
    m_loops = checkFor(&ExportChoices::loops, "loops", Tr::tr("Seamless loop"));
    m_loops->setToolTip(Tr::tr("Exactly one period, if there is one of up to this many generations."));

    m_size.emplace(*m_main);
    m_main->addRow(Tr::tr("Area"), m_area);
    m_main->addRow(Tr::tr("Format"), m_format);
    m_main->addRow(Tr::tr("At most"), m_megabytes);
    m_main->addRow(Tr::tr("Generations"), m_generations);
    m_main->addRow(Tr::tr("Camera"), m_motion);
    m_main->addRow(QString(), m_loops);

    connect(&*m_size, &SizePicker::chosen, this, [this](const SizeChoice &size) {
        m_choices.size = size;
        takeChange();
    });
    connect(m_format, &QComboBox::activated, this, [this](int row) {
        m_choices.format = formatsFor(m_choices.use).at(row).format;
        takeChange();
    });
    connect(m_megabytes, &QDoubleSpinBox::valueChanged, this, [this](double megabytes) {
        m_choices.megabytes = megabytes;
        takeChange();
    });
    connect(m_area, &QComboBox::activated, this, &ExportForm::takeArea);
    connect(m_motion, &QComboBox::activated, this, &ExportForm::takeMotion);
}

QWidget *ExportForm::makeDetails()
{
    auto *details = new QWidget;
    details->setLayout(m_details);
    m_details->setContentsMargins({});
    m_step = spinFor(&ExportChoices::step, "step", 1'000'000'000);
    m_rate = spinFor(&ExportChoices::framesPerSecond, "rate", 60);
    m_fills = checkFor(&ExportChoices::fills, "fills", Tr::tr("Fill it, and cut off the edges"));
    m_transparent = checkFor(&ExportChoices::isTransparent, "transparent", Tr::tr("Transparent background"));
    m_grid = checkFor(&ExportChoices::showsGrid, "gridLines", Tr::tr("Grid Lines"));
    m_afterImages = checkFor(&ExportChoices::showsAfterImages, "showsAfterImages", Tr::tr("After-images"));
    m_holdsStart =
        checkFor(&ExportChoices::holdsStart, "holdsStart", Tr::tr("Hold the first frame for a second"));
    m_holdsEnd =
        checkFor(&ExportChoices::holdsEnd, "holdsEnd", Tr::tr("Hold the last frame for two seconds"));
    m_details->addRow(Tr::tr("Generations a frame"), m_step);
    m_details->addRow(Tr::tr("Frames a second"), m_rate);
    for (QCheckBox *box : {m_holdsStart, m_holdsEnd, m_fills, m_transparent, m_grid, m_afterImages})
        m_details->addRow(box);
    return details;
}

QCheckBox *ExportForm::checkFor(bool ExportChoices::*choice, const char *name, const QString &text)
{
    auto *box = new QCheckBox(text);
    box->setObjectName(name);
    m_checks.emplace_back(box, choice);
    connect(box, &QCheckBox::clicked, this, [this, choice](bool isChecked) {
        m_choices.*choice = isChecked;
        takeChange();
    });
    return box;
}

QSpinBox *ExportForm::spinFor(int ExportChoices::*choice, const char *name, int most)
{
    QSpinBox *box = spinBox(name, 1, most);
    m_spins.emplace_back(box, choice);
    connect(box, &QSpinBox::valueChanged, this, [this, choice](int value) {
        m_choices.*choice = value;
        takeChange();
    });
    return box;
}

void ExportForm::setChoices(const ExportChoices &choices)
{
    m_choices = choices;
    m_format->clear();
    for (const FileType &type : formatsFor(choices.use)) {
        m_format->addItem(type.name);
        if (type.format == choices.format)
            m_format->setCurrentIndex(m_format->count() - 1);
    }
    takeChange();
}

void ExportForm::takeArea()
{
    m_choices.area = m_area->value();
    m_choices.fills = m_choices.area == ExportChoices::Area::View;
    m_choices.size.zoomLevel.reset();
    takeChange();
}

void ExportForm::takeMotion()
{
    using Motion = ExportChoices::Motion;
    const bool wasMoving = m_choices.movesBetweenViews();
    m_choices.motion = m_motion->value();
    const CameraAim close{{}, 3};
    const QPointF aside(static_cast<double>(m_subject.area(m_choices).width) / 6, 0);
    if (m_choices.motion == Motion::ZoomIn)
        m_choices.aims = {CameraAim(), close};
    else if (m_choices.motion == Motion::ZoomOut)
        m_choices.aims = {close, CameraAim()};
    else if (!wasMoving)
        m_choices.aims = {CameraAim{-aside, 2}, CameraAim{aside, 2}};
    takeChange();
}

void ExportForm::takeChange()
{
    if (m_isShowing)
        return;
    showChoices();
    showWhatApplies();
    emit changed();
}

void ExportForm::showChoices()
{
    const QScopedValueRollback showing(m_isShowing, true);
    // A stored number may be out of range, and so each is read back.
    for (const auto &[box, choice] : m_spins) {
        box->setValue(m_choices.*choice);
        m_choices.*choice = box->value();
    }
    m_megabytes->setValue(m_choices.megabytes);
    m_choices.megabytes = m_megabytes->value();
    for (const auto &[box, choice] : m_checks)
        box->setChecked(m_choices.*choice);
    m_area->setValue(m_choices.area);
    m_motion->setValue(m_choices.motion);
    m_size->show(m_choices.size, shapesFor(m_choices.use, m_screen));
    m_size->offerZooms(m_subject.area(m_choices), m_subject.view.camera.isStaggered(),
                       m_subject.zoom(m_choices));
}

void ExportForm::showWhatApplies()
{
    const bool animated = isAnimated(m_choices.use);
    const bool holdsRun = animated && !m_choices.movesBetweenViews();
    m_area->setItemText(1, holdsRun ? Tr::tr("The whole run") : Tr::tr("The whole pattern"));
    m_main->setRowVisible(m_megabytes, m_choices.use == ExportUse::Post);
    m_main->setRowVisible(m_generations, animated);
    m_main->setRowVisible(m_motion, animated);
    m_main->setRowVisible(m_loops, animated);
    m_details->setRowVisible(m_step, animated);
    m_details->setRowVisible(m_rate, animated);
    m_details->setRowVisible(m_holdsStart, animated);
    m_details->setRowVisible(m_holdsEnd, animated);
    m_details->setRowVisible(m_transparent, !animated);
    for (QCheckBox *box : {m_fills, m_grid, m_afterImages})
        m_details->setRowVisible(box, !m_subject.view.solid);
    m_main->setRowVisible(m_area, !m_subject.view.solid);

    const Result<Shot> shot = attempt([this] { return m_subject.shot(m_choices); });
    const auto allow = [](QCheckBox *box, bool applies) {
        box->setEnabled(applies);
        box->setChecked(applies && box->isChecked());
    };
    allow(m_loops, m_choices.motion == ExportChoices::Motion::Still);
    for (QCheckBox *box : {m_holdsStart, m_holdsEnd})
        allow(box, !m_loops->isChecked() && m_choices.format != Format::PngFrames);
    allow(m_fills, m_choices.size.shape != SizeChoice::byZoom);
    allow(m_transparent, m_choices.format != Format::Jpeg);
    allow(m_afterImages, m_subject.view.look.afterImages > 0);
    allow(m_grid,
          m_choices.movesBetweenViews() || (shot && shot->camera.zoom().pixels >= Look::leastGridPixels));
}

} // namespace rainbow
