#include "core/formats/viewer/Pastes.h"

#include "core/formats/viewer/ScriptWords.h"
#include "core/formats/viewer/Snippet.h"
#include "core/model/ValueText.h"
#include "core/model/pattern/PatternEdits.h"

#include <QRegularExpression>
#include <QSet>

#include <map>

namespace rainbow {
namespace {

/// What the script says of some cells: they, or the name of others, and where they go.
struct Placing {
    QString source;
    Generation age = 0;
    Point offset{};
    QString transformation{};
};

struct Paste {
    Placing placing;
    Snippet::Mode mode = Snippet::orMode;
    std::vector<Point> copies{Point{}}; ///< From the first.
    bool recurs = false;
    qsizetype start = 0; ///< Of its words.
    qsizetype end = 0;
};

QString laterPastes()
{
    return Tr::tr("its viewer script pastes cells at a later generation, which Rainbow Life does not do");
}

bool mayBeRle(const QString &word)
{
    static const QRegularExpression form(R"(^[0-9$.boA-Xp-y]+!?(\[\d+\])?$)");
    static const QRegularExpression numberOrCommand("^([0-9.]+|[A-Z]{3,})$");
    return form.match(word).hasMatch() && !numberOrCommand.match(word).hasMatch();
}

/// Finds what is to be pasted at the start.
class PasteReader
{
public:
    explicit PasteReader(const QStringList &comments) : words(comments)
    {
        while (!words.atEnd())
            read(words.nextCommand());
    }

    ScriptWords words;
    std::map<QString, Placing> named;
    std::vector<Paste> pastes;
    Point patternOffset; ///< From where the pastes count.
    QStringList warnings;

private:
    void read(const QString &command)
    {
        if (command == "RLE") {
            const QString name = words.take();
            named.try_emplace(name, readPlacing());
        } else if (command == "PASTE") {
            readPaste();
        } else if (command == "PASTEMODE") {
            m_mode = Snippet::modeNamed(words.take()).value_or(m_mode);
        } else if (command == "PASTET") {
            readTimes();
        } else if (command == "RECIPE") {
            m_recipes << words.take();
        } else if (command == "XOFFSET" || command == "YOFFSET") {
            (command == "XOFFSET" ? patternOffset.x : patternOffset.y) = whole().value_or(0);
        } else if (command == "RANDOMIZE" || command == "KILLGLIDERS") {
            warnings << Tr::tr("its viewer script changes cells with %1, which Rainbow Life does not do")
                            .arg(command);
        }
    }

    std::optional<Coord> whole()
    {
        const std::optional<double> number = words.number();
        return number ? std::optional(static_cast<Coord>(*number)) : std::nullopt;
    }

    void readTimes()
    {
        m_recurs = words.take("EVERY");
        if (m_recurs)
            whole();
        m_isAtStart = whole().value_or(0) == 0;
        while (whole() || (m_recipes.contains(words.peek()) && !words.take().isEmpty()))
            m_recurs = true;
    }

    Placing readPlacing()
    {
        Placing placing{words.take()};
        // RLE may be broken over lines.
        const bool isRle = !named.contains(placing.source.section('[', 0, 0)) && mayBeRle(placing.source);
        while (isRle && !placing.source.contains('!') && mayBeRle(words.peek()))
            placing.source += words.take();
        placing.age = placing.source.section('[', 1).remove(']').toLongLong();
        placing.source = placing.source.section('[', 0, 0);
        placing.offset.x = whole().value_or(0);
        placing.offset.y = whole().value_or(0);
        if (Snippet::isTransformation(words.peek()))
            placing.transformation = words.take();
        return placing;
    }

    /// After XT or YT come pairs of a distance and a delay, each from the copy before.
    void readCopies(Paste &paste)
    {
        const bool isAlongX = words.take("XT");
        if (!isAlongX && !words.take("YT"))
            return;
        Coord distance = 0;
        bool isLater = false;
        while (const std::optional<Coord> step = whole()) {
            distance = clampCoord(Wide{distance} + *step);
            isLater = whole().value_or(0) != 0 || isLater;
            if (!isLater)
                paste.copies.push_back(isAlongX ? Point{distance, 0} : Point{0, distance});
        }
        paste.recurs = paste.recurs || isLater;
    }

    void readPaste()
    {
        const qsizetype start = words.at(words.position() - 1).start;
        Paste paste{.placing = readPlacing(), .mode = m_mode, .recurs = m_recurs, .start = start};
        readCopies(paste);
        const ScriptWords::Word last = words.at(words.position() - 1);
        paste.end = last.start + last.length;
        if (paste.recurs || !m_isAtStart)
            warnings << laterPastes();
        if (m_isAtStart)
            pastes.push_back(paste);
    }

