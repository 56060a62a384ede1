#pragma once

#include "core/engines/hashlife/Crew.h"
#include "core/engines/hashlife/NodeStore.h"

namespace rainbow::hashlife {

/// Thrown on every thread once the crew is dismissed.
struct Dismissed {
};

/// How far squares go: 2^power generations, or a quarter of their side if that is less.
struct Leap {
    int power = 0;
    int parity = 0; ///< Of the generation at which it starts.
    bool canLayer = false;
};

/// What was worked out, and what a sample of it was like.
struct Effort {
    std::uint64_t squares = 0;
    std::uint64_t samples = 0;
    std::uint64_t twoWaySamples = 0;

    void operator+=(const Effort &more)
    {
        squares += more.squares;
        samples += more.samples;
        twoWaySamples += more.twoWaySamples;
    }
};

/// One thread's part in working out results.
///
/// HashLife's time goes on cache misses, so the recursion takes a batch of squares at a time, and each stage
/// asks for the memory of the whole batch before it reads any. A thread claims a square before it solves it.
/// Whoever else needs that square waits, and meanwhile takes jobs of no higher level, which cannot depend on
/// what it has claimed itself.
class alignas(64) Solver
{
public:
    Solver(NodeStore &store, Crew &crew, int thread) : m_store(store), m_crew(crew), m_thread(thread) {}

    /// `supervise` is called often, and may dismiss the crew.
    void begin(Leap leap, int topLevel, std::function<void()> supervise);
    Layers resultOf(Layers square, int level, bool isLayered) noexcept(false);
    /// Takes jobs until the crew is dismissed.
    void serve() noexcept(false);
    /// After a leap was given up, lets go of its claims, and adds the squares that it would need again.
    void release(std::vector<Square> &roots);
    const Effort &effort() const { return m_effort; }
    Effort takeEffort() { return std::exchange(m_effort, {}); }

private:
    static constexpr std::size_t mostParts = 9 * batchSize;
    /// Squares of one level, by layer.
    using Parts = std::array<std::array<Id, mostParts>, 2>;

    /// The work at one level.
    struct Frame {
        // The squares that the level above wants, of which those from `next` are not yet taken.
        std::array<Id, 2 * mostParts> wanted;
        std::size_t next = 0;
        std::size_t end = 0;
        bool wantsPairs = false;

        Job claimed;
        Parts nine; ///< For each claimed square: its quarters, and after all those, the squares between them.
        Parts four; ///< Those made of the nine's results.
        std::size_t nineCount = 0;
        std::size_t fourCount = 0;
        Parts results;
        std::array<Id, mostParts> pairs;
    };

    Tag tagAt(int level) const
    {
        return static_cast<Tag>(1 + m_leap.parity + 2 * std::min(level - 2, m_leap.power));
    }
    Facts &factsOf(Id id, bool isPair) const;
    void poll(std::size_t work) noexcept(false);
    const Course &courseOf(Id id, int level) noexcept(false);

    void want(std::span<const Id> ids, int level, bool arePairs);
    void solveWanted(int level) noexcept(false);
    std::size_t claim(std::span<const Id> ids, int level, bool arePairs);
    void shareBacklog(int lowestLevel);
    void take(const Job &job) noexcept(false);

    void solveClaimed(int level) noexcept(false);
    void stepBottom(const Job &job) noexcept(false);
    void sample(const Job &job) noexcept(false);
    void cover(const Job &job, int layer, Id *nine) noexcept(false);
    void regroup(const Id *results, std::size_t count, int level, Id *four) noexcept(false);
    void advance(Parts &squares, std::size_t count, int level, bool isLayered) noexcept(false);
    void advanceLayers(Parts &squares, std::size_t count, int level) noexcept(false);
    Layers sorted(Layers square, int level, bool &runsApart) noexcept(false);

    NodeStore &m_store;
    Crew &m_crew;
    int m_thread;
    Leap m_leap;
    std::function<void()> m_supervise;
    std::vector<Frame> m_frames; ///< By level.
    Effort m_effort;
    std::size_t m_sincePoll = 0;
    std::size_t m_sinceSample = 0;
};

} // namespace rainbow::hashlife
