#pragma once

namespace rainbow {

enum class Theme { System, Light, Dark };

void applyTheme(Theme theme);

} // namespace rainbow
