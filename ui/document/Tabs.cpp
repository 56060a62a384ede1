#include "ui/document/Tabs.h"

#include "ui/document/Saver.h"

#include <QFileInfo>

namespace rainbow {

Tabs::Tabs(QWidget &window) : m_window(window)
{
    openPlaceholder();
}

Tabs::~Tabs()
{
    m_current.blockSignals(true);
    qDeleteAll(findChildren<Document *>());
}

void Tabs::openPlaceholder()
{
    const Opening blank{.cellPixels = qRound(12 * m_window.devicePixelRatio()),
                        .tabKind = TabKind::Placeholder};
    setCurrent(insert(m_documents.size(), {}, blank));
}

Document *Tabs::find(const QString &path) const
{
    for (Document *document : m_documents) {
        if (!path.isEmpty() && QFileInfo::exists(path) &&
            QFileInfo(document->origin().path) == QFileInfo(path))
            return document;
    }
    return nullptr;
}

RuleSearch Tabs::ruleSearch() const
{
    RuleSearch search;
    for (const Document *document : m_documents) {
        if (const Rule &rule = document->status().rule; !rule.law().source().isEmpty())
            search.known.insert(search.known.begin(), rule.sharedLaw());
    }
    return search;
}

Document &Tabs::insert(qsizetype index, const PatternFile &file, const Opening &opening)
{
    auto *document = new Document(file, opening);
    document->setParent(this);
    new View(*document, opening.camera, opening.cellPixels);
    new Saver(*document, m_window);
    m_documents.insert(index, document);
    connect(document, &Document::titleChanged, this, &Tabs::changed);
    connect(&document->jobs(), &Jobs::changed, this, &Tabs::changed);
    connect(document, &Document::attentionWanted, this, [this, document] {
        setCurrent(*document);
        m_window.raise();
        m_window.activateWindow();
    });
    emit added(*document);
    return *document;
}

Document &Tabs::open(const PatternFile &file, const Opening &opening)
{
    // A value that was typed and not yet entered is an edit of the document that is being left.
    if (!opening.staysBehind)
        emit m_current.leaving();
    for (Document *old : m_documents) {
        if (old->tabKind() == TabKind::Placeholder ||
            (old->tabKind() == TabKind::Preview && opening.tabKind == TabKind::Preview))
            return replace(*old, file, opening);
    }
    Document &document = insert(m_documents.size(), file, opening);
    if (opening.staysBehind)
        document.setShown(false);
    else
        m_current.set(document);
    emit changed();
    return document;
}

Document &Tabs::replace(Document &old, const PatternFile &file, const Opening &opening)
{
    Document &document = insert(m_documents.indexOf(&old), file, opening);
    if (m_current.is(old) || !opening.staysBehind)
        m_current.set(document);
    else
        document.setShown(false);
    if (old.isModified())
        close(old);
    else
        remove(old);
    return document;
}

void Tabs::close(Document &document)
{
    if (!m_documents.contains(&document))
        return;
    remove(document);
    emit closed(document);
}

void Tabs::remove(Document &document)
{
    const qsizetype index = m_documents.indexOf(&document);
    if (index < 0)
        return;
    m_documents.removeAt(index);
    if (m_documents.isEmpty())
        openPlaceholder();
    else if (m_current.is(document))
        m_current.set(*m_documents[std::min(index, m_documents.size() - 1)]);
    document.disconnect(this);
    document.jobs().disconnect(this);
    document.jobs().abandonAll();
    document.deleteLater(); // One of its own callbacks may have asked for this.
    emit changed();
}

void Tabs::setCurrent(Document &document)
{
    m_current.set(document);
    emit changed();
}

void Tabs::move(qsizetype from, qsizetype to)
{
    m_documents.move(from, to);
    emit changed();
}

} // namespace rainbow
