#include "ui/search/SearchRunner.h"

#include "core/analysis/search/Search.h"
#include "core/analysis/search/SearchFile.h"
#include "core/base/UserData.h"
#include "ui/widgets/FilePrompts.h"
#include <QDateTime>
#include <QDir>
#include <QPointer>

namespace rainbow {
namespace {

QDir searchFolder()
{
    return {userDataFolder("searches")};
}

} // namespace

SearchRunner::SearchRunner()
{
    m_keepTimer.setInterval(60'000);
    connect(&m_keepTimer, &QTimer::timeout, this, &SearchRunner::keep);
}

SearchRunner::~SearchRunner()
{
    disconnect();
    keep();
}

QFileInfoList SearchRunner::keptSearches()
{
    return searchFolder().entryInfoList(namePatterns(Purpose::Search), QDir::Files, QDir::Time);
}

void SearchRunner::keep()
{
    if (m_keptPath.isEmpty() || m_state->findings.soups == m_keptSoups)
        return;
    searchFolder().mkpath(".");
    const Result<> kept =
        attemptOn(m_keptPath, [&] { writeWholeFile(m_keptPath, search::writeSearch(*m_state)); });
    if (kept)
        m_keptSoups = m_state->findings.soups;
    else
        emit failed(kept.error().message);
}

void SearchRunner::replace(const search::SearchState &state)
{
    pause();
    m_state = std::make_shared<search::SearchState>(state);
    m_keptPath.clear();
    m_keptSoups = state.findings.soups;
    emit replaced();
    emit changed();
}

void SearchRunner::run(int threads, quint64 soups)
{
    pause();
    if (soups == withoutEnd && m_keptPath.isEmpty()) {
        const search::Recipe &recipe = m_state->recipe;
        const QString name =
            QStringList{QDateTime::currentDateTime().toString("yyyy-MM-dd HH.mm.ss.zzz"),
                        recipe.rule.toString().left(24), recipe.symmetry.name, recipe.root.left(16)}
                .join(' ');
        m_keptPath = searchFolder().filePath(fileNameFor(name, Format::Search));
    }
    m_clock = {};
    m_soupsAtStart = m_state->findings.soups;
    m_rate = 0;
    m_keepTimer.start();
    m_task = m_jobs.run(
        {},
        [start = m_state, threads, soups, owner = QPointer(this)](Task *task) {
            const auto report = [&](const search::SearchState &now) {
                QMetaObject::invokeMethod(
                    QCoreApplication::instance(),
                    [owner, task, copy = std::make_shared<search::SearchState>(now)] {
                        if (owner && owner->m_task.get() == task)
                            owner->adopt(copy);
                    },
                    Qt::QueuedConnection);
            };
            auto state = std::make_shared<search::SearchState>(*start);
            // It takes only what time the canvas leaves.
            orThrow(search::continueSearch(*state, {soups, threads, QThread::IdlePriority, report}, *task));
            return state;
        },
        [this](const auto &state) {
            if (state)
                adopt(*state);
            else
                emit failed(state.error().message);
            pause();
        });
    emit changed();
}

void SearchRunner::pause()
{
    if (!std::exchange(m_task, nullptr))
        return;
    m_jobs.abandonAll();
    m_keepTimer.stop();
    keep();
    emit changed();
}

void SearchRunner::adopt(const State &state)
{
    m_state = state;
    m_rate = static_cast<double>(state->findings.soups - m_soupsAtStart) / m_clock.seconds();
    emit changed();
}

} // namespace rainbow
