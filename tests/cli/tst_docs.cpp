#include "tests/cli/CliTest.h"

#include <QDir>
#include <QImage>
#include <QImageReader>
#include <QRegularExpression>

using namespace rainbow;
using namespace rainbow::test;

namespace {

QStringList allPages()
{
    QStringList pages{RAINBOW_SOURCE_DIR "/README.md", RAINBOW_SOURCE_DIR "/CHANGELOG.md"};
    for (const QFileInfo &page : QDir(RAINBOW_SOURCE_DIR "/docs").entryInfoList({"*.md"}))
        pages << page.filePath();
    return pages;
}

QStringList capturesIn(const QString &text, const QString &pattern)
{
    QStringList captures;
    const QRegularExpression expression(pattern, QRegularExpression::MultilineOption |
                                                     QRegularExpression::DotMatchesEverythingOption);
    for (const QRegularExpressionMatch &match : expression.globalMatch(text))
        captures << match.captured(1);
    return captures;
}

QStringList blocksOf(const QString &language)
{
    QStringList blocks;
    for (const QString &page : allPages())
        blocks += capturesIn(contentsOf(page), "^```" + language + "\n(.*?)^```");
    return blocks;
}

QStringList anchorsOf(const QString &page)
{
    static const QRegularExpression punctuation(R"([^\w -])");
    QStringList anchors = capturesIn(contentsOf(page), "^#+ ([^\n]*)");
    for (QString &anchor : anchors)
        anchor = anchor.toLower().remove(punctuation).replace(' ', '-');
    return anchors;
}

} // namespace

class TestDocs : public CliTest
{
    Q_OBJECT

private slots:
    void init() { makeFolder(); }

    void everyCommandWorks()
    {
        QImage photo(64, 48, QImage::Format_RGB32);
        photo.fill(Qt::darkCyan);
        QVERIFY(photo.save(path("photo.jpg")));
        writeWholeFile(path("mine.lua"), "print(golly().getpop())");
        QString text = blocksOf("sh").join(QString()).remove("\\\n") +
                       capturesIn(contentsOf(RAINBOW_SOURCE_DIR "/resources/desktop/rainbowlife-cli.1"),
                                  "^.nf\n(.*?)^.fi")
                           .join(QString())
                           .remove('\\');
        for (const QString command : {"", "run ", "identify ", "search ", "find "})
            text += run(command + "--help").output.section("Examples:", 1);
        QStringList commands =
            text.split('\n', Qt::SkipEmptyParts).replaceInStrings(QRegularExpression("^ +"), {});
        commands.removeDuplicates();
        // Those two are what runs this.
        commands.removeIf([](const QString &command) { return command.startsWith("./dev "); });
        QVERIFY(commands.size() >= 20);
        for (const QString &command : commands) {
            const Ending outcome = shell(command);
            QVERIFY2(outcome.status == 0, qPrintable(command + '\n' + outcome.errors));
        }
    }

    void everyScriptRuns()
    {
        QVERIFY(blocksOf("lua").size() >= 3);
        for (const QString &script : blocksOf("lua")) {
            writeWholeFile(path("example.lua"), script.toUtf8() + "golly().run(10)\n");
            const Ending outcome = run("script example.lua acorn.rle");
            QVERIFY2(outcome.status == 0, qPrintable(script + outcome.errors));
        }
    }

    void everyDevCommandExists()
    {
        const QString help = shell(RAINBOW_SOURCE_DIR "/dev help").output + "\n  help ";
        for (const QString &page : allPages()) {
            for (const QString &command : capturesIn(contentsOf(page), R"(\./dev ([a-z-]+))"))
                VERIFY_SAYS(help, "\n  " + command + ' ');
        }
    }

    void everyLinkLeadsSomewhereAndEveryPictureIsShown()
    {
        QStringList unshown = QDir(RAINBOW_SOURCE_DIR "/docs/images").entryList(QDir::Files);
        QVERIFY(unshown.size() >= 15);
        for (const QString &page : allPages()) {
            for (const QString &link : capturesIn(contentsOf(page), R"(\]\(([^)]*)\))")) {
                const QString file = link.section('#', 0, 0);
                const QFileInfo target(file.isEmpty() ? page : QFileInfo(page).dir().filePath(file));
                const bool hasSection =
                    !link.contains('#') || anchorsOf(target.filePath()).contains(link.section('#', 1));
                QVERIFY2(target.exists() && hasSection, qPrintable(page + ": " + link));
                if (unshown.removeOne(target.fileName()))
                    QVERIFY2(QImageReader(target.filePath()).canRead() && target.size() < 400'000,
                             qPrintable(link));
            }
        }
        QCOMPARE(unshown, QStringList());
    }
};

RAINBOW_TEST(TestDocs, QCoreApplication)
#include "tst_docs.moc"
