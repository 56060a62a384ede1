#include "core/finding/Finding.h"

#include "core/base/Stopwatch.h"
#include "core/finding/CollisionFinder.h"
#include "core/finding/CycleFinder.h"
#include "core/finding/ShrinkingFinder.h"
#include "core/model/ValueText.h"

namespace rainbow::finding {
namespace {

QString describeNone(const Question &question)
{
    switch (question.kind) {
    case Kind::Parent:
        // Nothing further out can reach the box in time.
        if (question.allowsDebris && question.margin >= question.back)
            return question.back == 1 ? Tr::tr("It has no parent at all: it is an orphan.")
                                      : Tr::tr("Nothing at all becomes it in so many generations.");
        return Tr::tr("It has no such parent in this box. More room, or debris, may give one.");
    case Kind::Still:
        return Tr::tr("No still life in this box has those cells. More room may give one.");
    case Kind::Collision:
        return Tr::tr("No collision of so few gliders leaves that.");
    default:
        return Tr::tr("There is none in this box.");
    }
}

} // namespace

std::unique_ptr<Finder> makeFinder(Question question, Resources resources)
{
    question.struck = withoutMarks({question.struck, question.world.rule}).cells;
    question.world = withoutMarks(question.world);
    const Law &law = question.world.rule.law();
    if (law.states != 2 || !law.isLocal() || law.fillsEmptySpace())
        throw Failure(Tr::tr("this search needs a rule with two states and range 1, such as Life"));
    question.world.rule = orThrow(question.world.rule.withGrid({}));
    resources = resources.withDefaults();
    if (question.kind == Kind::Collision)
        return std::make_unique<CollisionFinder>(question, resources);
    if (question.kind == Kind::Oscillator || question.kind == Kind::Ship)
        return std::make_unique<CycleFinder>(question, resources);
    return std::make_unique<ShrinkingFinder>(question, resources);
}

Outcome findOne(const Question &question, const Deadline &deadline, Resources resources)
{
    const Stopwatch clock;
    const std::unique_ptr<Finder> finder = makeFinder(question, resources);
    Outcome outcome{finder->next(deadline)};
    while (question.kind == Kind::Still && outcome.answer.verdict == Verdict::Found) {
        const Answer smaller = finder->next(deadline);
        outcome.isSmallest = smaller.verdict == Verdict::None;
        if (smaller.verdict != Verdict::Found)
            break;
        outcome.answer = smaller;
    }
    outcome.seconds = clock.seconds();
    return outcome;
}

QJsonObject Outcome::toJson() const
{
    QJsonObject json{{"answer", wordOf(answer.verdict)}, {"seconds", seconds}};
    if (answer.verdict == Verdict::Found) {
        json["population"] = static_cast<qint64>(answer.world.cells.population());
        json["generations"] = qint64{answer.generations};
        json["smallest"] = isSmallest;
    }
    return json;
}

QString describe(const Question &question, const Answer &answer)
{
    if (answer.verdict == Verdict::Unknown)
        return Tr::tr("Not found in time.");
    if (answer.verdict == Verdict::None)
        return describeNone(question);
    const QString cells = grouped(answer.world.cells.population());
    switch (question.kind) {
    case Kind::Parent:
        return Tr::tr("Found a parent of population %1.").arg(cells);
    case Kind::Still:
        return Tr::tr("Found a still life of population %1.").arg(cells);
    case Kind::Oscillator:
        return Tr::tr("Found an oscillator of population %1.").arg(cells);
    case Kind::Ship:
        return Tr::tr("Found a spaceship of population %1.").arg(cells);
    default:
        return Tr::tr("Found a collision that is over by generation %1.").arg(grouped(answer.generations));
    }
}

} // namespace rainbow::finding
