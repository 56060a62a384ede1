#include "core/scripting/LuaThread.h"

#include "core/base/Result.h"
#include "core/base/Stopwatch.h"
#include "core/scripting/OtherPrograms.h"

#include <cstdio>
#include <cstdlib>
#include <future>
#include <mutex>
#include <thread>

namespace rainbow::script {
namespace {

// In seconds since the task was cancelled.
constexpr double programsEndAfter = 0.2;
constexpr double isStuckAfter = 0.6;

std::atomic<int> threadsAtWork = 0;

/// A thread that was left behind may wake at any time, and may hold the lock of a C stream. So while there is
/// one, the program ends without destroying its statics or closing its streams.
void hurryTheExit()
{
#ifdef __GLIBC__
    static std::once_flag once;
    const auto exitNow = [](int status, void *) {
        if (threadsAtWork == 0)
            return;
        std::fflush(stdout);
        std::_Exit(status);
    };
    std::call_once(once, on_exit, +exitNow, nullptr);
#endif
}

struct Progression {
    std::atomic<int> threadId = 0;
    std::promise<Result<>> ending;
};

} // namespace

std::optional<Result<>> runUnlessStuck(std::function<void()> work, const Task &task)
{
    const auto progression = std::make_shared<Progression>();
    std::future<Result<>> ending = progression->ending.get_future();
    std::thread thread;
    Result<> started = contained([&] {
        thread = std::thread([progression, work = std::move(work)]() mutable {
            ++threadsAtWork;
            progression->threadId = currentThreadId();
            const Result<> done = contained(work);
            work = {};
            --threadsAtWork;
            progression->ending.set_value(done);
        });
    });
    if (!started)
        return started;

    std::optional<Stopwatch> sinceCancel;
    while (ending.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
        if (!task.isCancelled())
            continue;
        if (!sinceCancel)
            sinceCancel.emplace();
        if (sinceCancel->seconds() > programsEndAfter)
            endProgramsOf(progression->threadId);
        if (sinceCancel->seconds() > isStuckAfter) {
            thread.detach();
            hurryTheExit();
            return {};
        }
    }
    thread.join();
    return ending.get();
}

} // namespace rainbow::script
