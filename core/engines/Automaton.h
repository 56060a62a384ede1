#pragma once

#include "core/model/Samples.h"
#include "core/model/Soup.h"
#include "core/model/World.h"

namespace rainbow {

/// What an engine may use. 0 means the default: every core, and half the RAM up to 4096 MB.
struct Resources {
    int threads = 0;
    std::size_t memoryBytes = 0;

    Resources withDefaults() const;
};

struct Progress {
    Generation generation = 0; ///< Where the world would be if it stopped now.
    bool isMidLeap = false;    ///< Stopping now would put off a leap of many generations.
};

/// Called often during Automaton::advance(), on the same thread. Returns false to stop.
using Monitor = std::function<bool(const Progress &)>;

/// A world under one rule and one inheritance, and the means to run it. Every engine gives the same cells
/// and colours. An Automaton belongs to one thread at a time.
class Automaton
{
public:
    virtual ~Automaton() = default;
    Automaton(const Automaton &) = delete;
    Automaton &operator=(const Automaton &) = delete;

    /// The engine at work: "cells", "convolution", "tiles" or "hashlife".
    virtual QString engineName() const = 0;
    const Rule &rule() const { return m_rule; }
    Inheritance inheritance() const { return m_inheritance; }
    Generation generation() const { return m_generation; }

    /// Replaces every cell. Cells outside the grid are an error, and leave the world as it was.
    [[nodiscard]] Result<> load(const Pattern &cells, Generation generation = 0);
    /// Starts from a soup at generation 0.
    [[nodiscard]] virtual Result<> sow(const Soup &soup);

    /// Stops early, and succeeds, if `monitor` says so. After a failure, such as reaching the memory limit,
    /// the world is whole at generation().
    [[nodiscard]] Result<> advance(Generation count, const Monitor &monitor = {});

    /// Shares whatever has not changed with earlier snapshots.
    virtual Pattern snapshot() const = 0;
    World world() const { return {snapshot(), m_rule, m_inheritance, m_generation}; }
    /// The cells that are not in state 0; in History and Super, the live ones.
    virtual Population population() const { return populationOf(snapshot(), m_rule); }
    virtual Rect bounds() const { return snapshot().bounds(); }
    virtual void sample(const Viewport &viewport, Samples &samples) const
    {
        samplePattern(snapshot(), viewport, samples);
    }

    /// From now until the next load, keeps a long exposure: every place that is live now or later, in state 1
    /// and in the colour that it last had while live, over those of `earlier`.
    virtual void beginExposure(const Pattern &earlier) noexcept(false);
    virtual void endExposure() noexcept(false);
    virtual bool isExposing() const { return m_exposure.has_value(); }
    virtual Pattern exposure() noexcept(false);

protected:
    Automaton(Rule rule, Inheritance inheritance, Resources resources);

    // These two throw Failure before they change anything, or between generations.
    virtual void replaceCells(const Pattern &cells, Generation generation) noexcept(false) = 0;
    virtual void runTo(Generation target, const Monitor &monitor) noexcept(false) = 0;

    // An engine that does not note its own births for an exposure is looked at after each generation.
    virtual bool notesBirths() const { return false; }
    /// The places at which cells were born since the last call, as an exposure has them.
    virtual std::vector<PlacedBlock> takeBirths() { return {}; }
    /// An engine calls this before it forgets a place.
    void collectBirths() noexcept(false);

    void setGeneration(Generation generation) { m_generation = generation; }
    const Resources &resources() const { return m_resources; }
    void requireMemory(Population bytes) const noexcept(false);
    [[noreturn]] void throwMemoryLimit() const;
    /// Throws Failure if cells in `area` could spread past the largest coordinate.
    static void requireRoomAround(const Rect &area, Coord spread) noexcept(false);
    /// Why an engine that looks only at 3×3 squares cannot run a rule; empty if it can.
    static QString refusalUnlessLocal(const Rule &rule);
    /// The one colour that these cells and all their descendants have, if there is one.
    std::optional<Color> constantColor(const Pattern &cells) const;

private:
    void exposeEachStepTo(Generation target, const Monitor &monitor) noexcept(false);

    Rule m_rule;
    Inheritance m_inheritance;
    Resources m_resources;
    Generation m_generation = 0;
    std::optional<Pattern> m_exposure;
};

} // namespace rainbow
