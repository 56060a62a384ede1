#pragma once

#include "core/analysis/Identify.h"
#include "core/analysis/Measures.h"

#include <QJsonObject>

namespace rainbow {

/// All that is known of a world: what it is, and if it repeats, its measures.
struct Dossier {
    struct Row {
        QString name;
        QString value;
        bool isRule = false;
    };

    World world;
    Identity identity;
    std::optional<Measures> measures;

    static Dossier of(const World &world, Task *task, Resources resources) noexcept(false);

    /// Its name in the library; empty if it is not there.
    QString name() const;
    /// The measures in words.
    std::vector<Row> rows() const;
    /// The verdict, the name, the apgcode, the measures and the census, a line each.
    QStringList lines() const;
    /// With the keys that `identify --json` prints.
    QJsonObject toJson() const;
};

} // namespace rainbow
