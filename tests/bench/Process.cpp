#include "tests/bench/Process.h"

#include "core/base/Result.h"

#include <QElapsedTimer>
#include <QTemporaryFile>

#include <algorithm>
#include <csignal>
#include <optional>

#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace rainbow::bench {
namespace {

constexpr double patience = 120;

struct Run {
    Cost cost;
    QByteArray output;
};

/// Nothing if it took longer than `limit` seconds. QProcess cannot tell a child's peak memory.
std::optional<Run> runWithin(const Command &command, double limit)
{
    QByteArrayList words;
    for (const QString &word : command)
        words.append(word.toLocal8Bit());
    std::vector<char *> arguments;
    for (QByteArray &word : words)
        arguments.push_back(word.data());
    arguments.push_back(nullptr);
    QTemporaryFile output;
    if (!output.open())
        throw Failure(output.errorString());
    const int descriptor = output.handle();
    const auto microseconds = static_cast<long>(limit * 1e6);
    const itimerval alarm{{}, {microseconds / 1'000'000, microseconds % 1'000'000}};
#ifdef __GLIBC__
    malloc_trim(0); // A child's peak starts at what this process holds.
#endif

    QElapsedTimer timer;
    timer.start();
    const pid_t child = fork();
    if (child == 0) {
        dup2(descriptor, STDOUT_FILENO);
        dup2(descriptor, STDERR_FILENO);
        setitimer(ITIMER_REAL, &alarm, nullptr);
        execvp(arguments[0], arguments.data());
        _exit(127);
    }
    int status = 0;
    rusage usage{};
    if (child < 0 || wait4(child, &status, 0, &usage) < 0)
        throw Failure("cannot start " + command.first());
    const Cost cost{timer.nsecsElapsed() * 1e-9, usage.ru_maxrss / 1024.0};
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM)
        return {};
    output.seek(0);
    if (status != 0)
        throw Failure(command.join(' ') + " failed: " + QString::fromLocal8Bit(output.readAll()));
    return Run{cost, output.readAll()};
}

Run runToEnd(const Command &command, double limit = patience)
{
    if (const std::optional<Run> run = runWithin(command, limit))
        return *run;
    throw Failure(command.join(' ') + " took too long");
}

} // namespace

QString Cost::toString() const
{
    return QString::asprintf("%.3f s, %.0f MB", seconds, megabytes);
}

double median(std::vector<double> values)
{
    std::ranges::sort(values);
    return values[values.size() / 2];
}

QByteArray outputOf(const Command &command)
{
    return runToEnd(command).output;
}

std::vector<Cost> race(const std::vector<Command> &commands)
{
    std::vector<std::vector<double>> times(commands.size());
    std::vector<Cost> costs(commands.size());
    QElapsedTimer timer;
    timer.start();
    // Short runs are noisier, and get more rounds.
    for (int round = 0; round < 3 || round % 2 == 0 || (round < 9 && timer.elapsed() < 2000); ++round) {
        for (std::size_t i = 0; i < commands.size(); ++i) {
            if (const std::size_t first = std::ranges::find(commands, commands[i]) - commands.begin();
                first < i) {
                costs[i] = costs[first];
                continue;
            }
            const Cost cost = runToEnd(commands[i]).cost;
            times[i].push_back(cost.seconds);
            costs[i] = {median(times[i]), std::max(costs[i].megabytes, cost.megabytes)};
        }
    }
    return costs;
}

Command fastestOf(const std::vector<Command> &commands)
{
    Command best = commands.front();
    double least = patience;
    for (const Command &command : commands) {
        if (const auto run = runWithin(command, least); run && run->cost.seconds < least) {
            best = command;
            least = run->cost.seconds;
        }
    }
    return best;
}

std::optional<double> secondsWithin(const Command &command, double limit)
{
    const std::optional<Run> run = runWithin(command, limit);
    return run ? std::optional(run->cost.seconds) : std::nullopt;
}

Cost costOf(const Command &command, double limit)
{
    return runToEnd(command, limit).cost;
}

} // namespace rainbow::bench
