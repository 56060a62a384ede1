#include "ui/finding/FindRunner.h"

#include "core/finding/Finding.h"
#include "ui/widgets/Prompts.h"

namespace rainbow {

bool FindRunner::improves() const
{
    return question().kind == finding::Kind::Parent || question().kind == finding::Kind::Still;
}

bool FindRunner::isGallery() const
{
    return question().kind == finding::Kind::Collision && question().world.cells.isEmpty();
}

void FindRunner::start(const Order &order)
{
    m_jobs.abandonAll();
    dropFinder();
    m_order = order;
    m_finder = std::make_shared<FinderSlot>();
    m_count = 0;
    m_seconds = 0;
    goOn();
}

/// A large solver takes a while to free.
void FindRunner::dropFinder()
{
    if (m_finder)
        m_jobs.run(
            {}, [finder = std::exchange(m_finder, {})](Task *) { *finder = nullptr; },
            [](const Result<> &) {});
}

void FindRunner::goOn()
{
    m_clock = {};
    m_status =
        m_count > 0 && improves() ? Tr::tr("Found one. Looking for a smaller one…") : Tr::tr("Looking…");
    ask();
    emit changed();
}

void FindRunner::ask()
{
    const auto work = [finder = m_finder, order = m_order](Task *task) {
        if (!*finder)
            *finder = finding::makeFinder(order.question, order.resources);
        const finding::Answer answer = (*finder)->next({task});
        return answer.verdict == finding::Verdict::Found
                   ? Find::of(answer, order.question.kind, order.palette, order.background)
                   : Find{answer};
    };
    const auto task = std::make_shared<std::shared_ptr<Task>>();
    m_task = *task = m_jobs.run({}, work, [this, task](const Result<Find> &result) {
        // What a stopped job has found all the same is kept, since the finder will not say it again.
        if (!(*task)->isCancelled()) {
            take(result);
        } else if (result && result->answer.verdict == finding::Verdict::Found) {
            ++m_count;
            emit found(*result);
            emit changed();
        }
    });
}

void FindRunner::stop()
{
    if (!isRunning())
        return;
    const std::shared_ptr<Task> task = m_task;
    if (m_count == 0)
        end(Tr::tr("Stopped. Not found in time, but there may be one."));
    else
        end(improves() ? Tr::tr("Stopped. There may be a smaller one.")
                       : Tr::tr("Stopped. There may be more."));
    task->cancel();
}

void FindRunner::end(const QString &status)
{
    m_seconds = seconds();
    m_task.reset();
    m_status = status;
    emit changed();
}

void FindRunner::take(const Result<Find> &result)
{
    if (result && result->answer.verdict == finding::Verdict::Found) {
        ++m_count;
        emit found(*result);
        if (improves() || isGallery()) {
            m_seconds = seconds();
            goOn();
        } else {
            end(finding::describe(question(), result->answer));
        }
        return;
    }
    dropFinder();
    const bool isProved = result && result->answer.verdict == finding::Verdict::None;
    if (!result)
        end(capitalized(result.error().message));
    else if (m_count == 0)
        end(isProved ? finding::describe(question(), result->answer)
                     : Tr::tr("None was found, but there may be one."));
    else if (improves())
        end(isProved ? Tr::tr("Found one. No smaller one fits in the room around it.")
                     : Tr::tr("Found one. There may be a smaller one."));
    else if (question().kind == finding::Kind::Collision)
        end(isProved ? Tr::tr("Those are all that there are.") : Tr::tr("No more were found."));
    else
        end(Tr::tr("There are no others in this box, except these with cells added."));
}

} // namespace rainbow
