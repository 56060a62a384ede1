#include "ui/population/PopulationDock.h"

#include "core/formats/io/Disk.h"
#include "core/model/ValueText.h"
#include "ui/widgets/FilePrompts.h"
#include "ui/widgets/Forms.h"
#include "ui/widgets/Prompts.h"

#include <QMouseEvent>
#include <QPainter>

namespace rainbow {

PopulationDock::PopulationDock(const Workspace &workspace)
    : exportAction(workspace.actions.add("export-population", Tr::tr("Export Population…"), {}, this,
                                         &PopulationDock::askToExport)),
      m_model(workspace.current)
{
    setMouseTracking(true);
    setMinimumHeight(80);
    setAccessibleName(Tr::tr("Population"));
    QToolButton *button = iconButton("export", exportAction->text());
    connect(button, &QToolButton::clicked, this, &PopulationDock::askToExport);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 6, 0);
    layout->addWidget(button, 0, Qt::AlignTop | Qt::AlignRight);
    connect(&m_model, &QAbstractItemModel::modelReset, this, qOverload<>(&QWidget::update));
}

void PopulationDock::askToExport()
{
    askDestination(this, Tr::tr("Export Population"), fileNameFor("population", Format::TableCsv),
                   Purpose::Table, [this, text = m_model.toCsv()](const Destination &to) {
                       if (const Result<> saved = attemptOn(to.path, [&] { writeWholeFile(to, text); });
                           !saved)
                           showProblem(this, Tr::tr("The file could not be saved."), saved.error());
                   });
}

Generation PopulationDock::generationAt(int x) const
{
    const std::vector<Tally> &tallies = m_model.tallies();
    const int last = std::max(plotArea().width() - 1, 1);
    const Generation first = tallies.front().generation;
    return static_cast<Generation>(
        first +
        (Wide{tallies.back().generation - first} * std::clamp(x - plotArea().x(), 0, last) + last / 2) /
            last);
}

const Tally &PopulationDock::tallyAt(int x) const
{
    const Generation generation = generationAt(x);
    const auto after = std::ranges::lower_bound(m_model.tallies(), generation, {}, &Tally::generation);
    if (after->generation == generation)
        return *after;
    const auto before = std::prev(after);
    return generation - before->generation < after->generation - generation ? *before : *after;
}

/// A generation that stands alone gets a narrow bar. Bars join where they are close, and between the others
/// nothing is known.
bool PopulationDock::wasSeenAt(int x) const
{
    constexpr int halfBar = 3;
    const Generation nearest = tallyAt(x).generation;
    return generationAt(x - halfBar) <= nearest && nearest <= generationAt(x + halfBar);
}

QString PopulationDock::readout() const
{
    if (m_model.tallies().empty())
        return {};
    if (!m_pointerX)
        return Tr::tr("Peak: %1")
            .arg(grouped(std::ranges::max(m_model.tallies(), {}, &Tally::population).population));
    return Tr::tr("%1 at generation %2")
        .arg(grouped(tallyAt(*m_pointerX).population), grouped(tallyAt(*m_pointerX).generation));
}

void PopulationDock::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const QRect area = plotArea();
    painter.fillRect(area, QColor(0x0c0d12));
    if (m_model.tallies().empty())
        return;
    const double peak = static_cast<double>(
        std::max<Population>(std::ranges::max(m_model.tallies(), {}, &Tally::population).population, 1));
    QImage plot(area.size(), QImage::Format_RGB32);
    plot.fill(0x0c0d12);
    for (int x = 0; x < plot.width(); ++x) {
        if (!wasSeenAt(area.x() + x))
            continue;
        const Tally &tally = tallyAt(area.x() + x);
        const double height = static_cast<double>(tally.population) / peak * (plot.height() - 3);
        double top = 0;
        for (int band = 0, y = 0; band < ColorMix::bands; ++band) {
            top += tally.mix.shares.at(band) * height;
            for (; y < qRound(top); ++y)
                plot.setPixel(x, plot.height() - 1 - y,
                              blend(0x0c0d12, tally.mix.colors.at(band), band == ColorMix::hues ? 90 : 200));
        }
        plot.setPixel(x, plot.height() - 1 - qRound(height), white);
    }
    painter.drawImage(area, plot);
    if (m_pointerX)
        painter.fillRect(std::clamp(*m_pointerX, area.x(), area.right()), area.y(), 1, area.height(),
                         Qt::white);
    painter.setPen(palette().placeholderText().color());
    painter.drawText(QRect(area.x(), 0, area.width() - 30, area.y() - 4), Qt::AlignVCenter, readout());
}

void PopulationDock::mouseMoveEvent(QMouseEvent *event)
{
    m_pointerX = qRound(event->position().x());
    update();
}

void PopulationDock::leaveEvent(QEvent *)
{
    m_pointerX.reset();
    update();
}

} // namespace rainbow
