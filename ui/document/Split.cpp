#include "ui/document/Split.h"

#include <QMap>

namespace rainbow {

Split::Split(Tabs &tabs) : m_tabs(tabs)
{
    connect(&tabs, &Tabs::removing, this, &Split::forget);
}

QList<Document *> Split::members() const
{
    QList<Document *> members;
    for (const View *view : m_views)
        members << &view->document();
    return members;
}

QList<Document *> Split::documents() const
{
    QList<Document *> documents;
    for (Document *member : members()) {
        if (!documents.contains(member))
            documents << member;
    }
    return documents;
}

void Split::set(const QList<Document *> &members)
{
    QList<View *> spare = std::exchange(m_views, {});
    spare.removeIf([](const View *view) { return view == &View::ofTab(view->document()); });
    for (Document *member : members.size() > 1 ? members : QList<Document *>()) {
        View &own = View::ofTab(*member);
        const auto kept =
            std::ranges::find_if(spare, [member](const View *view) { return &view->document() == member; });
        if (!m_views.contains(&own))
            m_views << &own;
        else if (kept != spare.end())
            m_views << spare.takeAt(kept - spare.begin());
        else
            m_views << new View(*member, own.camera());
    }
    for (View *view : spare)
        view->close();
    m_isLinked = m_isLinked && !m_views.isEmpty();
    m_isOverlaid = m_isOverlaid && documents().size() == 2;
    announce();
}

void Split::replace(qsizetype place, Document &document)
{
    QList<Document *> next = members();
    next[place] = &document;
    set(next);
    m_tabs.setCurrent(document);
}

void Split::removeAt(qsizetype place)
{
    QList<Document *> rest = members();
    Document *gone = rest.takeAt(place);
    View &own = View::ofTab(*gone);
    if (!rest.contains(gone) && m_tabs.current().is(*gone))
        m_tabs.setCurrent(*rest.first());
    // The tab's own view takes the place of the next one of that world.
    if (const qsizetype next = members().indexOf(gone, place + 1); m_views[place] == &own && next >= 0)
        own.setCamera(m_views[next]->camera().value_or(Camera()));
    set(rest);
    if (!rest.contains(gone))
        emit dismissed(*gone);
}

void Split::restore()
{
    QMap<int, Document *> byPane;
    for (Document *document : m_tabs.all()) {
        const SplitPlace &place = document->state<SplitPlace>();
        m_isLinked = m_isLinked || place.isLinked;
        for (const int pane : place.panes)
            byPane[pane] = document;
    }
    set(byPane.values().mid(0, mostViews));
}

void Split::setLinked(bool isLinked)
{
    m_isLinked = isLinked && !m_views.isEmpty();
    m_isOverlaid = m_isOverlaid && m_isLinked;
    announce();
}

void Split::setOverlaid(bool isOverlaid)
{
    m_isOverlaid = isOverlaid && documents().size() == 2;
    setLinked(m_isLinked || m_isOverlaid);
}

void Split::forget(Document &document)
{
    QList<Document *> rest = members();
    if (rest.removeAll(&document) == 0)
        return;
    if (m_tabs.current().is(document) && !rest.isEmpty())
        m_tabs.setCurrent(*rest.first());
    set(rest);
    document.setInSplit(false);
    document.state<SplitPlace>() = {};
}

void Split::announce()
{
    const QList<Document *> shown = members();
    for (Document *document : m_tabs.all()) {
        auto &place = document->state<SplitPlace>();
        place.panes.clear();
        for (int pane = 0; pane < shown.size(); ++pane) {
            if (shown[pane] == document)
                place.panes << pane;
        }
        place.isLinked = m_isLinked && !place.panes.isEmpty();
    }
    emit changed();
}

} // namespace rainbow
