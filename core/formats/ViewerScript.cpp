#include "core/formats/ViewerScript.h"
#include <QLocale>

#include "core/model/ValueText.h"
#include <QColor>
#include <QRegularExpression>
#include <cmath>

namespace rainbow {
namespace {

struct Word {
    QString text{};
    qsizetype line = 0;
    qsizetype start = 0;
};

std::vector<Word> wordsOfScript(const QStringList &comments)
{
    constexpr std::size_t mostWords = 200'000;
    constexpr qsizetype longestLine = 20'000;
    static const QRegularExpression form(R"("(?:[^"\\]++|\\.)*+"|\S+)");
    std::vector<Word> words;
    bool isInside = false;
    for (qsizetype line = 0; line < comments.size(); ++line) {
        for (qsizetype at = 0; words.size() < mostWords && comments[line].size() < longestLine;) {
            at = isInside ? at : comments[line].indexOf("[[", at);
            const QRegularExpressionMatch match =
                at < 0 ? QRegularExpressionMatch() : form.match(comments[line], at);
            if (!match.hasMatch())
                break;
            const QString text = match.captured();
            if (isInside && text != "]]")
                words.push_back({text, line, match.capturedStart()});
            isInside = isInside ? text != "]]" : text == "[[";
            at = match.capturedEnd();
        }
    }
    return words;
}

class ScriptReader
{
public:
    explicit ScriptReader(const QStringList &comments) : m_words(wordsOfScript(comments))
    {
        while (m_next < m_words.size()) {
            const QString command = m_words[m_next++].text;
            readCamera(command);
            readPlayback(command);
            readLettering(command);
        }
        keepView();
        if (m_trackPeriod)
            script.loop = *m_trackPeriod * std::max(m_majorLines, 1);
        for (Label &label : script.labels)
            label.drift = label.drift.isNull() ? QPointF() : script.track;
    }

    ViewerScript script;
    std::vector<std::vector<Word>> labelWords; ///< For each label, from LABEL to its text.

private:
    QString peek() const { return m_next < m_words.size() ? m_words[m_next].text : QString(); }

    bool take(const char *word)
    {
        const bool isNext = peek() == word;
        m_next += isNext ? 1 : 0;
        return isNext;
    }

    /// Nothing, and nothing is taken, unless the next word is such a number.
    std::optional<double> number(double least = -1e15, double most = 1e15)
    {
        bool isNumber = false;
        double value = peek().section('/', 0, 0).toDouble(&isNumber);
        if (peek().contains('/'))
            value /= peek().section('/', 1).toDouble();
        if (!isNumber || std::isnan(value) || value < least || value > most)
            return {};
        ++m_next;
        return value;
    }

    std::optional<Generation> count(Generation least)
    {
        const std::optional<double> value = number(static_cast<double>(least));
        return value ? std::optional(static_cast<Generation>(*value)) : std::nullopt;
    }

    std::optional<double> zoom()
    {
        const double value = number(-1e6, 128).value_or(0);
        if (std::abs(value) < 1e-6)
            return {};
        return value < 0 ? -1 / value : value;
    }

    std::optional<Color> color()
    {
        if (const std::optional<double> red = number(0, 255)) {
            const auto green = static_cast<unsigned>(number(0, 255).value_or(0));
            return rgb(static_cast<unsigned>(*red), green, static_cast<unsigned>(number(0, 255).value_or(0)));
        }
        return QColor::isValidColorName(peek()) ? std::optional<Color>(QColor(peek()).rgb() & white)
                                                : std::nullopt;
    }

    void keepView()
    {
        if (!m_isPaused)
            script.views.back() = m_view;
    }

    void readCamera(const QString &command)
    {
        if (command == "ZOOM" || command == "Z") {
            m_view.zoom = zoom();
        } else if (command == "X" || command == "Y") {
            (command == "X" ? m_view.x : m_view.y) = number();
        } else if (command == "T" || command == "PAUSE") {
            // A camera that moves while time stands still is passed over, until the next waypoint in time.
            keepView();
            const Generation generation = command == "T" ? count(0).value_or(0) : 0;
            m_isPaused = generation <= m_view.generation && (command == "PAUSE" || m_view.generation > 0);
            if (generation > m_view.generation) {
                m_view.generation = generation;
                script.views.push_back(m_view);
            }
        } else if (command == "TRACK" || command == "TRACKLOOP") {
            m_trackPeriod = command == "TRACK" ? std::nullopt : count(1);
            script.track.setX(number(-8, 8).value_or(0));
            script.track.setY(number(-8, 8).value_or(0));
        } else if (command == "AUTOFIT") {
            script.fits = !take("OFF");
        } else if (command == "GRID") {
            script.showsGrid = !take("OFF");
        } else if (command == "GRIDMAJOR") {
            m_majorLines = static_cast<int>(number(0, 16).value_or(m_majorLines));
        }
    }

    void readPlayback(const QString &command)
    {
        constexpr Generation fastest = 60;
        if (command == "AUTOSTART") {
            script.starts = !take("OFF");
        } else if (command == "STOP" || command == "LOOP") {
            (command == "STOP" ? script.stop : script.loop) = count(1);
        } else if (command == "STEP" && script.views.size() == 1) {
            script.step = count(1);
        } else if (const std::optional<Generation> rate =
                       command == "GPS" && script.views.size() == 1 ? count(1) : std::nullopt) {
            script.stepsPerSecond = std::min(*rate, fastest);
            if (*rate >= 2 * fastest)
                script.step = *rate / fastest;
        }
    }

    void readLettering(const QString &command)
    {
        if (command == "LABELSIZE") {
            m_style.size = static_cast<int>(number(4, 128).value_or(m_style.size));
        } else if (command == "LABELALPHA") {
            m_style.opacity = number(0, 1).value_or(m_style.opacity);
        } else if (command == "COLOR" || command == "COLOUR") {
            // The name of what is coloured may be that of a command.
            if (take("LABEL"))
                m_style.color = color();
            else
                take("GRID");
        } else if (command == "LABEL") {
            readLabel();
        }
    }

    void readLabel()
    {
        const std::size_t first = m_next - 1;
        const std::optional<double> x = number();
        const std::optional<double> y = number();
        const std::optional<double> scale = zoom();
        const bool isFixed = take("FIXED");
        const QString text = peek();
        if (!x || !y || !scale || text.size() < 2 || !text.startsWith('"') || !text.endsWith('"'))
            return;
        Label label = m_style;
        label.text = text.mid(1, text.size() - 2)
                         .replace("\\\\", QString(QChar()))
                         .replace("\\n", "\n")
                         .replace("\\\"", "\"")
                         .replace(QChar(), '\\');
        label.place = {*x, *y};
        label.zoom = *scale;
        label.drift = isFixed ? QPointF() : QPointF(1, 1); // TRACK may yet follow.
        script.labels.push_back(label);
        ++m_next;
        labelWords.emplace_back(m_words.begin() + static_cast<std::ptrdiff_t>(first),
                                m_words.begin() + static_cast<std::ptrdiff_t>(m_next));
    }

    std::vector<Word> m_words;
    std::size_t m_next = 0;
    ViewerScript::View m_view;
    bool m_isPaused = false;
    std::optional<Generation> m_trackPeriod;
    int m_majorLines = 10;
    Label m_style;
};

QString spelled(double number)
{
    return QString::number(number, 'f', QLocale::FloatingPointShortest);
}

QString quotedText(QString text)
{
    return '"' + text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n") + '"';
}

void replaceWord(QStringList &comments, const Word &word, const QString &text)
{
    comments[word.line].replace(word.start, word.text.size(), text);
}

} // namespace

ViewerScript ViewerScript::of(const QStringList &comments)
{
    return ScriptReader(comments).script;
}

ViewerScript::View ViewerScript::viewAt(Generation elapsed) const
{
    const auto next = std::ranges::upper_bound(views.begin() + 1, views.end(),
                                               std::max<Generation>(elapsed, 0), {}, &View::generation);
    View view = *(next - 1);
    if (next != views.end()) {
        const double part = static_cast<double>(elapsed - view.generation) /
                            static_cast<double>(next->generation - view.generation);
        view.x = std::lerp(view.x.value_or(0), next->x.value_or(0), part);
        view.y = std::lerp(view.y.value_or(0), next->y.value_or(0), part);
        if (view.zoom && next->zoom)
            view.zoom = *view.zoom * std::pow(*next->zoom / *view.zoom, part);
    }
    const QPointF drift = track * static_cast<double>(elapsed);
    return {elapsed, view.x.value_or(0) + drift.x(), view.y.value_or(0) + drift.y(), view.zoom};
}

QStringList withLabelAdded(QStringList comments, const Label &label)
{
    return comments << QString("[[ LABELSIZE %1 LABEL %2 %3 %4 FIXED %5 ]]")
                           .arg(label.size)
                           .arg(spelled(label.place.x()), spelled(label.place.y()),
                                spelled(label.zoom < 1 ? -1 / label.zoom : label.zoom),
                                quotedText(label.text));
}

QStringList withLabelChanged(QStringList comments, std::size_t index, const QString &text, QPointF place)
{
    const ScriptReader reader(comments);
    if (index >= reader.labelWords.size())
        return comments;
    const std::vector<Word> &words = reader.labelWords[index];
    if (text.isEmpty()) {
        std::for_each(words.rbegin(), words.rend(),
                      [&](const Word &word) { replaceWord(comments, word, {}); });
        static const QRegularExpression leftOver(R"(^\s*\[\[\s*(LABELSIZE \d+)?\s*\]\]\s*$)");
        if (const qsizetype line = words.front().line; leftOver.match(comments[line]).hasMatch())
            comments.removeAt(line);
        return comments;
    }
    if (text != reader.script.labels[index].text)
        replaceWord(comments, words.back(), quotedText(text));
    replaceWord(comments, words[2], spelled(place.y()));
    replaceWord(comments, words[1], spelled(place.x()));
    return comments;
}

QStringList withLabelsMoved(QStringList comments, Point by)
{
    const ScriptReader reader(comments);
    for (std::size_t index = reader.labelWords.size(); by != Point{} && index-- > 0;) {
        const QPointF place = reader.script.labels[index].place;
        replaceWord(comments, reader.labelWords[index][2], spelled(place.y() + static_cast<double>(by.y)));
        replaceWord(comments, reader.labelWords[index][1], spelled(place.x() + static_cast<double>(by.x)));
    }
    return comments;
}

} // namespace rainbow
