#include "tests/bench/Rows.h"

#include <QCoreApplication>

int main(int argc, char **argv)
{
    using namespace rainbow::bench;
    const QCoreApplication application(argc, argv);
    Report report(QCoreApplication::arguments().mid(1));
    const Scratch scratch;
    addGollyRows(report, scratch);
    addScalingRows(report, scratch);
    addFrameRows(report);
    return report.finish();
}
