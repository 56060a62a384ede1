#include "core/scripting/OtherPrograms.h"

#include <QDir>
#include <lua.hpp>

#include <array>
#include <csignal>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace rainbow::script {
namespace {

/// As system() gives it, with errno at 0 unless the shell could not be run.
int statusOfShell(const char *command)
{
    std::array<const char *, 4> arguments{"sh", "-c", command, nullptr};
    pid_t shell = 0;
    errno = posix_spawn(&shell, "/bin/sh", nullptr, nullptr, const_cast<char **>(arguments.data()), environ);
    if (errno != 0)
        return -1;
    int status = 0;
    while (waitpid(shell, &status, 0) < 0) {
        if (errno != EINTR)
            return -1;
    }
    errno = 0;
    return status;
}

/// `thread` is its folder in /proc.
void endChildrenOf(const QString &thread)
{
    QFile list(thread + "/children");
    if (!list.open(QIODevice::ReadOnly))
        return;
    for (const QString &child : QString(list.readAll()).split(' ', Qt::SkipEmptyParts)) {
        const pid_t process = child.toInt();
        if (process <= 0)
            continue;
        // Held still, or a shell would go on to its next command as soon as this one has ended.
        kill(process, SIGSTOP);
        const QDir threads("/proc/" + child + "/task");
        for (const QString &name : threads.entryList(QDir::Dirs | QDir::NoDotAndDotDot))
            endChildrenOf(threads.filePath(name));
        kill(process, SIGTERM);
        kill(process, SIGCONT);
    }
}

} // namespace

int executeCommand(lua_State *state)
{
    const char *command = luaL_optstring(state, 1, nullptr);
    if (command)
        return luaL_execresult(state, statusOfShell(command));
    lua_pushboolean(state, 1); // There is a shell.
    return 1;
}

int currentThreadId()
{
    return gettid();
}

void endProgramsOf(int threadId)
{
    endChildrenOf(QString("/proc/self/task/%1").arg(threadId));
}

} // namespace rainbow::script
