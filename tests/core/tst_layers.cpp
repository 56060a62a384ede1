#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

namespace {

/// The table in docs/architecture.md is the list: a folder includes only itself and those above it.
QStringList layers()
{
    QFile page(RAINBOW_SOURCE_DIR "/docs/architecture.md");
    static const QRegularExpression row(R"(^\| `((?:core|ui)/\w+|app)` \|)",
                                        QRegularExpression::MultilineOption);
    QStringList folders;
    const QString text = page.open(QIODevice::ReadOnly) ? QString::fromUtf8(page.readAll()) : QString();
    for (const QRegularExpressionMatch &match : row.globalMatch(text))
        folders << match.captured(1);
    return folders;
}

QString layerOf(const QString &path)
{
    return path.startsWith("app/") ? "app" : path.section('/', 0, 1);
}

} // namespace

class TestLayers : public QObject
{
    Q_OBJECT

private slots:
    void aFolderIncludesOnlyThoseAboveIt_data()
    {
        QTest::addColumn<QString>("top");
        for (const char *top : {"core", "ui", "app"})
            QTest::newRow(top) << top;
    }

    void aFolderIncludesOnlyThoseAboveIt()
    {
        QFETCH(QString, top);
        // \x22 is a quotation mark, which moc misreads in a raw string.
        static const QRegularExpression include(R"(#include \x22([^\x22]+)\x22)");
        const QStringList order = layers();
        const QDir root(RAINBOW_SOURCE_DIR);
        int includes = 0;
        QDirIterator files(root.filePath(top), {"*.cpp", "*.h"}, QDir::Files, QDirIterator::Subdirectories);
        while (files.hasNext()) {
            QFile file(files.next());
            const QString path = root.relativeFilePath(file.fileName());
            QVERIFY2(order.contains(layerOf(path)), qPrintable(path + " is in no listed folder"));
            QVERIFY(file.open(QIODevice::ReadOnly));
            for (const QRegularExpressionMatch &match :
                 include.globalMatch(QString::fromUtf8(file.readAll()))) {
                const qsizetype used = order.indexOf(layerOf(match.captured(1)));
                QVERIFY2(used >= 0 && used <= order.indexOf(layerOf(path)),
                         qPrintable(path + " includes " + match.captured(1)));
                ++includes;
            }
        }
        QVERIFY(includes > 0);
    }

    void onlyTheRulesKnowTheFamilies()
    {
        static const QRegularExpression downcast(R"((as|cast)<(const )?\w+Law\b)");
        QStringList found;
        for (const char *top : {"/core", "/ui", "/app"}) {
            QDirIterator files(RAINBOW_SOURCE_DIR + QString(top), QDir::Files, QDirIterator::Subdirectories);
            while (files.hasNext()) {
                QFile file(files.next());
                if (file.open(QIODevice::ReadOnly) && QString::fromUtf8(file.readAll()).contains(downcast))
                    found << QDir(RAINBOW_SOURCE_DIR).relativeFilePath(files.fileInfo().path());
            }
        }
        found.removeDuplicates();
        QCOMPARE(found, QStringList{"core/model/rule"});
    }
};

RAINBOW_TEST(TestLayers, QCoreApplication)
#include "tst_layers.moc"
