#pragma once

#include "core/model/World.h"
#include "tests/bench/Commands.h"
#include "tests/bench/Report.h"

namespace rainbow::bench {

/// Speed against bgolly, and `auto` against the engines that it chooses from.
void addGollyRows(Report &report, const Scratch &scratch);
/// Famous giant patterns, from the folder that RAINBOW_GIANTS names.
void addGiantRows(Report &report);
void addGiantWindowRows(Report &report);
/// How time and memory go with size, threads, colour and generations.
void addScalingRows(Report &report, const Scratch &scratch);
/// `auto` against the better engine, on the command line and through the worker.
void addChoiceRows(Report &report, const Scratch &scratch);
/// Whether cost follows activity, and what colour costs.
void addActivityRows(Report &report, const Scratch &scratch);
/// Soups in the time that bgolly takes for its one.
void addSearchRows(Report &report, const Scratch &scratch);
/// Searches by SAT and for collisions, in the same unit.
void addFindRows(Report &report, const Scratch &scratch);
void addScriptRows(Report &report, const Scratch &scratch);
/// The time to make and paint a frame, at several zooms.
void addFrameRows(Report &report);
void addExposureRows(Report &report);
void addFamilyRows(Report &report, const Scratch &scratch);
/// How promptly the real window answers.
void addWindowRows(Report &report);
/// What keeping many tabs costs.
void addTabRows(Report &report);

World largeColorSoup();

} // namespace rainbow::bench
