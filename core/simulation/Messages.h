#pragma once

#include "core/analysis/ColorMix.h"
#include "core/render/FrameRenderer.h"
#include "core/simulation/Simulation.h"

#include <map>
#include <mutex>

// The values that pass between the worker's thread and the window's.

namespace rainbow {

struct Speed {
    double stepsPerSecond = 30; ///< 0 is as fast as possible.
    Generation step = 1;
    bool isHyper = false;               ///< The step doubles for as long as the engine keeps up.
    std::optional<Generation> stopAt{}; ///< A run that reaches this pauses,
    std::optional<Generation> loopAt{}; ///< and one that reaches this starts again.

    friend bool operator==(Speed, Speed) = default;
};

/// `isRunning` and `goal` both come from the worker's one state, so at most one of them is set.
struct Status {
    Rule rule;
    Inheritance inheritance = Inheritance::Average;
    Generation generation = 0;
    Population population = 0;
    Rect bounds;
    Generation earliest = 0;
    Generation furthest = 0;
    Engine engineChoice = Engine::Auto;
    QString engineName;
    bool isRunning = false;
    bool runsBackwards = false;
    bool awaitsStep = false;        ///< It is running and paced, and has taken every step that it was given.
    std::optional<Generation> goal; ///< Of a step or a seek that is still under way.
    double generationsPerSecond = 0;
    std::size_t restingBytes = 0; ///< What the world takes while it is hidden, and has no engine.
    bool showsStateColors = false;
    Exposer::State exposure = Exposer::State::Off;
    bool isReversible = false; ///< It can go back before `earliest`.
};

/// Tells the views of one world apart.
using ViewId = int;

/// A picture for one view.
struct Frame {
    QImage image;
    Camera camera;
    std::shared_ptr<const Samples> states{}; ///< Where there are more than two, and single cells can be seen.
};

/// What is new for the window.
struct Update {
    Status status;
    std::map<ViewId, Frame> frames{};
};

/// One point of the population plot.
struct Tally {
    Generation generation = 0;
    Population population = 0;
    ColorMix mix;
    bool startsAfresh = false; ///< Earlier points belong to another world.
};

/// The world at one instant, with the after-images of a view if they were asked for.
struct Scene : Moment {
    Samples traces;
    Past past;
    std::optional<Pattern> exposure{}; ///< Nothing while it is developing; empty if there is to be none.
};

/// Reads a world, on the worker's thread, when it is first needed. It may throw Failure.
using MomentLoader = std::function<Moment(Task *)>;

/// Holds the newest update only, so that a slow screen never queues work.
struct Mailbox {
    std::mutex mutex;
    std::optional<Update> update;
    std::vector<Tally> tallies;
    std::atomic<int> waitingCommands = 0;
    Task loading;
};

} // namespace rainbow
