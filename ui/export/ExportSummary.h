#pragma once

#include "ui/export/ExportSubject.h"

namespace rainbow {

/// What an export will come to, found by making a part of it.
struct ExportSummary {
    QString text;
    QImage firstFrame{}; ///< Of an animation that may not start as a picture of the present would.

    static ExportSummary of(const ExportSubject &subject, const ExportChoices &choices,
                            Task *task) noexcept(false);
};

} // namespace rainbow
