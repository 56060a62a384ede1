#pragma once

#include "ui/document/Tabs.h"

namespace rainbow {

/// The views that a window shows side by side, whenever one of their documents is current. Any other tab is
/// shown alone.
class Split : public QObject
{
    Q_OBJECT

public:
    static constexpr int mostViews = 4;

    explicit Split(Tabs &tabs);

    /// None, or at least two.
    const QList<View *> &views() const { return m_views; }
    /// One for each view.
    QList<Document *> members() const;
    /// Each once.
    QList<Document *> documents() const;
    bool isShown() const { return members().contains(&*m_tabs.current()); }
    /// A document may come more than once. With fewer than two, there is no split.
    void set(const QList<Document *> &members);
    void replace(qsizetype place, Document &document);
    void removeAt(qsizetype place);
    /// From the places that the tabs came back with.
    void restore();

    /// They share the camera and the generation.
    bool isLinked() const { return m_isLinked; }
    void setLinked(bool isLinked);
    /// Two linked worlds lie over each other, on one canvas.
    bool isOverlaid() const { return m_isOverlaid; }
    void setOverlaid(bool isOverlaid);

signals:
    void changed();
    /// Its last view was closed.
    void dismissed(rainbow::Document &document);

private:
    void forget(Document &document);
    void announce();

    Tabs &m_tabs;
    QList<View *> m_views;
    bool m_isLinked = false;
    bool m_isOverlaid = false;
};

} // namespace rainbow
