#pragma once

#include "core/model/Soup.h"
#include "core/model/SoupSymmetry.h"
#include "ui/widgets/ChoiceBox.h"

namespace rainbow {

Choices<Painting> paintingChoices();
Choices<Symmetry> symmetryChoices();
/// Catagolue's names, each with what it means.
Choices<SoupSymmetry> catagolueChoices();

} // namespace rainbow
