#include "ui/shell/Preferences.h"

#include "core/base/EnumSpelling.h"

#include <QSettings>

namespace rainbow {

template <>
inline constexpr std::array wordsFor<Theme>{"system", "light", "dark"};
template <>
inline constexpr std::array wordsFor<Preferences::Start>{"last-files", "soup", "empty"};

Preferences Preferences::load()
{
    const QSettings settings;
    Preferences loaded;
    loaded.language = settings.value("language").toString();
    loaded.theme = fromWord<Theme>(settings.value("theme").toString()).value_or(loaded.theme);
    loaded.start = fromWord<Start>(settings.value("start").toString()).value_or(loaded.start);
    if (const int stored = settings.value("memory").toInt(); stored >= leastMegabytes)
        loaded.megabytes = stored;
    loaded.threads = std::clamp(settings.value("threads").toInt(), 0, 1024);
    return loaded;
}

void Preferences::save() const
{
    QSettings settings;
    settings.setValue("language", language);
    settings.setValue("theme", wordOf(theme));
    settings.setValue("start", wordOf(start));
    settings.setValue("memory", megabytes);
    settings.setValue("threads", threads);
}

} // namespace rainbow
