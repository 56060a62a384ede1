#include "app/cli/Summary.h"

#include "app/cli/CommandLine.h"
#include "app/cli/Outputs.h"
#include "core/model/ValueText.h"
#include <QJsonObject>

namespace rainbow::cli {

QString summaryOf(const Automaton &automaton, bool asJson)
{
    const Rect box = automaton.bounds();
    const auto text = [](Coord number) { return QString::number(number); };
    if (asJson) {
        const QJsonObject bounds{
            {"x", text(box.x)}, {"y", text(box.y)}, {"width", text(box.width)}, {"height", text(box.height)}};
        return jsonLine({{"generation", text(automaton.generation())},
                         {"population", decimal(automaton.population())},
                         {"rule", automaton.rule().toString()},
                         {"engine", automaton.engineName()},
                         {"bounds", box.isEmpty() ? QJsonValue() : bounds}});
    }
    const QString bounds =
        box.isEmpty() ? Tr::tr("empty")
                      : Tr::tr("%1×%2 at %3,%4").arg(box.width).arg(box.height).arg(box.x).arg(box.y);
    return Tr::tr("Generation: %1\nPopulation: %2\nBounds: %3\nRule: %4\nEngine: %5")
        .arg(text(automaton.generation()), decimal(automaton.population()), bounds,
             automaton.rule().toString(), automaton.engineName());
}

void printSummary(const QString &summary, const QStringList &outputs)
{
    if (outputs.contains(standardOutput))
        std::fprintf(stderr, "%s\n", summary.toUtf8().constData());
    else
        printLine(summary);
}

} // namespace rainbow::cli
