#pragma once

#include "core/analysis/search/Settler.h"
#include "core/finding/Collisions.h"
#include "core/finding/Finder.h"

#include <deque>
#include <set>

namespace rainbow::finding {

/// Runs collisions on the soup searcher's engine. With a wanted object, each answer is another way to it;
/// with none, each leaves something that no earlier one did.
class CollisionFinder : public Finder
{
public:
    CollisionFinder(const Question &question, Resources resources) noexcept(false);

    Answer next(const Deadline &deadline) noexcept(false) override;

private:
    struct Hit {
        Collision collision;
        QStringList codes;
    };

    void studyWanted() noexcept(false);
    void work(search::Settler &settler, const Deadline &deadline) noexcept(false);
    void tryOut(const Collision &collision, search::Settler &settler,
                std::vector<Point> &cells) noexcept(false);
    bool isWorthShowing(const QStringList &codes) const;
    /// Nothing if it leaves the wanted objects in other places.
    std::optional<Answer> checked(const Hit &hit) const noexcept(false);

    Question m_question;
    Collisions m_collisions;
    QStringList m_wantedCodes;
    QString m_wantedApgcode;
    std::set<int> m_wantedPopulations;
    search::KnownObjects m_known;
    std::vector<std::unique_ptr<search::Settler>> m_settlers;

    std::atomic<std::size_t> m_nextBatch = 0;
    std::atomic<bool> m_hasHits = false;
    std::atomic<bool> m_isInDoubt = false; ///< A collision has not settled.
    std::mutex m_mutex;
    std::deque<Hit> m_hits;
    std::set<QStringList> m_shown;
};

} // namespace rainbow::finding
