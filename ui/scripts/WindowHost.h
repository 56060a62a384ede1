#pragma once

#include "core/scripting/Host.h"
#include <atomic>
#include <deque>
#include <mutex>

namespace rainbow {

class ScriptRunner;

/// Carries a script's words from its thread to the window's, and the answers back.
class WindowHost : public script::Host, public std::enable_shared_from_this<WindowHost>
{
public:
    /// What has not yet been collected. Of layouts and messages, only the newest matters.
    struct News {
        std::optional<script::Layout> layout;
        std::optional<QString> message;
        QStringList lines;
    };

    explicit WindowHost(ScriptRunner &runner) : m_runner(&runner) {}

    // For the window's thread.
    News takeNews();
    void addEvent(const QString &event);
    /// From now on, whatever the script asks fails.
    void close();

    script::Layout begin() override;
    void show(const script::Layout &layout) override;
    void say(const QString &message) override;
    void print(const QString &line) override;
    std::optional<QString> ask(const script::Question &question) override;
    Camera camera() override;
    void setCamera(const Camera &camera) override;
    QString clipboard() override;
    void setClipboard(const QString &text) override;
    int drawingState() override;
    void setDrawingState(int state) override;
    QString nextEvent() override;
    void stopListening() override;
    void handleEvent(const QString &event) override;
    std::optional<Point> pointer() override;

private:
    void announce();
    void post(const std::function<void(ScriptRunner &)> &action);
    /// Waits for action(runner, reply) to reply.
    template <class Value, class Action>
    Value await(const Action &action) noexcept(false);
    /// Waits for what get(runner) gives.
    template <class Get>
    auto fetch(const Get &get) noexcept(false);

    ScriptRunner *m_runner; ///< Only the window's thread touches it.
    std::atomic<bool> m_isClosed = false;
    bool m_isListening = false;
    std::mutex m_mutex;
    News m_news;
    bool m_isAnnounced = false;
    std::deque<QString> m_events;
};

} // namespace rainbow
