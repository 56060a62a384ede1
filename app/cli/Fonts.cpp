#include "app/cli/Fonts.h"

#include <array>

namespace rainbow::cli {

std::unique_ptr<QGuiApplication> loadFonts()
{
    static int argc = 1;
    static std::array<char, 16> name{"rainbowlife-cli"};
    static std::array<char *, 2> argv{name.data(), nullptr};
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // A desktop's theme would look for a display.
    qunsetenv("QT_QPA_PLATFORMTHEME");
    QGuiApplication::setDesktopSettingsAware(false);
    // Qt remarks on what a desktop session lacks.
    const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType, const QMessageLogContext &, const QString &) {});
    auto application = std::make_unique<QGuiApplication>(argc, argv.data());
    qInstallMessageHandler(usual);
    return application;
}

} // namespace rainbow::cli
