#include "core/base/Tr.h"
#include "core/model/Rule.h"
#include "ui/shell/Language.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTest>
#include <QXmlStreamReader>

using namespace rainbow;

namespace {

struct Message {
    QString context;
    QString source;
    QString translation;
    bool finished = false;
};

QString sourcePath(const QString &path)
{
    return RAINBOW_SOURCE_DIR "/" + path;
}

QByteArray contentsOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Empty if the catalog is absent or malformed.
QList<Message> catalogOf(const QString &code)
{
    QXmlStreamReader xml(contentsOf(sourcePath("translations/rainbowlife_" + code + ".ts")));
    QList<Message> messages;
    Message message;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"name") {
            message.context = xml.readElementText();
        } else if (xml.name() == u"source") {
            message.source = xml.readElementText();
        } else if (xml.name() == u"translation") {
            message.finished = !xml.attributes().hasAttribute("type");
            message.translation = xml.readElementText();
            messages << message;
        }
    }
    return xml.hasError() ? QList<Message>() : messages;
}

QStringList capturesOf(const QRegularExpression &expression, const QString &text)
{
    QStringList captures;
    for (auto matches = expression.globalMatch(text); matches.hasNext();)
        captures << matches.next().captured(1);
    return captures;
}

QStringList placeholdersOf(const QString &text)
{
    static const QRegularExpression placeholder(R"((%L?(?:\d+|n)))");
    QStringList found = capturesOf(placeholder, text);
    found.sort();
    return found;
}

QString unescaped(const QString &literal)
{
    static const QHash<QChar, QChar> controls{{u'n', u'\n'}, {u'r', u'\r'}, {u't', u'\t'}};
    QString text;
    for (qsizetype i = 0; i < literal.size(); ++i) {
        const bool escape = literal[i] == u'\\';
        if (escape)
            ++i;
        text += escape ? controls.value(literal[i], literal[i]) : literal[i];
    }
    return text;
}

QStringList codeStrings()
{
    // \x22 is a quotation mark, which moc misreads in a raw string.
    static const QRegularExpression call(R"(Tr::tr\(\s*((?:\x22(?:[^\x22\\]|\\.)*\x22\s*)+))");
    static const QRegularExpression literal(R"(\x22((?:[^\x22\\]|\\.)*)\x22)");
    QStringList strings;
    for (const char *folder : {"core", "ui", "app"}) {
        QDirIterator files(sourcePath(folder), {"*.cpp", "*.h"}, QDir::Files, QDirIterator::Subdirectories);
        while (files.hasNext()) {
            for (const QString &argument : capturesOf(call, QString::fromUtf8(contentsOf(files.next()))))
                strings << unescaped(capturesOf(literal, argument).join(QString()));
        }
    }
    return strings;
}

QStringList stringsOfEntries(const QJsonArray &entries)
{
    QStringList strings;
    for (const auto entry : entries) {
        for (const char *key : {"name", "category", "description", "say", "ask"})
            strings << entry.toObject().value(key).toString();
        strings << stringsOfEntries(entry.toObject().value("pages").toArray());
    }
    return strings;
}

QStringList dataStrings()
{
    QStringList strings;
    for (const QString &name : QStringList{"rules", "library", "presets", "palettes", "lessons", "looks"})
        strings << stringsOfEntries(
            QJsonDocument::fromJson(contentsOf(sourcePath("resources/" + name + ".json"))).array());
    strings.removeAll(QString());
    return strings;
}

void addLanguageRows()
{
    QTest::addColumn<QString>("code");
    for (const auto &[code, name] : Language::available()) {
        if (code != "en")
            QTest::newRow(qPrintable(code)) << code;
    }
}

} // namespace

class TestTranslations : public QObject
{
    Q_OBJECT

private slots:
    void finishesEveryMessage_data() { addLanguageRows(); }

    void finishesEveryMessage()
    {
        QFETCH(const QString, code);
        const QList<Message> messages = catalogOf(code);
        QVERIFY(!messages.isEmpty());
        for (const Message &message : messages) {
            QVERIFY2(message.finished && !message.translation.trimmed().isEmpty(),
                     qPrintable(message.source));
            QVERIFY2(placeholdersOf(message.translation) == placeholdersOf(message.source),
                     qPrintable(message.source));
        }
    }

    void holdsEveryString_data() { addLanguageRows(); }

    void holdsEveryString()
    {
        QFETCH(const QString, code);
        QHash<QString, QSet<QString>> known;
        for (const Message &message : catalogOf(code))
            known[message.context] << message.source;
        const QMap<QString, QStringList> wanted{{"rainbow::Tr", codeStrings()}, {"data", dataStrings()}};
        for (const auto &[context, strings] : wanted.asKeyValueRange()) {
            QVERIFY(!strings.isEmpty());
            for (const QString &text : strings)
                QVERIFY2(known[context].contains(text), qPrintable("run ./dev translate for: " + text));
        }
    }

    void embedsEveryCatalog_data() { addLanguageRows(); }

    void embedsEveryCatalog()
    {
        QFETCH(const QString, code);
        const Language language(code);
        for (const Message &message : catalogOf(code)) {
            QCOMPARE(
                QCoreApplication::translate(qUtf8Printable(message.context), qUtf8Printable(message.source)),
                message.translation);
        }
    }

    void speaksGermanWhileTheLanguageLives()
    {
        {
            const Language language("de");
            const Result<Rule> rule = Rule::parse("B9/S");
            QVERIFY(!rule);
            QVERIFY2(rule.error().message.contains("höchstens 8 Nachbarn"), qPrintable(rule.error().message));
            QCOMPARE(Tr::data("Glider"), "Gleiter");
            QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Abbrechen");
        }
        QCOMPARE(Tr::data("Glider"), "Glider");
    }
};

RAINBOW_TEST(TestTranslations, QApplication)
#include "tst_translations.moc"
