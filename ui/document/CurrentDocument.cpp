#include "ui/document/CurrentDocument.h"

namespace rainbow {

void CurrentDocument::set(Document &document)
{
    if (is(document))
        return;
    if (m_document) {
        emit leaving();
        m_document->disconnect(this);
        m_document->jobs().disconnect(this);
        m_document->setCurrent(false);
    }
    m_document = &document;
    emit switched();
    const std::initializer_list<std::pair<void (Document::*)(), void (CurrentDocument::*)()>> relays{
        {&Document::statusChanged, &CurrentDocument::statusChanged},
        {&Document::worldChanged, &CurrentDocument::worldChanged},
        {&Document::tallied, &CurrentDocument::tallied},
        {&Document::titleChanged, &CurrentDocument::titleChanged},
        {&Document::undoChanged, &CurrentDocument::undoChanged},
        {&Document::editsFinished, &CurrentDocument::editsFinished},
        {&Document::paletteChanged, &CurrentDocument::paletteChanged},
        {&Document::lookChanged, &CurrentDocument::lookChanged},
        {&Document::selectionChanged, &CurrentDocument::selectionChanged},
        {&Document::sowingChanged, &CurrentDocument::sowingChanged},
        {&Document::speedChanged, &CurrentDocument::speedChanged}};
    for (const auto &[from, to] : relays) {
        connect(&document, from, this, to);
        std::invoke(to, this);
    }
    connect(&document, &Document::remarked, this, &CurrentDocument::remarked);
    connect(&document, &Document::finishing, this, &CurrentDocument::finishing);
    connect(&document, &Document::editing, this, &CurrentDocument::editing);
    connect(&document.jobs(), &Jobs::changed, this, &CurrentDocument::jobsChanged);
    emit jobsChanged();
    document.setCurrent(true);
}

} // namespace rainbow
