#pragma once

#include "core/finding/Finder.h"

#include <QJsonObject>

namespace rainbow::finding {

/// Refuses at once, with a Failure, what makes no sense or is too large.
std::unique_ptr<Finder> makeFinder(Question question, Resources resources) noexcept(false);

struct Outcome {
    Answer answer;
    bool isSmallest = false; ///< It is proved that no still life has fewer cells.
    double seconds = 0;

    /// With the keys that `find --json` prints.
    QJsonObject toJson() const;
};

/// The first answer; for a still life, the smallest that there is time for.
Outcome findOne(const Question &question, const Deadline &deadline, Resources resources) noexcept(false);

/// One sentence about a first answer.
QString describe(const Question &question, const Answer &answer);

} // namespace rainbow::finding
