#include "ui/library/Catalog.h"
#include <QRegularExpression>

#include "core/formats/Formats.h"
#include "core/library/Lexicon.h"
#include "core/model/Painting.h"
#include <QCollator>
#include <QDir>
#include <QDirIterator>
#include <QFileInfo>
#include <QHash>
#include <QLocale>
#include <QMap>

namespace rainbow {
namespace {

/// In which 9 comes before 10.
QStringList inNaturalOrder(QStringList names)
{
    QCollator collator(QLocale::English);
    collator.setNumericMode(true);
    std::ranges::sort(names, [&](const QString &a, const QString &b) { return collator.compare(a, b) < 0; });
    return names;
}

QStringList wrapped(const QString &prose)
{
    static const QRegularExpression line(R"((\S.{0,74}|\S+)(?:\s+|$))");
    QStringList lines;
    for (const QRegularExpressionMatch &match : line.globalMatch(prose))
        lines << match.captured(1);
    return lines;
}

} // namespace

PatternFile LibraryItem::open(Color background, Task *task) const
{
    PatternFile file;
    if (entry)
        file = entry->open();
    else if (!path.isEmpty())
        file = orThrow(readPatternFile(path, {{}, task}));
    else
        file = {orThrow(readPattern(diagram.toUtf8())).world,
                {title, {}, wrapped(plainTextOf(article)) << lexiconCredit()}};
    Pattern &cells = file.world.cells;
    constexpr Population fewEnough = 2000;
    const bool showsStates = entry ? entry->showsStates : file.world.rule.law().styles() != nullptr;
    if (!showsStates && cells.isColorless() && cells.blockCount() < fewEnough &&
        file.world.inheritance != Inheritance::None && file.storedTimeline.isEmpty())
        cells = painted(cells, Painting::Gradient,
                        Palette::named(isLight(background) ? "print" : "prism").value(), 1);
    return file;
}

int Catalog::add(int parent, const LibraryItem &item, bool isFolder)
{
    const auto index = static_cast<int>(nodes.size());
    nodes.push_back({item, isFolder, parent, static_cast<int>(nodes[parent].children.size())});
    nodes[parent].children.push_back(index);
    return index;
}

Catalog Catalog::bundled()
{
    Catalog catalog;
    QHash<QString, int> folders;
    for (const LibraryEntry &entry : libraryEntries()) {
        if (!folders.contains(entry.category))
            folders[entry.category] = catalog.add(0, {Tr::data(entry.category)}, true);
        catalog.add(folders[entry.category], {Tr::data(entry.name), &entry}, false);
    }
    return catalog;
}

void Catalog::addFolder(const QString &path, const QString &title, bool isAlwaysShown, Task *task)
{
    constexpr qsizetype mostFiles = 50'000;
    const QDir top(path);
    QMap<QString, QStringList> byFolder;
    qsizetype count = 0;
    for (QDirIterator files(top.path(), namePatterns(Purpose::Browse), QDir::Files,
                            QDirIterator::Subdirectories);
         files.hasNext() && ++count <= mostFiles;) {
        Task::report(task, 0, 1);
        const QFileInfo file = files.nextFileInfo();
        byFolder[file.path()] << file.fileName();
    }
    if (byFolder.isEmpty() && !isAlwaysShown)
        return;
    QHash<QString, int> folders{{top.path(), add(0, {title, nullptr, path}, true)}};
    const std::function<int(const QString &)> nodeOf = [&](const QString &folder) {
        if (!folders.contains(folder)) {
            const int node =
                add(nodeOf(QFileInfo(folder).path()), {QFileInfo(folder).fileName(), nullptr, folder}, true);
            folders[folder] = node;
        }
        return folders[folder];
    };
    // Folders come before files.
    for (const QString &folder : inNaturalOrder(byFolder.keys()))
        nodeOf(folder);
    for (const QString &folder : byFolder.keys()) {
        for (const QString &name : inNaturalOrder(byFolder[folder]))
            add(folders[folder], {name, nullptr, QDir(folder).filePath(name)}, false);
    }
}

void Catalog::addLexicon(const QString &folder, Task *task)
{
    const std::vector<LexiconEntry> entries = readLexicon(folder, task);
    const int top = entries.empty() ? 0 : add(0, {"Life Lexicon"}, true);
    QHash<QChar, int> letters;
    for (const LexiconEntry &entry : entries) {
        const QChar initial = entry.term.left(1).toUpper().append('#')[0];
        const QChar letter = initial.isLetter() ? initial : QChar('#');
        if (!letters.contains(letter))
            letters[letter] = add(top, {letter}, true);
        for (qsizetype i = 0; i < std::max<qsizetype>(entry.diagrams.size(), 1); ++i)
            add(letters[letter],
                {i ? QString("%1 (%2)").arg(entry.term).arg(i + 1) : entry.term,
                 nullptr,
                 {},
                 entry.html,
                 entry.diagrams.value(i),
                 entry.anchor},
                false);
    }
}

QStringList patternsInFolder(const QString &path)
{
    return inNaturalOrder(QDir(path).entryList(namePatterns(Purpose::Browse), QDir::Files, QDir::NoSort));
}

} // namespace rainbow
