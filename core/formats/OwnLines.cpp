#include "core/formats/OwnLines.h"
#include "core/formats/StoredTimeline.h"
#include "core/formats/rules/RuleText.h"
#include <QRegularExpression>

#include "core/formats/io/Compression.h"
#include "core/model/Keywords.h"
#include "core/model/ValueText.h"

namespace rainbow {
namespace {

constexpr int ownLinesVersion = 3;
constexpr std::string_view ownPrefix = "rainbow:";

/// A long value goes on over more lines with the same key.
void writeValue(TextOutput &output, std::string_view key, const QByteArray &value)
{
    const std::size_t room = 70 - std::string_view("#C  ").size() - ownPrefix.size() - key.size();
    for (std::size_t at = 0; at < viewOf(value).size(); at += room)
        output << "#C " << ownPrefix << key << " " << viewOf(value).substr(at, room) << "\n";
}

/// Version 1 ran these rules as they are written, and only on a finite grid.
bool changedInVersion2(const Rule &rule)
{
    const std::optional<Kernel> kernel = rule.grid().isFinite() ? rule.law().statedKernel() : std::nullopt;
    return kernel && rule.states() == 2 && kernel->birth.contains(0) && kernel->stateWeights.empty();
}

int leastVersionFor(const PatternFile &file, const QString &table)
{
    if (hasTimeline(file))
        return 3;
    return !table.isEmpty() || changedInVersion2(file.world.rule) ? 2 : 1;
}

QByteArray spellBookmarks(const std::vector<Bookmark> &bookmarks)
{
    QByteArrayList all;
    for (const Bookmark &mark : bookmarks)
        all << QString("%1,%2,%3,%4,")
                       .arg(mark.place.x)
                       .arg(mark.place.y)
                       .arg(mark.zoomLevel)
                       .arg(mark.generation)
                       .toLatin1() +
                   mark.name.toUtf8().toPercentEncoding();
    return all.join(';');
}

std::optional<std::vector<Bookmark>> parseBookmarks(const QString &text)
{
    static const QRegularExpression form(R"(^(-?\d{1,19}),(-?\d{1,19}),(-?\d\d?),(-?\d{1,19}),(.*)$)");
    std::vector<Bookmark> bookmarks;
    for (const QString &each : text.split(';')) {
        const QRegularExpressionMatch match = form.match(each);
        if (!match.hasMatch())
            return {};
        const auto number = [&](int index) { return clampCoord(match.captured(index).toLongLong()); };
        bookmarks.push_back({QString::fromUtf8(QByteArray::fromPercentEncoding(match.captured(5).toLatin1())),
                             {number(1), number(2)},
                             static_cast<int>(number(3)),
                             number(4)});
    }
    return bookmarks;
}

auto numberUpTo(int most)
{
    return [most](const QString &text) {
        bool isNumber = false;
        const int number = text.toInt(&isNumber);
        return isNumber && number >= 0 && number <= most ? std::optional(number) : std::nullopt;
    };
}

/// Golly reads the rest of a very long line as cells, so such a line is cut into parts.
void writeNote(TextOutput &output, const char *tag, const QString &text)
{
    constexpr qsizetype longest = 1000;
    const qsizetype cut = text.size() > longest && text[longest].isLowSurrogate() ? longest - 1 : longest;
    output << tag << (text.isEmpty() ? "" : " ") << text.left(cut) << "\n";
    writeValue(output, "more", text.mid(cut).toUtf8().toPercentEncoding());
}

} // namespace

void StoredColors::append(Color color)
{
    const std::array<char, 3> channels{static_cast<char>(redOf(color)), static_cast<char>(greenOf(color)),
                                       static_cast<char>(blueOf(color))};
    bytes.append(channels.data(), channels.size());
}

Color StoredColors::at(std::size_t index) const
{
    const auto *channels =
        reinterpret_cast<const unsigned char *>(bytes.constData()) + (bytes.size() == 3 ? 0 : 3 * index);
    return rgb(channels[0], channels[1], channels[2]);
}

void writeOwnLines(const PatternFile &file, const StoredColors &colors, const QString &table,
                   TextOutput &output)
{
    if (!file.notes.name.isEmpty())
        writeNote(output, "#N", oneLine(file.notes.name));
    if (!file.notes.author.isEmpty())
        writeNote(output, "#O", oneLine(file.notes.author));
    for (const QString &line : commentLines(file.notes))
        writeNote(output, "#C", escapedComment(line));

    const Appearance &look = file.appearance;
    const Rule &rule = file.world.rule;
    const bool isRespelled =
        rule.toFileString() != rule.toString() && Rule::parse(rule.toFileString()) != rule;
    const int version = leastVersionFor(file, table);
    // A plain pattern stays plain, and fit to paste into a forum.
    if (colors.bytes.isEmpty() && look == Appearance{} && file.world.inheritance == Inheritance::Average &&
        !isRespelled && version == 1 && file.notes.bookmarks.empty())
        return;
    writeValue(output, "version", QByteArray::number(version));
    if (!table.isEmpty())
        writeValue(output, "table", gzip(table.toUtf8()).toBase64());
    writeValue(output, "inherit", nameOf(file.world.inheritance).toLatin1());
    if (isRespelled)
        writeValue(output, "rule", rule.toString().toLatin1());
    writeValue(output, "bookmarks", spellBookmarks(file.notes.bookmarks));
    if (look.palette) {
        writeValue(output, "palette", look.palette->toList().toLatin1());
        writeValue(output, "palette-name", look.palette->name.toUtf8().toPercentEncoding());
    }
    if (look.afterImages)
        writeValue(output, "after-images", QByteArray::number(*look.afterImages));
    if (look.background)
        writeValue(output, "background", colorName(*look.background).mid(1).toLatin1());
    if (look.cellShape)
        writeValue(output, "cells", wordOf(*look.cellShape).toLatin1());
    if (look.glow)
        writeValue(output, "glow", QByteArray::number(*look.glow));
    if (look.exposure)
        writeValue(output, "exposure", QByteArray::number(*look.exposure));
    if (look.finish)
        writeValue(output, "finish", wordOf(*look.finish).toLatin1());
    if (look.coloring)
        writeValue(output, "colors", wordOf(*look.coloring).toLatin1());
    if (!colors.bytes.isEmpty() || hasTimeline(file))
        writeValue(output, "checksum", QByteArray::number(qulonglong{colors.checksum}, 16));
    if (colors.bytes.size() == 3)
        writeValue(output, "color", colors.bytes.toHex());
    else if (!colors.bytes.isEmpty())
        writeValue(output, "rgb", gzip(colors.bytes).toBase64());
    if (hasTimeline(file))
        writeValue(output, "timeline", packTimeline(file, output.task()));
}

void OwnLinesReader::read(std::string_view line)
{
    line.remove_prefix(line.find('#') + 1);
    const bool isTagged = !line.empty() && std::isalpha(static_cast<unsigned char>(line[0])) &&
                          (line.size() == 1 || blankLength(line.substr(1)));
    const char tag = isTagged ? line[0] : 'C';
    line.remove_prefix(isTagged ? 1 : 0);
    line.remove_prefix(blankLength(line));

    const std::string_view content = trimmed(line);
    const bool isOwn = tag == 'C' && content.starts_with(ownPrefix);
    const std::vector<std::string_view> words =
        isOwn ? wordsOf(content.substr(ownPrefix.size())) : std::vector<std::string_view>{};
    const bool isSetting = words.size() == 2 && !blankLength(content.substr(ownPrefix.size()));
    if (!isSetting || words[0] != "more")
        completeNote();
    Notes &notes = m_reading.file.notes;
    if (isSetting) {
        m_values[QByteArray(words[0].data(), words[0].size())].append(words[1].data(), words[1].size());
    } else if (tag == 'N' && notes.name.isEmpty()) {
        notes.name = stringOf(line);
        m_lastNote = &notes.name;
    } else if (tag == 'O' && notes.author.isEmpty()) {
        notes.author = stringOf(line);
        m_lastNote = &notes.author;
    } else {
        m_reading.addComment(line);
        m_lastNote = nullptr;
    }
}

void OwnLinesReader::carryTable()
{
    if (!m_values.contains("table"))
        return;
    const QByteArray text =
        decodeText(gunzip(QByteArray::fromBase64(m_values["table"]), nullptr, 2 * maxRuleBytes));
    if (const std::optional<CarriedRules> carried = rulesCarriedIn(viewOf(text)))
        m_reading.rules.carry(carried->files);
}

void OwnLinesReader::warnOfOldB0()
{
    const bool mayBeOurs =
        m_reading.text().starts_with("#CXRLE") || m_reading.text().starts_with("[M2] (Rainbow Life)");
    if (mayBeOurs && m_values.value("version").toInt() < 2 && changedInVersion2(m_reading.rule()) &&
        !m_reading.isRuleReplaced())
        m_reading.file.warnings << Tr::tr("its rule has B0 and a range, and will now run as in Golly; the "
                                          "first Rainbow Life ran it differently");
}

void OwnLinesReader::completeNote()
{
    const QString more = QString::fromUtf8(QByteArray::fromPercentEncoding(m_values.take("more")));
    QStringList &comments = m_reading.file.notes.comments;
    if (m_lastNote)
        *m_lastNote += more;
    else if (!comments.isEmpty())
        comments.last() += more;
}

std::optional<StoredColors> OwnLinesReader::drop(const QString &warning)
{
    m_reading.file.warnings << warning;
    m_reading.noteDropped(Tr::tr("colours or settings that could not be read"));
    return {};
}

void OwnLinesReader::applySettings()
{
    PatternFile &file = m_reading.file;
    const auto apply = [&](const char *key, auto parse, auto &setting) {
        if (!m_values.contains(key))
            return;
        if (const auto value = parse(QString::fromLatin1(m_values[key])))
            setting = *value;
        else
            drop(Tr::tr("its setting “%1” is damaged, and was ignored").arg(key));
    };
    const QString inheritance = QString::fromLatin1(m_values.value("inherit", "average"));
    if (const std::optional<Inheritance> known = inheritanceNamed(inheritance))
        file.world.inheritance = *known;
    else
        drop(Tr::tr("its inheritance “%1” is not known here, so newborns will take the average")
                 .arg(excerpt(inheritance)));
    apply("bookmarks", parseBookmarks, file.notes.bookmarks);
    apply("cells", fromWord<CellShape>, file.appearance.cellShape);
    apply("colors", fromWord<Coloring>, file.appearance.coloring);
    apply("glow", numberUpTo(Appearance::mostGlow), file.appearance.glow);
    apply("exposure", numberUpTo(Appearance::mostExposure), file.appearance.exposure);
    apply("finish", fromWord<Finish>, file.appearance.finish);
    apply("palette", Palette::fromList, file.appearance.palette);
    apply("background", parseColor, file.appearance.background);
    apply("after-images", numberUpTo(255), file.appearance.afterImages);
    if (file.appearance.palette)
        file.appearance.palette->name =
            QString::fromUtf8(QByteArray::fromPercentEncoding(m_values.value("palette-name")));

    // Another program may have changed the rule since, and kept this line.
    const Result<Rule> exact = Rule::parse(QString::fromLatin1(m_values.value("rule")));
    if (exact && !m_reading.isRuleReplaced() && exact->toFileString() == file.world.rule.toFileString())
        file.world.rule = *exact;
}

void OwnLinesReader::takeTimeline(bool areCellsAsSaved)
{
    if (areCellsAsSaved || !m_values.contains("timeline")) {
        m_reading.file.storedTimeline = m_values.value("timeline");
        return;
    }
    m_reading.file.warnings << Tr::tr("its timeline was left out, so it starts here: %1")
                                   .arg(Tr::tr("another program has changed the world since"));
    m_reading.noteDropped(Tr::tr("its start and earlier edits"));
}

std::optional<StoredColors> OwnLinesReader::finish(std::uint64_t checksum, Population cells)
{
    completeNote();
    warnOfOldB0();
    m_reading.isSavedWorld = m_values.contains("version");
    static const QByteArrayList knownKeys{"version",      "inherit",    "rule",   "palette", "palette-name",
                                          "after-images", "background", "cells",  "glow",    "checksum",
                                          "color",        "rgb",        "colors", "table",   "bookmarks",
                                          "timeline",     "exposure",   "finish"};
    for (const QByteArray &key : m_values.keys()) {
        if (!knownKeys.contains(key) || !m_values.contains("version"))
            m_reading.noteDropped(Tr::tr("colours or settings that could not be read"));
    }
    if (!m_values.contains("version") && !hasColors())
        return {};
    const QString damaged = Tr::tr("its colours are damaged, so it was opened without them");
    if (m_values["version"].toInt() > ownLinesVersion)
        return drop(
            Tr::tr("it was saved by a newer version of Rainbow Life, so it was opened without its colours"));
    if (m_values["version"].toInt() < 1)
        return drop(damaged);
    applySettings();
    const bool areCellsAsSaved = m_values.value("checksum").toULongLong(nullptr, 16) == checksum;
    takeTimeline(areCellsAsSaved);
    if (!hasColors())
        return m_values.contains("checksum") && !m_values.contains("timeline") ? drop(damaged) : std::nullopt;
    if (!areCellsAsSaved)
        return drop(Tr::tr(
            "its cells were changed after its colours were saved, so it was opened without the colours"));
    const auto mostBytes = static_cast<qsizetype>(std::min<Population>(3 * cells, maxWorldFileBytes));
    const auto bytes = attempt([&] {
        return m_values.contains("color")
                   ? QByteArray::fromHex(m_values["color"])
                   : gunzip(QByteArray::fromBase64(m_values.take("rgb")), nullptr, mostBytes);
    });
    if (!bytes || bytes->isEmpty() ||
        (bytes->size() != 3 && static_cast<Population>(bytes->size()) != 3 * cells))
        return drop(damaged);
    if (m_reading.file.world.inheritance == Inheritance::None)
        m_reading.noteDropped(Tr::tr("colours, which plain Life does not keep"));
    return StoredColors{*bytes, checksum};
}

} // namespace rainbow
