#pragma once

#include "core/formats/rules/RuleSearch.h"
#include "ui/document/CurrentDocument.h"
#include "ui/document/View.h"

namespace rainbow {

/// A window's documents, in order. There is always at least one.
class Tabs : public QObject
{
    Q_OBJECT

public:
    /// The documents' questions are asked over `window`.
    explicit Tabs(QWidget &window);
    ~Tabs() override;

    const QList<Document *> &all() const { return m_documents; }
    CurrentDocument &current() { return m_current; }
    /// Null if no tab holds that file.
    Document *find(const QString &path) const;
    /// It also finds the rule files of the open worlds, wherever those came from.
    RuleSearch ruleSearch() const;

    /// In a new tab at the end, or in place of a document whose kind of tab allows that.
    Document &open(const PatternFile &file, const Opening &opening);
    /// None of these asks about unsaved work; Closing does.
    Document &replace(Document &old, const PatternFile &file, const Opening &opening);
    /// As remove(), and Reopen Closed Tab can bring it back.
    void close(Document &document);
    void remove(Document &document);
    /// From another window, with its undo steps. Nothing of it may be being written.
    void takeFrom(Tabs &other, Document &document);
    void setCurrent(Document &document);
    void move(qsizetype from, qsizetype to);

signals:
    void added(rainbow::Document &document);
    void closed(rainbow::Document &document);
    /// It is no longer among them, and may still be current.
    void removing(rainbow::Document &document);
    /// Which there are, their order, their titles or the current one.
    void changed();

private:
    Document &insert(qsizetype index, const PatternFile &file, const Opening &opening);
    void attach(qsizetype index, Document &document);
    void detach(Document &document);
    void numberIfUntitled(Document &document) const;
    void openPlaceholder();

    QWidget &m_window;
    QList<Document *> m_documents;
    CurrentDocument m_current;
};

} // namespace rainbow
