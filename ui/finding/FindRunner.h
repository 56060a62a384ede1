#pragma once

#include "core/base/Stopwatch.h"
#include "core/finding/Finder.h"
#include "ui/finding/FindsModel.h"
#include "ui/jobs/Jobs.h"

namespace rainbow {

/// One search at a time, on other threads. It goes on by itself to smaller answers, or through a gallery.
class FindRunner : public QObject
{
    Q_OBJECT

public:
    struct Order {
        finding::Question question;
        Palette palette;
        Color background = black;
        Resources resources;
    };

    void start(const Order &order);
    /// For another answer, or after a stop.
    void goOn();
    void stop();

    const finding::Question &question() const { return m_order.question; }
    bool isRunning() const { return m_task && !m_task->isCancelled(); }
    bool canGoOn() const { return m_finder && !isRunning(); }
    int count() const { return m_count; }
    /// Whether a later answer takes the place of an earlier one.
    bool improves() const;
    double seconds() const { return m_seconds + (isRunning() ? m_clock.seconds() : 0); }
    /// How it stands, in a sentence or two.
    const QString &status() const { return m_status; }

signals:
    void found(const rainbow::Find &find);
    void changed();

private:
    using FinderSlot = std::unique_ptr<finding::Finder>;

    bool isGallery() const;
    void ask();
    void take(const Result<Find> &result);
    void end(const QString &status);
    void dropFinder();

    Order m_order;
    std::shared_ptr<FinderSlot> m_finder; ///< The first job fills it. Jobs take turns, so only one uses it.
    std::shared_ptr<Task> m_task;
    Jobs m_jobs;
    int m_count = 0;
    Stopwatch m_clock;
    double m_seconds = 0; ///< Before the present stretch.
    QString m_status;
};

} // namespace rainbow
