#pragma once

#include "ui/document/Document.h"

namespace rainbow {

/// Divides one memory limit among all the documents of the program. A hidden document has no engine, and
/// counts for what its world takes; the shown ones, one a window, share the rest. Timelines and undo have one
/// budget each.
class ResourceSharing : public QObject
{
public:
    static constexpr std::size_t undoBudget = std::size_t{512} << 20;

    void setTotal(Resources total);
    void add(Document &document);

private:
    struct Member {
        Document *document;
        std::size_t restingBytes = 0;
        std::optional<Allowance> allowance{};
    };

    void noteStatus(const Document &document);
    void shareEngines();
    void shareUndo();

    Resources m_total = Resources().withDefaults();
    std::vector<Member> m_members;
};

} // namespace rainbow
