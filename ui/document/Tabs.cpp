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
                        .tabKind = TabKind::Placeholder,
                        .isReproducible = true};
    setCurrent(insert(m_documents.size(), blankFile(), blank));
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
    new View(*document, opening.camera, opening.cellPixels);
    new Saver(*document, m_window);
    attach(index, *document);
    emit added(*document);
    return *document;
}

void Tabs::attach(qsizetype index, Document &document)
{
    numberIfUntitled(document);
    document.setParent(this);
    m_documents.insert(index, &document);
    connect(&document, &Document::titleChanged, this, &Tabs::changed);
    connect(&document.jobs(), &Jobs::changed, this, &Tabs::changed);
    connect(&document, &Document::attentionWanted, this, [this, &document] {
        setCurrent(document);
        m_window.raise();
        m_window.activateWindow();
    });
}

void Tabs::numberIfUntitled(Document &document) const
{
    const auto isNamesake = [&document](const Document *other) {
        return other->tabKind() != TabKind::Placeholder && other->displayName() == document.displayName();
    };
    if (document.displayName() != Tr::tr("Untitled"))
        return;
    for (int number = 2; std::ranges::any_of(m_documents, isNamesake); ++number)
        document.setTitle(Tr::tr("Untitled %1").arg(number));
}

void Tabs::takeFrom(Tabs &other, Document &document)
{
    other.detach(document);
    Saver::of(document).setWindow(m_window);
    const QList<Document *> before = m_documents;
    attach(m_documents.size(), document);
    setCurrent(document);
    for (Document *old : before) {
        if (old->tabKind() == TabKind::Placeholder)
            remove(*old);
    }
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
        document.setCurrent(false);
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
        document.setCurrent(false);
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
    if (!m_documents.contains(&document))
        return;
    detach(document);
    document.deleteLater(); // One of its own callbacks may have asked for this.
}

void Tabs::detach(Document &document)
{
    const qsizetype index = m_documents.indexOf(&document);
    m_documents.removeAt(index);
    emit removing(document);
    if (m_documents.isEmpty())
        openPlaceholder();
    else if (m_current.is(document))
        m_current.set(*m_documents[std::min(index, m_documents.size() - 1)]);
    document.disconnect(this);
    document.jobs().disconnect(this);
    document.jobs().abandonAll();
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
