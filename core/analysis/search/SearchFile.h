#pragma once

#include "core/analysis/search/Findings.h"
#include <QJsonObject>

namespace rainbow::search {

/// As `search --json` prints it.
QJsonObject summaryOf(const SearchState &state);

QByteArray writeSearch(const SearchState &state);
SearchState readSearch(const QByteArray &bytes) noexcept(false);

/// One row for each kind of object, the commonest first.
QByteArray searchAsCsv(const SearchState &state);

/// The codes, the commonest first.
QStringList codesByCount(const Findings &findings);

} // namespace rainbow::search
