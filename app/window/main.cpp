#include "app/window/TerminationNotifier.h"
#include "ui/shell/Application.h"
#include "ui/shell/Language.h"
#include <clocale>

#include <QApplication>
#include <QCommandLineParser>

#include <csignal>

namespace rainbow {
namespace {

int runProgram(int &argc, char **argv)
{
#ifdef SIGXFSZ
    // A file-size limit is then a failed write, which is reported and cleaned up.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    // Help needs no display.
    const bool onlyPrints = argc > 1 && QByteArrayList{"-h", "--help", "-v", "--version"}.contains(argv[1]);
    const std::unique_ptr<QCoreApplication> application(onlyPrints ? new QCoreApplication(argc, argv)
                                                                   : new QApplication(argc, argv));
    QCoreApplication::setOrganizationName("rainbowlife");
    QCoreApplication::setApplicationName("rainbowlife");
    QCoreApplication::setApplicationVersion(RAINBOW_VERSION);
    const Language language(Preferences::load().language);

    QCommandLineParser parser;
    parser.setApplicationDescription(
        Tr::tr("A Game of Life explorer in which every cell inherits its parents' colours.") + "\n\n" +
        Tr::tr("Examples:") + "\n  rainbowlife\n  rainbowlife acorn.rle");
    parser.addPositionalArgument("FILE", Tr::tr("Patterns or screenshots to open, each in a tab."),
                                 "[FILE...]");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.process(*application);

    QGuiApplication::setApplicationDisplayName("Rainbow Life");
    QGuiApplication::setDesktopFileName("rainbowlife");
    std::setlocale(LC_NUMERIC, "C"); // Lua spells numbers through the C library.
    QGuiApplication::setQuitOnLastWindowClosed(false);
    applyTheme(Preferences::load().theme);

    const TerminationNotifier termination;
    Application program;
    QObject::connect(&termination, &QSocketNotifier::activated, &program, &Application::terminate);
    QObject::connect(&program, &Application::finished, application.get(), [] {
        const int signal = TerminationNotifier::signalNumber();
        QCoreApplication::exit(signal ? 128 + signal : 0);
    });
    program.addWindow();
    QTimer::singleShot(0, &program, [&] { program.start(parser.positionalArguments()); });
    // Leaving the event loop by an exception would cost what was done since the tabs were last written.
    const Result<int> status = contained(QCoreApplication::exec);
    if (status)
        return *status;
    qCritical("%s", qPrintable(status.error().message));
    QTimer::singleShot(0, &program, &Application::terminate);
    QCoreApplication::exec();
    return 1;
}

} // namespace
} // namespace rainbow

int main(int argc, char **argv)
{
    const rainbow::Result<int> status = rainbow::contained([&] { return rainbow::runProgram(argc, argv); });
    if (!status)
        qCritical("%s", qPrintable(status.error().message));
    return status.value_or(1);
}
