#include "tests/bench/Rows.h"

#include <QApplication>

int main(int argc, char **argv)
try {
    using namespace rainbow::bench;
    const QApplication application(argc, argv);
    Report report(QCoreApplication::arguments().mid(1));
    const Scratch scratch;
    // A child's peak memory is at least that of this process, so the rows that make it grow come last.
    addGollyRows(report, scratch);
    addGiantRows(report);
    addScalingRows(report, scratch);
    addChoiceRows(report, scratch);
    addActivityRows(report, scratch);
    addSearchRows(report, scratch);
    addFindRows(report, scratch);
    addScriptRows(report, scratch);
    addFrameRows(report);
    addExposureRows(report);
    addFamilyRows(report, scratch);
    addWindowRows(report);
    addGiantWindowRows(report);
    addTabRows(report);
    return report.finish();
} catch (const std::exception &error) {
    qCritical("%s", error.what());
    return 1;
}
