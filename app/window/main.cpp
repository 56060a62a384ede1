#include "ui/MainWindow.h"
#include "ui/support/Language.h"
#include "ui/support/Theme.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QSettings>

#include <csignal>

int main(int argc, char **argv)
{
    using namespace rainbow;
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
    const Language language(QSettings().value("language").toString());

    QCommandLineParser parser;
    parser.setApplicationDescription(
        Tr::tr("A Game of Life explorer in which every cell inherits its parents' colours.") + "\n\n" +
        Tr::tr("Examples:") + "\n  rainbowlife\n  rainbowlife acorn.rle");
    parser.addPositionalArgument("FILE", Tr::tr("A pattern or a screenshot to open."), "[FILE]");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.process(*application);

    QGuiApplication::setApplicationDisplayName("Rainbow Life");
    QGuiApplication::setDesktopFileName("rainbowlife");
    applyTheme(QSettings().value("theme").toString());
    MainWindow window;
    window.show();
    QTimer::singleShot(0, &window, [&] { window.start(parser.positionalArguments().value(0)); });
    return QCoreApplication::exec();
}
