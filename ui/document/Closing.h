#pragma once

#include "ui/document/Document.h"

#include <QPointer>

namespace rainbow {

/// Makes sure that closing some documents loses nothing unasked. It waits for edits and saves that are under
/// way, asks about the rest, and after each wait looks at all of them again.
class Closing : public QObject
{
    Q_OBJECT

public:
    using Documents = std::function<QList<Document *>()>;

    enum class Reason {
        Close,
        Reload,
        Quit, ///< The documents will come back, so only what is being written matters.
    };

    /// Calls `close` unless the user cancels or a save fails. It takes over from any earlier one of `scope`,
    /// and ends with `scope`.
    static void begin(QObject &scope, const Documents &documents, const std::function<void()> &close,
                      Reason reason = Reason::Close);

private:
    /// What the user has agreed to lose. A later edit needs a new answer.
    struct DiscardConsent {
        QPointer<Document> document;
        Document::Version version;

        friend bool operator==(const DiscardConsent &, const DiscardConsent &) = default;
    };

    Closing(QObject &scope, Documents documents, std::function<void()> close, Reason reason);
    void advance();
    /// False if it is waiting for something, and will advance after that.
    bool isReady(Document &document);
    bool comeToRest(Document &document);
    static DiscardConsent consentFor(Document &document);
    bool hasUnansweredChanges(Document &document) const;
    void askAboutChanges(Document &document);
    void askAboutWriting(Document &document);

    Documents m_documents;
    std::function<void()> m_close;
    Reason m_reason;
    std::vector<DiscardConsent> m_discarded;
    QList<QPointer<Document>> m_interrupted;
};

} // namespace rainbow
