#include "app/cli/Program.h"
#include <array>

#include <QGuiApplication>

namespace rainbow::cli {

Program::Program(int &argc, char **argv)
{
    new QCoreApplication(argc, argv);
}

Program::~Program()
{
    delete QCoreApplication::instance();
}

void loadFonts()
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
    delete QCoreApplication::instance();
    new QGuiApplication(argc, argv.data());
    qInstallMessageHandler(usual);
}

} // namespace rainbow::cli
