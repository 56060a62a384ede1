#pragma once

#include "core/model/Cell.h"
#include "core/model/Geometry.h"

#include <QString>

#include <optional>

namespace rainbow {

QString decimal(Wide value);
/// With `separator` between groups of three digits.
QString grouped(Wide value, const QString &separator);
/// With the user's separator.
QString grouped(Wide value);

/// `1000`, `1e9` or `2^40`, from 0 to maxGeneration.
std::optional<Generation> parseGeneration(QStringView text);
/// The same, with the user's digit grouping allowed.
std::optional<Generation> parseTypedGeneration(const QString &text);

/// `#rrggbb`.
QString colorName(Color color);
/// `#rrggbb` or `#rgb`, with or without the `#`.
std::optional<Color> parseColor(QStringView text);

/// Someone's text, made short and printable enough to quote in a message.
QString excerpt(QStringView text);

} // namespace rainbow
