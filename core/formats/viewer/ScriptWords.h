#pragma once

#include <QStringList>
#include <optional>
#include <vector>

namespace rainbow {

/// The words between `[[` and `]]` in a pattern's comments, to be read in turn. A quoted string is one word,
/// even over several lines.
class ScriptWords
{
public:
    static constexpr std::size_t mostWords = 200'000;

    struct Word {
        qsizetype start = 0; ///< In text().
        qsizetype length = 0;
    };

    explicit ScriptWords(const QStringList &comments);

    /// The comments with line breaks between them, or nothing if they hold no script.
    const QString &text() const { return m_text; }
    bool isCutShort() const { return m_words.size() == mostWords; }
    bool atEnd() const { return m_next == m_words.size(); }
    /// The number of words that have been taken.
    std::size_t position() const { return m_next; }
    Word at(std::size_t position) const { return m_words.at(position); }

    QString peek(std::size_t ahead = 0) const;
    QString take();
    bool take(const char *word);
    /// Nothing, and nothing is taken, unless the next word is such a number.
    std::optional<double> number(double least = -1e15, double most = 1e15);
    /// Passes over any name that the last command takes and that was not read, since it may look like a
    /// command.
    QString nextCommand();

private:
    QString m_text;
    std::vector<Word> m_words;
    std::size_t m_next = 0;
    std::optional<std::size_t> m_nameAt;
};

} // namespace rainbow
