#pragma once

#include "core/base/Stopwatch.h"
#include "ui/canvas/Workspace.h"
#include "ui/jobs/Jobs.h"
#include "ui/widgets/Forms.h"
#include <QFrame>
#include <QTimer>

namespace rainbow {

/// When Go to Generation or hyperspeed drags on, tries the world without its colours. If that is far quicker,
/// a strip over the canvas says so, and offers to go on that way.
class SlowColorBanner : public QFrame
{
public:
    explicit SlowColorBanner(const Workspace &workspace);

private:
    /// Where the world is heading, if it is going as fast as it can.
    std::optional<Generation> goal() const;
    void followStatus();
    void stopWatching();
    void compare();
    void judge(double speedUp);
    void dropColor();
    void dismiss();

    Workspace m_workspace;
    QLabel *m_message = plainLabel("slowColor");
    std::optional<Generation> m_watchedGoal;
    Generation m_start = 0; ///< Where the world was when m_clock began.
    Stopwatch m_clock;
    QTimer m_timer;
    Jobs m_jobs;
};

} // namespace rainbow
