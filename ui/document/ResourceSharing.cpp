#include "ui/document/ResourceSharing.h"

namespace rainbow {

void ResourceSharing::setTotal(Resources total)
{
    m_total = total.withDefaults();
    shareEngines();
}

void ResourceSharing::add(Document &document)
{
    m_members.push_back({&document});
    connect(&document, &Document::shownChanged, this, &ResourceSharing::shareEngines);
    connect(&document, &Document::statusChanged, this, [this, &document] { noteStatus(document); });
    connect(&document, &Document::undoChanged, this, &ResourceSharing::shareUndo);
    connect(&document, &QObject::destroyed, this, [this, gone = &document] {
        std::erase_if(m_members, [gone](const Member &member) { return member.document == gone; });
        shareEngines();
    });
    shareEngines();
}

void ResourceSharing::noteStatus(const Document &document)
{
    Member &member = *std::ranges::find(m_members, &document, &Member::document);
    const std::size_t bytes = document.status().restingBytes;
    if (std::exchange(member.restingBytes, bytes) != bytes)
        shareEngines();
}

void ResourceSharing::shareEngines()
{
    std::size_t resting = 0;
    std::size_t shown = 0;
    for (const Member &member : m_members) {
        if (member.document->isShown())
            ++shown;
        else
            resting += member.restingBytes;
    }
    // A new allowance makes a new engine, so it changes only in coarse steps. The last eighth is never taken
    // away.
    const std::size_t step = std::max<std::size_t>(m_total.memoryBytes / 32, 1);
    const std::size_t free = m_total.memoryBytes - std::min<std::size_t>(resting / step, 28) * step;
    for (Member &member : m_members) {
        const Allowance allowance{m_total.threads, free / std::max<std::size_t>(shown, 1),
                                  Timeline::defaultMemory / m_members.size()};
        if (std::exchange(member.allowance, allowance) != allowance)
            member.document->setAllowance(allowance);
    }
}

void ResourceSharing::shareUndo()
{
    std::size_t used = 0;
    for (const Member &member : m_members)
        used += member.document->undoBytes();
    // Those that have more than an equal share give way.
    for (const Member &member : m_members) {
        if (used <= undoBudget)
            return;
        const std::size_t others = used - member.document->undoBytes();
        member.document->limitUndo(
            std::max(undoBudget - std::min(others, undoBudget), undoBudget / m_members.size()));
        used = others + member.document->undoBytes();
    }
}

} // namespace rainbow
