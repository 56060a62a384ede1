#pragma once

#include "core/model/Rule.h"

namespace rainbow {

/// One or two sentences for someone who has never seen B3/S23.
QString inWords(const Rule &rule);

} // namespace rainbow
