#include "app/cli/CommandLine.h"
#include "app/cli/Commands.h"
#include "core/model/ValueText.h"

#include <csignal>

namespace rainbow::cli {
namespace {

/// False if it has reported a failure.
bool dispatch(const QStringList &arguments)
{
    const QString command = arguments.value(0);
    if (command == "run")
        return run(arguments);
    if (command == "script")
        return runScript(arguments);
    if (command == "search")
        return searchSoups(arguments);
    if (command == "find")
        return find(arguments);
    if (command == "identify") {
        identify(arguments);
    } else if (command == "--version" || command == "-v") {
        printLine("rainbowlife-cli " RAINBOW_VERSION);
    } else if (command == "--help" || command == "-h") {
        printLine(Tr::tr("Usage: %1").arg("rainbowlife-cli COMMAND [options]") + "\n\n  run       " +
                  Tr::tr("Run a pattern or a soup, and save it, picture it or record it.") +
                  "\n  identify  " + Tr::tr("Say what a pattern is, or what becomes of it.") +
                  "\n  find      " +
                  Tr::tr("Find a parent, a still life, an oscillator, a spaceship or a collision.") +
                  "\n  search    " + Tr::tr("Run many random soups, and count the objects that they leave.") +
                  "\n  script    " + Tr::tr("Run a Lua script, such as one that was written for Golly.") +
                  "\n\n" + Tr::tr("Examples:") +
                  "\n  rainbowlife-cli run acorn.rle -g 5206 -o acorn.png\n  rainbowlife-cli run --help");
    } else {
        throw UsageError{command.isEmpty() ? Tr::tr("a command is needed")
                                           : Tr::tr("unknown command “%1”").arg(excerpt(command))};
    }
    return true;
}

int exitStatusOf(const QStringList &arguments)
{
    try {
        return dispatch(arguments) ? 0 : 1;
    } catch (const UsageError &error) {
        printError(error.message + '\n' + Tr::tr("Try “rainbowlife-cli --help”."));
        return 2;
    }
}

} // namespace
} // namespace rainbow::cli

int main(int argc, char **argv)
{
    using namespace rainbow;
#ifdef SIGXFSZ
    // A file-size limit is then a failed write, which is reported and cleaned up.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    const Result<int> status =
        contained([&] { return cli::exitStatusOf(QStringList(argv + 1, argv + argc)); });
    if (!status)
        cli::printError(status.error().message);
    return status.value_or(1);
}
