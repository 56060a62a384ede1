#pragma once

#include "core/formats/io/Disk.h"
#include "core/model/Geometry.h"

namespace rainbow {

/// The file that a document was read from or last saved to, as it was then.
struct Origin {
    /// The generation that the user has chosen for Save to write there.
    enum class Saves { Undecided, Start, Present };

    QString path{}; ///< Absolute; empty if there is none.
    Fingerprint fingerprint{};
    QStringList dropped{}; ///< What reading it left out.
    Generation generation = 0;
    Saves saves = Saves::Undecided;

    friend bool operator==(const Origin &, const Origin &) = default;
};

} // namespace rainbow
