#pragma once

#include "core/formats/io/Disk.h"

namespace rainbow {

/// The file that a document was read from or last saved to, as it was then.
struct Origin {
    QString path{}; ///< Absolute; empty if there is none.
    Fingerprint fingerprint{};
    QStringList dropped{}; ///< What reading it left out.

    friend bool operator==(const Origin &, const Origin &) = default;
};

} // namespace rainbow
