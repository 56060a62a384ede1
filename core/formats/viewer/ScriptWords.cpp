#include "core/formats/viewer/ScriptWords.h"

#include <cmath>

namespace rainbow {
namespace {

/// A quote that is never closed starts an ordinary word.
qsizetype endOfWord(const QString &text, qsizetype start)
{
    for (qsizetype at = start + 1; text[start] == '"' && at < text.size(); ++at) {
        if (text[at] == '"')
            return at + 1;
        if (text[at] == '\\')
            ++at;
    }
    const auto blank = std::find_if(text.begin() + start, text.end(), [](QChar c) { return c.isSpace(); });
    return blank - text.begin();
}

} // namespace

ScriptWords::ScriptWords(const QStringList &comments)
{
    if (std::ranges::any_of(comments, [](const QString &line) { return line.contains("[["); }))
        m_text = comments.join('\n');
    bool isInside = false;
    for (qsizetype at = 0; at < m_text.size() && !isCutShort();) {
        at = isInside ? at : m_text.indexOf("[[", at);
        if (at < 0)
            break;
        if (m_text.at(at).isSpace()) {
            ++at;
            continue;
        }
        const Word word{at, endOfWord(m_text, at) - at};
        const QStringView spelling = QStringView(m_text).mid(word.start, word.length);
        if (spelling == u"[[" || spelling == u"]]")
            isInside = spelling == u"[[";
        else if (isInside)
            m_words.push_back(word);
        at += word.length;
    }
}

QString ScriptWords::peek(std::size_t ahead) const
{
    if (m_next + ahead >= m_words.size())
        return {};
    const Word word = m_words[m_next + ahead];
    return m_text.mid(word.start, word.length);
}

QString ScriptWords::take()
{
    QString word = peek();
    m_next += atEnd() ? 0 : 1;
    return word;
}

bool ScriptWords::take(const char *word)
{
    const bool isNext = peek() == word;
    m_next += isNext ? 1 : 0;
    return isNext;
}

std::optional<double> ScriptWords::number(double least, double most)
{
    const QString word = peek().section(',', 0, 0);
    bool isNumber = false;
    double value = word.section('/', 0, 0).toDouble(&isNumber);
    if (word.contains('/'))
        value /= word.section('/', 1).toDouble();
    if (!isNumber || std::isnan(value) || value < least || value > most)
        return {};
    ++m_next;
    return value;
}

QString ScriptWords::nextCommand()
{
    static const QStringList takingNames{"LINEAR",   "BEZIER", "COLOR", "COLOUR", "THEME",
                                         "RANDSEED", "RECIPE", "RLE",   "PASTE",  "PASTEMODE"};
    if (m_nameAt == m_next)
        take();
    QString command = take();
    m_nameAt = takingNames.contains(command) ? std::optional(m_next) : std::nullopt;
    return command;
}

} // namespace rainbow
