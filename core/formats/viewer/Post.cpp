#include "core/formats/viewer/Post.h"

#include "core/formats/Rle.h"
#include "core/formats/ViewerScript.h"
#include "core/formats/viewer/ScriptWords.h"

#include <QLocale>
#include <QRectF>
#include <QRegularExpression>

namespace rainbow {
namespace {

QPointF pointOfCell(Point cell)
{
    return {static_cast<double>(cell.x), static_cast<double>(cell.y)};
}

/// The rectangle that the header states.
Rect frameOfPost(const Post &post)
{
    const Rule &rule = post.world.rule;
    Rect box = post.selection.united(post.world.cells.bounds());
    if (!rule.grid().isUnbounded()) {
        // Readers centre it, so only a centred one leaves the cells as far from the edges as they are.
        box = post.world.cells.bounds();
        return Rect::centered(std::max({-2 * box.x, 2 * (box.x + box.width) - 1, Coord{1}}),
                              std::max({-2 * box.y, 2 * (box.y + box.height) - 1, Coord{1}}));
    }
    // Its corner will lie at 0, 0, where a triangle or a block must be of the same kind.
    const Coord period = rule.law().periodInSpace();
    const Coord left = (box.x % period + period) % period;
    const Coord top = (box.y % period + period) % period;
    return {box.x - left, box.y - top, box.width + left, box.height + top};
}

/// Rewrites the numbers of a script that stand for places.
class ScriptMover
{
public:
    /// The cells move by `shift`, the camera will count from `origin`, and `elapsed` generations are dropped.
    ScriptMover(const Post &post, Point shift, Point origin, Generation elapsed)
        : m_post(post), m_words(post.notes.comments), m_script(ViewerScript::of(post.notes.comments)),
          m_shift(pointOfCell(shift)), m_drift(m_script.track * static_cast<double>(elapsed)),
          m_cameraShift(pointOfCell(post.cameraOrigin) + m_shift + m_drift - pointOfCell(origin))
    {
    }

    QStringList comments()
    {
        if (m_words.atEnd())
            return m_post.notes.comments;
        while (!m_words.atEnd())
            move(m_words.nextCommand());
        QStringList comments = (m_moved + m_words.text().mid(m_copied)).split('\n');
        static const QRegularExpression emptied(R"(^\s*\[\[\s*\]\]\s*$)");
        comments.removeIf([](const QString &line) { return emptied.match(line).hasMatch(); });
        // A first view that leaves out X or Y means 0, which has moved too.
        const ViewerScript::View &first = m_script.views.front();
        if (m_movesCamera && !first.y && m_cameraShift.y() != 0)
            comments.prepend("[[ Y " + numberText(m_cameraShift.y()) + " ]]");
        if (m_movesCamera && !first.x && m_cameraShift.x() != 0)
            comments.prepend("[[ X " + numberText(m_cameraShift.x()) + " ]]");
        return comments;
    }

private:
    static QString numberText(double number)
    {
        return QString::number(number, 'f', QLocale::FloatingPointShortest);
    }

    bool isPosted(QPointF place) const
    {
        const Rect &area = m_post.selection;
        const QRectF cells(pointOfCell(area.topLeft()),
                           pointOfCell(area.topLeft() + Point{area.width, area.height}));
        return area.isEmpty() || cells.translated(-0.5, -0.5).contains(place);
    }

    /// Words must be replaced in their order.
    void replace(std::size_t position, const QString &text)
    {
        const ScriptWords::Word word = m_words.at(position);
        m_moved += m_words.text().mid(m_copied, word.start - m_copied) + text;
        m_copied = word.start + word.length;
    }

    void removeFrom(std::size_t command)
    {
        for (std::size_t position = command; position < m_words.position(); ++position) {
            replace(position, {});
            if (m_words.text().mid(m_copied, 1) == " ")
                ++m_copied;
        }
    }

    void move(const QString &command)
    {
        static const QStringList annotations{"LABEL", "ARROW", "POLYLINE", "POLYFILL"};
        static const QStringList targets{"LABELTARGET", "ARROWTARGET", "POLYTARGET"};
        if (command == "X" || command == "Y")
            moveCamera(command == "X" ? m_cameraShift.x() : m_cameraShift.y());
        else if (annotations.contains(command) || targets.contains(command))
            movePlaces(command == "LABEL", annotations.contains(command));
    }

    void moveCamera(double by)
    {
        const std::size_t command = m_words.position() - 1;
        const std::optional<double> offset = m_words.number();
        if (!offset)
            return;
        // A camera that looks past the selection would open on nothing.
        const ViewerScript::View first = m_script.viewAt(0);
        const QPointF aim = QPointF(first.x.value_or(0), first.y.value_or(0)) + m_drift;
        m_movesCamera = isPosted(pointOfCell(m_post.cameraOrigin) + aim);
        if (!m_movesCamera)
            removeFrom(command);
        else if (by != 0)
            replace(command + 1, numberText(*offset + by));
    }

    /// Each of these commands takes pairs of coordinates, and then one number more.
    void movePlaces(bool hasText, bool isDrawn)
    {
        const std::size_t command = m_words.position() - 1;
        std::vector<double> numbers;
        while (const std::optional<double> number = m_words.number())
            numbers.push_back(*number);
        const QPointF drift = m_words.take("FIXED") || !isDrawn ? QPointF() : m_drift;
        if (hasText && m_words.peek().startsWith('"'))
            m_words.take();
        std::vector<QPointF> places;
        for (std::size_t index = 0; index + 2 < numbers.size(); index += 2)
            places.push_back(QPointF(numbers[index], numbers[index + 1]) + drift);
        if (isDrawn && !places.empty() &&
            std::ranges::none_of(places, [this](QPointF place) { return isPosted(place); })) {
            removeFrom(command);
            return;
        }
        for (std::size_t index = 0; index < places.size(); ++index) {
            const QPointF moved = places[index] + m_shift;
            replace(command + 1 + 2 * index, numberText(moved.x()));
            replace(command + 2 + 2 * index, numberText(moved.y()));
        }
    }

    const Post &m_post;
    ScriptWords m_words;
    ViewerScript m_script;
    QPointF m_shift;
    QPointF m_drift;
    QPointF m_cameraShift;
    bool m_movesCamera = false;
    QString m_moved;
    qsizetype m_copied = 0; ///< How much of the script m_moved stands for.
};

} // namespace

void writePost(const Post &post, TextOutput &output)
{
    const World &world = post.world;
    const Rect frame = frameOfPost(post);
    const bool isUnbounded = world.rule.grid().isUnbounded();
    const Point shift = isUnbounded ? Point{} - frame.topLeft() : Point{};
    const Point origin = frame.translated(shift).center();
    // A rule that alternates must go on with the right step.
    const Generation phase = world.generation % world.rule.law().periodInTime();

    Notes notes = post.notes;
    notes.comments = ScriptMover(post, shift, origin, world.generation - phase).comments();
    if (phase != 0)
        output << "#CXRLE Gen=" << std::abs(phase) << "\n";
    if (!notes.name.isEmpty())
        output << "#N " << oneLine(notes.name) << "\n";
    if (!notes.author.isEmpty())
        output << "#O " << oneLine(notes.author) << "\n";
    for (const QString &line : commentLines(notes))
        output << "#C " << escapedComment(line) << "\n";
    writeBareRle(frame, world, output);
}

} // namespace rainbow
