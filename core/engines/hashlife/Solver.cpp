#include "core/engines/hashlife/Solver.h"

#include <thread>

namespace rainbow::hashlife {

void Solver::begin(Leap leap, int topLevel, std::function<void()> supervise)
{
    m_leap = leap;
    m_supervise = std::move(supervise);
    m_frames.resize(std::max<std::size_t>(m_frames.size(), topLevel + 2));
}

inline Facts &Solver::factsOf(Id id, bool isPair) const
{
    return isPair ? m_store.pairs()[id].facts : m_store.nodes()[id].facts;
}

void Solver::poll(std::size_t work)
{
    constexpr std::size_t interval = 256;
    m_sincePoll += work;
    if (m_sincePoll >= interval && m_supervise) {
        m_sincePoll = 0;
        m_supervise();
    }
    if (m_crew.isDismissed())
        throw Dismissed{};
}

inline const Course &Solver::courseOf(Id id, int level)
{
    return m_store.courseOf(m_thread, {id, level}, [this] { poll(1); });
}

void Solver::want(std::span<const Id> ids, int level, bool arePairs)
{
    Frame &frame = m_frames[level];
    const Tag solved = tagAt(level);
    std::size_t end = frame.end;
    for (const Id id : ids) {
        frame.wanted[end] = id;
        end += static_cast<std::size_t>(id != 0) &
               static_cast<std::size_t>(factsOf(id, arePairs).tag() != solved);
    }
    frame.end = end;
    frame.wantsPairs = arePairs;
}

/// Claims up to a batch, and says how many it looked at.
std::size_t Solver::claim(std::span<const Id> ids, int level, bool arePairs)
{
    Job &job = m_frames[level].claimed;
    const Tag solved = tagAt(level);
    std::size_t count = 0;
    std::size_t seen = 0;
    for (; seen < ids.size() && count < batchSize; ++seen) {
        if (factsOf(ids[seen], arePairs).claim(solved))
            job.ids[count++] = ids[seen];
    }
    job.count = count;
    job.level = level;
    job.isOfPairs = arePairs;
    return seen;
}

/// The highest work is given away first, since it lasts longest.
void Solver::shareBacklog(int lowestLevel)
{
    const auto spareAt = [&](int level) {
        const std::size_t left = m_frames[level].end - m_frames[level].next;
        if (level == m_store.bottomLevel() && left <= batchSize)
            return std::size_t{0};
        return std::min(batchSize, level == lowestLevel ? left / 2 : (left + 1) / 2);
    };
    const auto levelUpTo = [&](int highest) {
        for (int level = std::min<int>(highest, static_cast<int>(m_frames.size()) - 1); level >= lowestLevel;
             --level) {
            if (spareAt(level) > 0)
                return level;
        }
        return 0;
    };
    m_crew.offer(levelUpTo, [&](int level, Job &job) {
        Frame &frame = m_frames[level];
        job.count = spareAt(level);
        job.level = level;
        job.isOfPairs = frame.wantsPairs;
        std::copy_n(&frame.wanted[frame.next], job.count, job.ids.begin());
        frame.next += job.count;
    });
}

void Solver::take(const Job &job)
{
    claim(std::span(job.ids).first(job.count), job.level, job.isOfPairs);
    solveClaimed(job.level);
}

void Solver::solveWanted(int level)
{
    Frame &frame = m_frames[level];
    while (frame.next < frame.end) {
        if (m_crew.isAnyoneIdle())
            shareBacklog(level);
        frame.next += claim(std::span(frame.wanted).subspan(frame.next, frame.end - frame.next), level,
                            frame.wantsPairs);
        solveClaimed(level);
    }
    const Tag solved = tagAt(level);
    for (const Id id : std::span(frame.wanted).first(frame.end)) {
        const auto isSolved = [&facts = factsOf(id, frame.wantsPairs), solved] {
            return facts.tag() == solved;
        };
        while (!isSolved()) {
            if (const std::optional<Job> job = m_crew.awaitJob(m_thread, level, isSolved))
                take(*job);
            else if (!isSolved())
                std::this_thread::yield();
            poll(batchSize);
        }
    }
    frame.next = 0;
    frame.end = 0;
}

void Solver::serve()
{
    while (!m_crew.isDismissed()) {
        if (const auto job = m_crew.awaitJob(m_thread, std::numeric_limits<int>::max(), [] { return false; }))
            take(*job);
        else
            m_crew.rest();
    }
}

void Solver::stepBottom(const Job &job)
{
    std::array<Children, batchSize> squares;
    for (std::size_t i = 0; i < job.count; ++i)
        squares[i] = m_store.childrenOf(job.ids[i]);
    const Stride stride{1 << std::min(job.level - 2, m_leap.power), m_leap.parity};
    m_store.leaves().stepMiddles(m_thread, std::span(squares).first(job.count), stride,
                                 m_frames[job.level].results[0].data());
}

/// Nine overlapping squares of half the size cover each of the job's.
void Solver::cover(const Job &job, int layer, Id *nine)
{
    for (std::size_t i = 0; i < job.count; ++i) {
        const Id whole = job.isOfPairs ? m_store.pairs()[job.ids[i]].layers[layer] : job.ids[i];
        std::ranges::copy(m_store.childrenOf(whole), nine + 4 * i);
    }
    for (const Id id : std::span(nine, 4 * job.count))
        m_store.nodes().prefetch(id);
    std::array<Children, 5 * batchSize> between;
    for (std::size_t i = 0; i < job.count; ++i) {
        const auto quarter = [&](int index) { return m_store.childrenOf(nine[4 * i + index]); };
        std::ranges::copy(squaresBetween(quarter(0), quarter(1), quarter(2), quarter(3)), &between[5 * i]);
    }
    m_store.nodesOf(m_thread, std::span(between).first(5 * job.count), job.level - 1, nine + 4 * job.count);
}

/// The results of each nine make four squares. If the leap is over by then, only their middles are needed.
void Solver::regroup(const Id *results, std::size_t count, int level, Id *four)
{
    std::array<Children, 4 * batchSize> squares;
    for (std::size_t i = 0; i < count; ++i) {
        const Id *corners = results + 4 * i;
        const Id *between = results + 4 * count + 5 * i;
        squares[4 * i] = {corners[0], between[0], between[1], between[2]};
        squares[4 * i + 1] = {between[0], corners[1], between[2], between[3]};
        squares[4 * i + 2] = {between[1], between[2], corners[2], between[4]};
        squares[4 * i + 3] = {between[2], between[3], between[4], corners[3]};
    }
    if (level - 2 <= m_leap.power) {
        m_store.nodesOf(m_thread, std::span(squares).first(4 * count), level - 1, four);
        return;
    }
    for (std::size_t first = 0; first < 4 * count; first += count)
        m_store.middlesOf(m_thread, std::span(squares).subspan(first, count), level - 1, four + first);
}

/// Puts the results of squares of `level` in the frame above it.
void Solver::advance(Parts &squares, std::size_t count, int level, bool isLayered)
{
    if (isLayered) {
        advanceLayers(squares, count, level);
        return;
    }
    want(std::span(squares[0]).first(count), level, false);
    solveWanted(level);
    Id *results = m_frames[level + 1].results[0].data();
    for (std::size_t i = 0; i < count; ++i)
        results[i] = m_store.nodes()[squares[0][i]].result;
}

/// The same cells, each in the layer where it belongs if that is known.
Layers Solver::sorted(Layers square, int level, bool &runsApart)
{
    const bool isBottom = level == m_store.bottomLevel();
    if (square[0] && square[1]) {
        const Course &first = courseOf(square[0], level);
        runsApart = first.directions && first.passes(courseOf(square[1], level));
        if (runsApart || !isBottom)
            return square;
    }
    const Id whole = m_store.united(m_thread, square, level);
    const Course &course = courseOf(whole, level);
    runsApart = isBottom || course.directions;
    return course.layer() ? Layers{0, whole} : Layers{whole, 0};
}

void Solver::advanceLayers(Parts &squares, std::size_t count, int level)
{
    Frame &frame = m_frames[level + 1];
    std::array<Layers, mostParts> together;
    for (std::size_t i = 0; i < count; ++i) {
        bool runsApart = false;
        const Layers square = sorted({squares[0][i], squares[1][i]}, level, runsApart);
        squares[0][i] = square[0];
        squares[1][i] = square[1];
        together[i] = runsApart ? Layers{} : square;
        if (runsApart)
            want(square, level, false);
    }
    m_store.pairsOf(m_thread, std::span(together).first(count), level, frame.pairs.data());
    solveWanted(level);
    want(std::span(frame.pairs).first(count), level, true);
    solveWanted(level);
    for (std::size_t i = 0; i < count; ++i) {
        for (int layer = 0; layer < 2; ++layer)
            frame.results[layer][i] = frame.pairs[i] ? m_store.pairs()[frame.pairs[i]].result[layer]
                                                     : m_store.nodes()[squares[layer][i]].result;
    }
}

/// Looks now and then at whether the work is on streams that pass each other.
void Solver::sample(const Job &job)
{
    constexpr std::size_t interval = 4096;
    m_effort.squares += job.count;
    m_sinceSample += job.count;
    if (m_sinceSample < interval || !m_leap.canLayer || job.isOfPairs)
        return;
    m_sinceSample = 0;
    m_effort.twoWaySamples += courseOf(job.ids[0], job.level).isTwoWay() ? 1 : 0;
    ++m_effort.samples;
}

void Solver::solveClaimed(int level)
{
    Frame &frame = m_frames[level];
    Job &job = frame.claimed;
    if (job.count == 0)
        return;
    poll(job.count);
    sample(job);
    const int layers = job.isOfPairs ? 2 : 1;
    if (level == m_store.bottomLevel()) {
        stepBottom(job);
    } else {
        for (int layer = 0; layer < layers; ++layer)
            cover(job, layer, frame.nine[layer].data());
        frame.nineCount = 9 * job.count;
        advance(frame.nine, frame.nineCount, level - 1, job.isOfPairs);
        for (int layer = 0; layer < layers; ++layer)
            regroup(frame.results[layer].data(), job.count, level, frame.four[layer].data());
        const bool runsOn = level - 2 <= m_leap.power;
        if (runsOn) {
            frame.fourCount = 4 * job.count;
            advance(frame.four, frame.fourCount, level - 1, job.isOfPairs);
        }
        for (int layer = 0; layer < layers; ++layer) {
            std::array<Children, batchSize> quarters;
            std::memcpy(quarters.data(), (runsOn ? frame.results : frame.four)[layer].data(),
                        job.count * sizeof(Children));
            m_store.nodesOf(m_thread, std::span(quarters).first(job.count), level - 1,
                            frame.results[layer].data());
        }
    }
    for (std::size_t i = 0; i < job.count; ++i) {
        if (job.isOfPairs)
            m_store.pairs()[job.ids[i]].result = {frame.results[0][i], frame.results[1][i]};
        else
            m_store.nodes()[job.ids[i]].result = frame.results[0][i];
        factsOf(job.ids[i], job.isOfPairs).settle(tagAt(level));
    }
    job.count = 0;
    frame.nineCount = 0;
    frame.fourCount = 0;
}

Layers Solver::resultOf(Layers square, int level, bool isLayered)
{
    Frame &frame = m_frames[level + 1];
    frame.nine[0][0] = square[0];
    frame.nine[1][0] = square[1];
    advance(frame.nine, 1, level, isLayered);
    return {frame.results[0][0], isLayered ? frame.results[1][0] : 0};
}

void Solver::release(std::vector<Square> &roots)
{
    const auto keep = [&](std::span<const Id> ids, int level) {
        for (const Id id : ids) {
            roots.push_back({id, level});
            if (m_store.nodes()[id].facts.tag() == tagAt(level))
                roots.push_back({m_store.nodes()[id].result, level - 1});
        }
    };
    for (int level = 0; level < std::ssize(m_frames); ++level) {
        Frame &frame = m_frames[level];
        for (const Id id : std::span(frame.claimed.ids).first(frame.claimed.count))
            factsOf(id, frame.claimed.isOfPairs).settle(noResult);
        for (int layer = 0; layer < (frame.claimed.isOfPairs ? 2 : 1); ++layer) {
            keep(std::span(frame.nine[layer]).first(frame.nineCount), level - 1);
            keep(std::span(frame.four[layer]).first(frame.fourCount), level - 1);
        }
        frame.claimed.count = 0;
        frame.next = frame.end = frame.nineCount = frame.fourCount = 0;
    }
}

} // namespace rainbow::hashlife
