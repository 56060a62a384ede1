#pragma once

#include "ui/document/Document.h"

namespace rainbow {

/// Calls `use` with the selected cells as a world of their own, once any move of them has ended.
void withSelectedPart(Document &document, const std::function<void(const PatternFile &)> &use);
/// Writes it in the background, and says how that went.
void writePart(Document &document, const Destination &destination, const PatternFile &part,
               const std::function<void()> &written = {});

} // namespace rainbow
