#include "core/scripting/Call.h"
#include "core/scripting/Session.h"
#include <QThread>

namespace rainbow::script {
namespace {

void sleepFor(Session &session, double milliseconds)
{
    session.update();
    for (const Stopwatch clock; clock.seconds() * 1000 < milliseconds;) {
        QThread::usleep(
            static_cast<unsigned long>(std::clamp(milliseconds - clock.seconds() * 1000, 0.0, 5.0) * 1000));
        if (session.isStopping())
            session.stop();
        session.showIfDue();
    }
}

void getEvent(Session &session, Call &call)
{
    if (!call.flag(1, true)) {
        session.host.stopListening();
        call.giveText({});
        return;
    }
    const QString event = session.host.nextEvent();
    // A script that only waits for an event would keep a core busy.
    if (event.isEmpty() && !session.hasChanged())
        sleepFor(session, 0.2);
    session.showIfDue();
    call.giveText(event);
}

void getPointer(Session &session, Call &call)
{
    const std::optional<Point> cell = session.host.pointer();
    call.giveText(cell && session.layer().rule().grid().rect().contains(*cell)
                      ? QString("%1 %2").arg(cell->x).arg(cell->y)
                      : QString());
}

void getMilliseconds(Session &, Call &call)
{
    static const Stopwatch sinceFirst;
    call.give(sinceFirst.seconds() * 1000);
}

void goOn(Session &session, Call &call)
{
    session.mayTidyUp = session.sinceStop.has_value();
    session.hasExited = false;
    if (const QString message = call.text(1, {}); !message.contains(stopWord))
        session.lastError = message;
}

void exitScript(Session &session, Call &call)
{
    if (!call.text(1, {}).isEmpty())
        session.host.say(call.text(1));
    session.hasExited = true;
    session.stop();
}

void tell(Session &session, const Call &call, Question::Kind kind)
{
    session.ask({.kind = kind, .text = call.text(1), .mayCancel = call.flag(2, true)});
}

void askToChoose(Session &session, Call &call)
{
    Question question{Question::Kind::Choice, call.text(1), call.text(2, {}), call.text(3, "Yes")};
    question.choices = QStringList{question.proposal, call.text(4, "No")};
    if (const QString cancel = call.text(5, "Cancel"); !cancel.isEmpty())
        question.choices << cancel;
    const QString answer = session.ask(question);
    for (const QString &choice : question.choices) {
        if (choice.compare(answer, Qt::CaseInsensitive) == 0) {
            call.giveText(choice);
            return;
        }
    }
    throw Failure(Tr::tr("the answer must be one of: %1").arg(question.choices.join(", ")));
}

} // namespace

Functions userFunctions()
{
    return {
        {"getevent", getEvent},
        {"getxy", getPointer},
        {"millisecs", getMilliseconds},
        {"continue", goOn},
        {"exit", exitScript},
        {"query", askToChoose},
        // Golly's answer when it was built without sound.
        {"sound", [](Session &, Call &call) { call.giveNumber(0); }},
        {"os", [](Session &, Call &call) { call.giveText("Linux"); }},
        {"sleep", [](Session &session, Call &call) { sleepFor(session, call.number(1)); }},
        {"show", [](Session &session, Call &call) { session.host.say(call.text(1)); }},
        {"error", [](Session &session, Call &call) { session.host.say(call.text(1)); }},
        {"note", [](Session &session, Call &call) { tell(session, call, Question::Kind::Note); }},
        {"warn", [](Session &session, Call &call) { tell(session, call, Question::Kind::Warning); }},
        {"getstring",
         [](Session &session, Call &call) {
             call.giveText(
                 session.ask({Question::Kind::Text, call.text(1), call.text(3, {}), call.text(2, {})}));
         }},
        {"savechanges",
         [](Session &session, Call &call) {
             call.giveText(session.offer({Question::Kind::SaveChanges, call.text(1), call.text(2, {}), "no"})
                               .value_or("cancel"));
         }},
        {"doevent",
         [](Session &session, Call &call) {
             if (!call.text(1).isEmpty())
                 session.host.handleEvent(call.text(1));
         }},
    };
}

} // namespace rainbow::script