    Snippet::Mode m_mode = Snippet::orMode;
    bool m_isAtStart = true;
    bool m_recurs = false;
    QSet<QString> m_recipes;
};

/// Changes a copy of the file, so that a script past a limit leaves the file as it was.
class Paster
{
public:
    Paster(const PasteReader &script, const Reading &reading)
        : file(reading.file), m_script(script), m_origin(reading.scriptOrigin - script.patternOffset),
          m_task(reading.task())
    {
        const QString &text = script.words.text();
        QString spent;
        qsizetype copied = 0;
        for (const Paste &paste : script.pastes) {
            if (!carryOut(paste))
                continue;
            spent += text.mid(copied, paste.start - copied) + "]] ";
            spent += text.mid(paste.start, paste.end - paste.start).remove("[[ ").remove(" ]]") + " [[";
            copied = paste.end;
        }
        file.notes.comments = (spent + text.mid(copied)).split('\n');
    }

    PatternFile file;

private:
    static constexpr Generation mostPastes = 10'000;
    static constexpr Generation mostGenerations = 100'000;

    Snippet snippetOf(const Placing &placing, bool mayBeNamed)
    {
        const Rule &rule = file.world.rule;
        const auto named = mayBeNamed ? m_script.named.find(placing.source) : m_script.named.end();
        if (named == m_script.named.end() && !mayBeRle(placing.source))
            throw Failure(Tr::tr("“%1” is neither RLE nor the name of any").arg(excerpt(placing.source)));
        if (placing.age < 0 || placing.age > mostGenerations - m_generations)
            throw Failure(ErrorKind::Limit,
                          Tr::tr("its pastes are run for too long: the limit is %1 generations")
                              .arg(grouped(mostGenerations)));
        m_generations += placing.age;
        const Snippet plain = named == m_script.named.end() ? Snippet::fromRle(placing.source, rule)
                                                            : snippetOf(named->second, false);
        return plain.after(placing.age, rule, m_task)
            .transformed(placing.transformation)
            .movedBy(placing.offset);
    }

    bool carryOut(const Paste &paste)
    {
        m_pastes += std::ssize(paste.copies);
        if (m_pastes > mostPastes)
            throw Failure(ErrorKind::Limit,
                          Tr::tr("too many pastes: the limit is %1").arg(grouped(mostPastes)));
        const Result<Snippet> snippet = attempt([&] { return snippetOf(paste.placing, true); });
        if (failedWith(snippet, ErrorKind::BadInput)) {
            file.warnings << Tr::tr("its viewer script cannot paste “%1”: %2")
                                 .arg(excerpt(paste.placing.source), snippet.error().message);
            return false;
        }
        World &world = file.world;
        for (const Point copy : paste.copies) {
            Task::report(m_task, m_pastes, mostPastes);
            world.cells = orThrow(snippet).movedBy(m_origin).movedBy(copy).pastedOn(world, paste.mode);
        }
        if (!world.rule.grid().rect().contains(world.cells.bounds()))
            file.warnings << Tr::tr("its viewer script pastes cells outside the grid, which were left out");
        world.cells = cropped(world.cells, world.rule.grid().rect());
        if (const QString repeats = Tr::tr("the pastes that its viewer script repeats");
            paste.recurs && !file.dropped.contains(repeats))
            file.dropped << repeats;
        return true;
    }

    const PasteReader &m_script;
    Point m_origin;
    Task *m_task;
    Generation m_pastes = 0;
    Generation m_generations = 0;
};

} // namespace

void carryOutPastes(Reading &reading)
{
    const PasteReader script(reading.file.notes.comments);
    PatternFile &file = reading.file;
    file.warnings += script.warnings;
    if (!script.pastes.empty() && reading.isSavedWorld) {
        file.warnings << Tr::tr("it was opened as it was saved, without the pastes of its viewer script");
    } else if (!script.pastes.empty()) {
        const Result<PatternFile> pasted = attempt([&] { return Paster(script, reading).file; });
        if (pasted || failedWith(pasted, ErrorKind::Cancelled))
            file = orThrow(pasted);
        else
            file.warnings
                << Tr::tr("the cells of its viewer script were left out: %1").arg(pasted.error().message);
    }
    constexpr qsizetype mostWarnings = 10;
    file.warnings.removeDuplicates();
    file.warnings = file.warnings.mid(0, mostWarnings);
}

} // namespace rainbow
