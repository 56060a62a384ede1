#pragma once

#include "ui/document/Document.h"

namespace rainbow {

/// The document of a window's current tab, as it is handed to features. It passes on that document's signals,
/// and gives all of them when another becomes current, so a feature connects once and is never out of date.
///
/// A callback that runs later must hold the Document itself, and not this.
class CurrentDocument : public QObject
{
    Q_OBJECT

public:
    Document &operator*() const { return *m_document; }
    Document *operator->() const { return m_document; }
    bool is(const Document &document) const { return m_document == &document; }
    void set(Document &document);

signals:
    /// Whatever is half done must now be finished or dropped, while the old document is still current.
    void leaving();
    void switched();
    void finishing();
    void statusChanged();
    void worldChanged();
    void tallied();
    void titleChanged();
    void undoChanged();
    void editsFinished();
    void paletteChanged();
    void lookChanged();
    void selectionChanged();
    void speedChanged();
    void sowingChanged();
    void editing();
    void jobsChanged();
    void remarked(const rainbow::Document::Remark &remark);

private:
    Document *m_document = nullptr;
};

} // namespace rainbow
