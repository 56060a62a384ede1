#include "core/choice/EngineChoice.h"
#include "core/formats/Formats.h"
#include "core/formats/StoredTimeline.h"
#include "core/formats/ViewerScript.h"

#include <cstdlib>

// Any bytes may be refused, but none may crash, and whatever is accepted must survive being written.

namespace {

using namespace rainbow;

void require(bool holds, const char *promise)
{
    if (holds)
        return;
    qCritical("Broken promise: %s", promise);
    std::abort();
}

void tryAsRule(const QByteArray &bytes)
{
    if (const Result<Rule> rule = Rule::parse(QString::fromUtf8(bytes))) {
        require(Rule::parse(rule->toString()) == rule, "a rule's canonical spelling gives the same rule");
        require(Rule::parse(rule->toFileString()).has_value(), "a rule's spelling in files is a rule");
    }
}

void tryAsPattern(const QByteArray &bytes)
{
    constexpr Population fewEnough = 10'000;
    const Result<PatternFile> file = readPattern(bytes);
    require(file || !file.error().message.isEmpty(), "a refusal has a reason");
    if (!file || file->world.cells.population() > fewEnough)
        return;
    PatternFile unpacked = *file;
    unpackTimeline(unpacked, nullptr);
    require(!unpacked.history || unpacked.history->earliest() <= file->world.generation,
            "a timeline reaches its present");
    const Law &law = file->world.rule.law();
    Surroundings around{};
    for (qsizetype place = 0; place < std::min<qsizetype>(9, bytes.size()); ++place)
        around[place] = static_cast<std::uint8_t>(bytes[bytes.size() - 1 - place]) % law.states;
    require(!law.isLocal() || static_cast<int>(law.nextState(around, 0)) < law.states,
            "a law gives one of its states");
    // A law that steps rows trusts its states to index its tables.
    if (law.stepsRows() &&
        file->world.rule.grid()
            .rect()
            .intersected(Rect::centered(400, 400))
            .contains(file->world.cells.bounds()) &&
        !law.fillsEmptySpace()) {
        if (const auto automaton = makeAutomaton(Engine::Tiles, file->world, {1});
            automaton && (*automaton)->advance(2))
            require((*automaton)->snapshot().highestState() < law.states,
                    "a step gives the law's own states");
    }
    const std::size_t labels = ViewerScript::of(file->notes.comments).labels.size();
    require(ViewerScript::of(withLabelChanged(file->notes.comments, 0, R"("\)", {1, 2})).labels.size() ==
                labels,
            "a changed label stays one label");
    for (const Format format : {Format::Rle, Format::Macrocell}) {
        const Result<QByteArray> saved = writePattern(format, *file);
        const Result<PatternFile> reopened = saved ? readPattern(*saved) : failure(saved.error().message);
        require(reopened.has_value(), "what was read can be saved and reopened");
        require(reopened->world.cells == file->world.cells && reopened->world.rule == file->world.rule &&
                    reopened->world.generation == file->world.generation,
                "a saved world reopens as it was");
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    const QByteArray bytes(data, static_cast<qsizetype>(size));
    tryAsRule(bytes);
    tryAsPattern(bytes);
    return 0;
}
