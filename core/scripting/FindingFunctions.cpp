#include "core/analysis/Dossier.h"
#include "core/editing/Edits.h"
#include "core/finding/Finding.h"
#include "core/model/Keywords.h"
#include "core/scripting/Call.h"
#include "core/scripting/Session.h"

#include <cmath>

namespace rainbow::script {
namespace {

Fields fieldsOf(const QJsonObject &object)
{
    Fields fields;
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        const QJsonValue json = entry.value();
        Value &value = fields.emplace_back(Field{entry.key().toUtf8(), {}}).value;
        if (json.isObject())
            value.emplace<Fields>(fieldsOf(json.toObject()));
        else if (json.isBool())
            value.emplace<bool>(json.toBool());
        else if (json.isString())
            value.emplace<QByteArray>(json.toString().toUtf8());
        else if (json.toDouble() == std::floor(json.toDouble()))
            value.emplace<qint64>(json.toInteger());
        else
            value.emplace<double>(json.toDouble());
    }
    return fields;
}

World selectedWorld(Session &session)
{
    World world = session.layer().world();
    world.cells = cropped(world.cells, edits::orEverything(session.layer().about().selection));
    return world;
}

void identifyWorld(Session &session, Call &call)
{
    const Dossier dossier = Dossier::of(selectedWorld(session), &session.task, session.resources);
    const Identity &identity = dossier.identity;
    QJsonObject json = dossier.toJson();
    json["description"] = describe(identity);
    if (identity.cycle) {
        json["dx"] = qint64{identity.cycle->displacement.x};
        json["dy"] = qint64{identity.cycle->displacement.y};
    } else {
        json["generation"] = qint64{identity.generation};
    }
    call.give(fieldsOf(json));
}

void findPattern(Session &session, Call &call)
{
    using finding::Question;
    const auto number = [&](const char *name, int least, int most, int otherwise) {
        return call.wholeSetting(2, name, least, most).value_or(otherwise);
    };
    Question question{.kind = static_cast<finding::Kind>(call.choice(1, allWords<finding::Kind>())),
                      .world = selectedWorld(session),
                      .box = session.layer().about().selection};
    question.back = number("back", 1, Question::mostBack, question.back);
    question.margin = number("margin", 0, Question::mostMargin, question.margin);
    question.allowsDebris = call.setting(2, "debris") == "true";
    question.period = number("period", 1, Question::mostPeriod, question.period);
    question.move = {number("dx", -Question::mostPeriod, Question::mostPeriod, 0),
                     number("dy", -Question::mostPeriod, Question::mostPeriod, 0)};
    question.gliders = number("gliders", 2, 3, question.gliders);
    question.seed = number("seed", 0, 1'000'000'000, question.seed);
    const std::optional<Symmetry> symmetry = fromWord<Symmetry>(call.setting(2, "symmetry").value_or("none"));
    if (!symmetry)
        throw Failure(Tr::tr("argument %1 must be %2")
                          .arg("symmetry", Tr::tr("one of: %1").arg(allWords<Symmetry>().join(", "))));
    question.symmetry = *symmetry;
    if (question.kind == finding::Kind::Collision && question.world.cells.isEmpty())
        throw Failure(Tr::tr("there are no cells to start from"));
    const auto deadline = finding::Deadline::after(number("seconds", 1, 1'000'000'000, 60), &session.task);
    const finding::Outcome outcome = finding::findOne(question, deadline, session.resources);
    Task::report(&session.task, 0, 0);
    Fields fields = fieldsOf(outcome.toJson());
    if (outcome.answer.verdict == finding::Verdict::Found)
        fields.push_back(
            {"cells", CellArray::of(outcome.answer.world.cells, 2, session.resources.memoryBytes)});
    call.give(fields);
}

} // namespace

Functions findingFunctions()
{
    return {{"identify", identifyWorld}, {"find", findPattern}};
}

} // namespace rainbow::script
