#pragma once

#include "ui/document/Document.h"

#include <QWidget>

namespace rainbow {

/// Saves one document, one write at a time.
///
/// Save replaces a file without asking only if the document was read from it or last saved to it, it has not
/// changed on disk since, reading it dropped nothing, its format holds all that the document has, and it
/// holds the generation that is being saved.
class Saver : public QObject
{
    Q_OBJECT

public:
    using Then = std::function<void()>;

    /// It becomes the document's child.
    Saver(Document &document, QWidget &window) : QObject(&document), m_document(document), m_window(&window)
    {
    }
    static Saver &of(const Document &document) { return *document.findChild<Saver *>(); }

    QWidget &window() const { return *m_window; }
    void setWindow(QWidget &window) { m_window = &window; }
    // Each calls `then` only if the file was written.
    void save(const Then &then = {});
    void saveAs(const Then &then = {});

    bool isBusy() const { return m_isBusy; }
    /// Calls next(false if the save that was under way did not end in a file).
    void whenIdle(const std::function<void(bool)> &next);

private:
    struct Request {
        Destination destination;
        Then then;
        bool isNewlyChosen = false;
        bool hasConflict = false;
        Origin::Saves saves = Origin::Saves::Undecided;
    };

    void prepare(const Request &request);
    void review(const Request &request, const Document::Contents &contents);
    QStringList objections(const Request &request, const PatternFile &file) const;
    bool changesGeneration(const Request &request, const PatternFile &file) const;
    void askWhichGeneration(const Request &request, const Document::Contents &contents);
    void write(const Request &request, const Document::Contents &contents);
    void conclude(const Request &request, const Document::Contents &contents,
                  const Result<Fingerprint> &written);
    void becomeIdle(bool succeeded);

    Document &m_document;
    QWidget *m_window;
    bool m_isBusy = false;
    std::vector<std::function<void(bool)>> m_waiting;
};

} // namespace rainbow
