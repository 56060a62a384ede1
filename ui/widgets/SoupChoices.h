#pragma once

#include "core/model/Soup.h"
#include "ui/widgets/ChoiceBox.h"

namespace rainbow {

Choices<Painting> paintingChoices();
Choices<Symmetry> symmetryChoices();

} // namespace rainbow
