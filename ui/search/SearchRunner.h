#pragma once

#include "core/analysis/search/Findings.h"
#include "core/base/Stopwatch.h"
#include "ui/jobs/Jobs.h"
#include <QFileInfo>
#include <QTimer>

namespace rainbow {

/// A window's one search. It runs in the background, and keeps a copy of itself among the program's data, so
/// that no count is lost with the window or to the next search.
class SearchRunner : public QObject
{
    Q_OBJECT

public:
    static constexpr quint64 withoutEnd = quint64{1} << 53;

    SearchRunner();
    ~SearchRunner() override;

    /// The newest first.
    static QFileInfoList keptSearches();

    /// Null before the first.
    const search::SearchState *state() const { return m_state.get(); }
    bool isRunning() const { return m_task && !m_task->isCancelled(); }
    double soupsPerSecond() const { return m_rate; }

    /// Paused.
    void replace(const search::SearchState &state);
    /// Until there are that many soups in all. Only a search without end is kept.
    void run(int threads, quint64 soups = withoutEnd);
    void pause();

signals:
    void replaced();
    void changed();
    void failed(const QString &message);

private:
    using State = std::shared_ptr<const search::SearchState>;

    void adopt(const State &state);
    void keep();

    State m_state;
    QString m_keptPath; ///< Empty while it is not to be kept.
    quint64 m_keptSoups = 0;
    std::shared_ptr<Task> m_task;
    Stopwatch m_clock;
    quint64 m_soupsAtStart = 0;
    double m_rate = 0;
    QTimer m_keepTimer;
    Jobs m_jobs{Jobs::Order::Together};
};

} // namespace rainbow
