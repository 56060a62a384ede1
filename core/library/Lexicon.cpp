#include "core/library/Lexicon.h"
#include <QTextDocumentFragment>

#include "core/formats/io/Disk.h"
#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace rainbow {

QString lexiconCredit()
{
    return Tr::tr(
        "From the Life Lexicon, by Stephen A. Silver, updated by Dave Greene and David Bell (CC BY-SA 3.0).");
}

std::vector<LexiconEntry> readLexicon(const QString &folder, Task *task)
{
    static const QRegularExpression heading(R"(^[^>]*>:</a><b>(.*?)</b>)");
    static const QRegularExpression diagram(R"(lexpatt:\x22>([^<]*)<)");
    std::vector<LexiconEntry> entries;
    for (const QFileInfo &page : QDir(folder).entryInfoList({"lex_?.htm"}, QDir::Files, QDir::Name)) {
        Task::report(task, 0, 1);
        for (const QString &part :
             QString::fromUtf8(readWholeFile(page.filePath())).remove('\r').split("<p><a name=")) {
            const QRegularExpressionMatch term = heading.match(part);
            if (!term.hasMatch())
                continue;
            LexiconEntry entry{term.captured(1).contains('&') ? plainTextOf(term.captured(1))
                                                              : term.captured(1),
                               part.section('>', 0, 0),
                               part.mid(term.capturedEnd()).section("<hr>", 0, 0),
                               {}};
            for (const QRegularExpressionMatch &found : diagram.globalMatch(entry.html))
                entry.diagrams << found.captured(1).trimmed();
            entries.push_back(entry);
        }
    }
    return entries;
}

QString plainTextOf(const QString &html)
{
    static const QRegularExpression table("<center>.*?</center>",
                                          QRegularExpression::DotMatchesEverythingOption);
    return QTextDocumentFragment::fromHtml(QString(html).replace(table, "<p>")).toPlainText().trimmed();
}

} // namespace rainbow
