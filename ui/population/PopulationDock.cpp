#include "ui/population/PopulationDock.h"

#include "core/formats/io/Disk.h"
#include "core/model/ValueText.h"
#include "ui/widgets/FilePrompts.h"
#include "ui/widgets/Forms.h"
#include "ui/widgets/Prompts.h"

#include <QMouseEvent>
#include <QPainter>
#include <QVBoxLayout>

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

PopulationPlot PopulationDock::plot() const
{
    const std::vector<Tally> &tallies = m_model.tallies();
    return {tallies, tallies.front().generation, tallies.back().generation, plotArea().width()};
}

QString PopulationDock::readout() const
{
    if (m_model.tallies().empty())
        return {};
    if (!m_pointerX)
        return Tr::tr("Peak: %1").arg(grouped(plot().peak()));
    const Tally &tally = plot().tallyAt(*m_pointerX - plotArea().x());
    return Tr::tr("%1 at generation %2").arg(grouped(tally.population), grouped(tally.generation));
}

void PopulationDock::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const QRect area = plotArea();
    constexpr Color ground = 0x0c0d12;
    painter.fillRect(area, QColor(ground));
    if (m_model.tallies().empty())
        return;
    painter.drawImage(area, plot().draw(area.height(), ground));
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
