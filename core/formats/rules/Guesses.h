#pragma once

#include "core/formats/io/Text.h"

#include <QStringList>

namespace rainbow {

/// The places at which a rule file is not well formed, and was read as Golly reads it.
class Guesses
{
public:
    struct Guess {
        qint64 line = 0;
        QString message;
    };

    void add(const Lines &lines, const QString &message);
    /// Notes the rest of a line, if there is any.
    void passOver(const Lines &lines, std::string_view rest);
    void noteRepeat(const Lines &lines, const QString &setting);
    /// The number that the word starts with, if that is in range. Notes anything after it.
    std::optional<int> leadingNumber(const Lines &lines, std::string_view word, int least, int most);

    /// The first hundred.
    const std::vector<Guess> &all() const { return m_kept; }
    /// The first few with their lines, and a count of the rest.
    QStringList warnings() const;

private:
    std::vector<Guess> m_kept;
    qint64 m_count = 0;
};

} // namespace rainbow
