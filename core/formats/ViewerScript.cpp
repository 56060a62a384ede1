#include "core/formats/ViewerScript.h"

#include "core/base/Tr.h"
#include "core/formats/viewer/ScriptWords.h"
#include "core/model/ValueText.h"

#include <QColor>
#include <QLocale>
#include <QRegularExpression>
#include <cmath>

namespace rainbow {
namespace {

using Word = ScriptWords::Word;

class ScriptReader
{
public:
    explicit ScriptReader(const QStringList &comments) : words(comments)
    {
        while (!words.atEnd()) {
            const QString command = words.nextCommand();
            readSection(command);
            if (!m_isAtOtherPoint) {
                readCamera(command);
                readPlayback(command);
            }
            readLettering(command);
        }
        keepView();
        if (m_trackPeriod)
            script.loop = *m_trackPeriod * std::max(m_majorLines, 1);
        for (Label &label : script.labels)
            label.drift = label.drift.isNull() ? QPointF() : script.track;
        if (words.isCutShort())
            script.warnings << Tr::tr("only the first %1 words of its viewer script are followed")
                                   .arg(grouped(ScriptWords::mostWords));
        script.warnings.removeDuplicates();
    }

    ScriptWords words;
    ViewerScript script;
    std::vector<std::vector<Word>> labelWords; ///< For each label, from LABEL to its text.

private:
    /// The settings after POI are those of a point of interest, which is the first view only if it says so.
    void readSection(const QString &command)
    {
        if (command == "POI")
            m_isAtOtherPoint = !words.take("INITIAL");
        else if (command == "T" || command == "PAUSE")
            m_isAtOtherPoint = false;
        else if (command == "AUTOSTART")
            script.starts = !words.take("OFF");
    }

    /// A command that lacks its number changes nothing.
    template <class Value>
    static void update(std::optional<Value> &setting, const std::optional<Value> &value)
    {
        setting = value ? value : setting;
    }

    std::optional<Generation> count(Generation least)
    {
        const std::optional<double> value = words.number(static_cast<double>(least));
        return value ? std::optional(static_cast<Generation>(*value)) : std::nullopt;
    }

    std::optional<double> zoom()
    {
        const double value = words.number(-1e6, 128).value_or(0);
        if (std::abs(value) < 1e-6)
            return {};
        return value < 0 ? -1 / value : value;
    }

    std::optional<Color> color()
    {
        if (const std::optional<double> red = words.number(0, 255)) {
            const auto green = static_cast<unsigned>(words.number(0, 255).value_or(0));
            return rgb(static_cast<unsigned>(*red), green,
                       static_cast<unsigned>(words.number(0, 255).value_or(0)));
        }
        return QColor::isValidColorName(words.peek())
                   ? std::optional<Color>(QColor(words.peek()).rgb() & white)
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
            update(m_view.zoom, zoom());
        } else if (command == "X" || command == "Y") {
            update(command == "X" ? m_view.x : m_view.y, words.number());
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
            script.track.setX(words.number(-8, 8).value_or(0));
            script.track.setY(words.number(-8, 8).value_or(0));
        } else if (command == "AUTOFIT") {
            script.fits = !words.take("OFF");
        } else if (command == "GRID") {
            script.showsGrid = !words.take("OFF");
        } else if (command == "GRIDMAJOR") {
            m_majorLines = static_cast<int>(words.number(0, 16).value_or(m_majorLines));
        }
    }

    void readPlayback(const QString &command)
    {
        constexpr Generation fastest = 60;
        if (command == "STOP" || command == "LOOP") {
            std::optional<Generation> &end = command == "STOP" ? script.stop : script.loop;
            update(end, count(1));
            if (words.take("OFF"))
                end.reset();
        } else if (command == "STEP" && script.views.size() == 1) {
            update(script.step, count(1));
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
            m_style.size = static_cast<int>(words.number(4, 128).value_or(m_style.size));
        } else if (command == "LABELALPHA") {
            m_style.opacity = words.number(0, 1).value_or(m_style.opacity);
        } else if (command == "COLOR" || command == "COLOUR") {
            if (words.take("LABEL"))
                m_style.color = color();
        } else if (command == "LABEL") {
            readLabel();
        }
    }

    void readLabel()
    {
        const std::size_t first = words.position() - 1;
        const std::optional<double> x = words.number();
        const std::optional<double> y = words.number();
        const std::optional<double> scale = zoom();
        const bool isFixed = words.take("FIXED");
        const QString text = words.peek();
        if (!x || !y || !scale || text.size() < 2 || !text.startsWith('"') || !text.endsWith('"'))
            return;
        words.take();
        if (script.labels.size() == Label::mostInScript) {
            script.warnings << Tr::tr("only its first %1 labels are shown").arg(grouped(Label::mostInScript));
            return;
        }
        Label label = m_style;
        label.text = text.mid(1, text.size() - 2)
                         .replace('\n', ' ')
                         .replace("\\\\", QString(QChar()))
                         .replace("\\n", "\n")
                         .replace("\\\"", "\"")
                         .replace(QChar(), '\\');
        if (label.text.size() > Label::mostCharacters) {
            label.text = label.text.left(Label::mostCharacters - 1) + QChar(0x2026);
            script.warnings
                << Tr::tr("only the first %1 characters of a label are shown").arg(Label::mostCharacters);
        }
        label.place = {*x, *y};
        label.zoom = *scale;
        label.drift = isFixed ? QPointF() : QPointF(1, 1); // TRACK may yet follow.
        script.labels.push_back(label);
        labelWords.emplace_back();
        for (std::size_t word = first; word < words.position(); ++word)
            labelWords.back().push_back(words.at(word));
    }

    bool m_isAtOtherPoint = false;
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

void replaceWord(QString &script, const Word &word, const QString &text)
{
    script.replace(word.start, word.length, text);
}

/// From the end, so that the earlier words stay where they are.
void replacePlace(QString &script, const std::vector<Word> &label, QPointF place)
{
    replaceWord(script, label[2], spelled(place.y()));
    replaceWord(script, label[1], spelled(place.x()));
}

QStringList withoutLabel(QString script, const std::vector<Word> &label)
{
    static const QRegularExpression leftOver(R"(^\s*\[\[\s*(LABELSIZE \d+)?\s*\]\]\s*$)");
    std::for_each(label.rbegin(), label.rend(), [&](const Word &word) { replaceWord(script, word, {}); });
    QStringList comments = script.split('\n');
    if (const qsizetype line = script.left(label.front().start).count('\n');
        leftOver.match(comments[line]).hasMatch())
        comments.removeAt(line);
    return comments;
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

QStringList withLabelChanged(const QStringList &comments, std::size_t index, const QString &text,
                             QPointF place)
{
    const ScriptReader reader(comments);
    if (index >= reader.labelWords.size())
        return comments;
    const std::vector<Word> &words = reader.labelWords[index];
    QString script = reader.words.text();
    if (text.isEmpty())
        return withoutLabel(script, words);
    if (text != reader.script.labels[index].text)
        replaceWord(script, words.back(), quotedText(text));
    replacePlace(script, words, place);
    return script.split('\n');
}

QStringList withLabelsMoved(const QStringList &comments, Point by)
{
    if (by == Point{})
        return comments;
    const ScriptReader reader(comments);
    const QPointF offset(static_cast<double>(by.x), static_cast<double>(by.y));
    QString script = reader.words.text();
    for (std::size_t index = reader.labelWords.size(); index-- > 0;)
        replacePlace(script, reader.labelWords[index], reader.script.labels[index].place + offset);
    return reader.labelWords.empty() ? comments : script.split('\n');
}

} // namespace rainbow
