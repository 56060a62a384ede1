#include "core/editing/Edits.h"
#include "core/formats/Formats.h"
#include "tests/ui/support/Session.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>

using namespace rainbow;
using namespace rainbow::test;

namespace {

/// Opens, edits, saves, closes and switches at random, never waits, and keeps its own account of which file
/// may change. Every version of every world bears a serial number as its author, so a file says who wrote it.
class Clerk
{
public:
    Clerk(Session &session, int seed) : m_session(session), m_dice(seed)
    {
        QObject::connect(&session.tabs, &Tabs::added, &m_context, [this](Document &document) {
            m_open[&document] = {++m_documents, document.origin().path, document.notes().author};
            // A duplicate would otherwise write under its original's serial number.
            if (document.origin().path.isEmpty() && !document.notes().author.isEmpty())
                stamp(document);
        });
        QObject::connect(&session.tabs, &Tabs::changed, &m_context, [this] { auditClosedTabs(); });
        for (int i = 0; i < 4; ++i)
            writeFromOutside();
        session.action("close-tab").trigger();
    }

    QStringList faults;
    int quietSaves = 0;
    int agreedSaves = 0;

    void act()
    {
        if (auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget()))
            answer(*dialog);
        else
            command();
        QTest::qWait(m_dice.oneOf({0, 0, 1, 5, 20}));
    }

    void auditFiles()
    {
        for (const QString &path : m_disk.keys()) {
            if (!QFile::exists(path))
                faults << path + " is gone";
        }
        for (const QFileInfo &info : QDir(m_folder.path()).entryInfoList({"*.rle", "*.mc", "*.cells"})) {
            const QByteArray bytes = contentsOf(info.filePath());
            if (bytes != m_disk.value(info.filePath()))
                auditChange(info.filePath(), bytes);
        }
    }

private:
    struct Account {
        int number = 0;
        QString path;   ///< That it was read from,
        QString serial; ///< and the version that was there.
    };

    static QString serialIn(const QByteArray &bytes) { return must(readPattern(bytes)).notes.author; }

    QString anyPath()
    {
        return m_folder.filePath(m_dice.oneOf({"a.rle", "b.rle", "c.mc", "d.cells", "e.rle"}));
    }

    void auditChange(const QString &path, const QByteArray &bytes)
    {
        const QByteArray before = std::exchange(m_disk[path], bytes);
        const Account writer = m_writers.value(serialIn(bytes));
        if (before.isEmpty())
            return;
        const QString replaced = serialIn(before);
        const bool isItsOwnAndUnchanged = m_writers.value(replaced).number == writer.number ||
                                          (writer.path == path && writer.serial == replaced);
        // Every edit here adds a colour, which plaintext cannot hold.
        const bool losesNothing = !before.contains("speed") && !path.endsWith(".cells");
        if (writer.number && isItsOwnAndUnchanged && losesNothing)
            ++quietSaves;
        else if (m_consents[QFileInfo(path).fileName()]-- > 0)
            ++agreedSaves;
        else
            faults
                << QString("%1: version %2 was replaced unasked by %3").arg(path, replaced, serialIn(bytes));
    }

    void auditClosedTabs()
    {
        for (Document *document : m_open.keys()) {
            if (m_session.tabs.all().contains(document))
                continue;
            if ((document->isModified() || document->hasEditsUnderWay()) && m_discards-- <= 0)
                faults << "unsaved work was closed unasked: " + document->notes().author;
            m_open.remove(document);
        }
    }

    void writeFromOutside()
    {
        const QString path = anyPath();
        const QByteArray author = QByteArray::number(++m_serials);
        QByteArray text =
            "#O " + author + (m_dice.chance(30) ? "\nx = 3, y = 1, speed = 3\n3o!" : "\nx = 3, y = 1\n3o!");
        if (m_dice.chance(30))
            text = must(writePattern(Format::Rle, {m_slow, {{}, author, {}}}));
        auditFiles();
        if (attempt([&] { writeWholeFile({path, fingerprintOf(m_disk.value(path))}, text); }))
            m_disk[path] = text;
    }

    void stamp(Document &document)
    {
        const QString serial = QString::number(++m_serials);
        m_writers[serial] = m_open.value(&document);
        document.setNotes({{}, serial, {}});
    }

    void edit()
    {
        Document &document = m_session.document();
        stamp(document);
        document.edit(edits::paste(recolored(cellsOf("2o$2o!"), red), {m_dice.between(-9, 9), 0}));
    }

    void command()
    {
        switch (m_dice.between(0, 13)) {
        case 0:
            writeFromOutside();
            break;
        case 1:
        case 2:
            if (const QString path = anyPath(); QFile::exists(path))
                m_session.workspace.opener.openPath(path);
            break;
        case 3:
            m_session.window.features().soups.startPreset(m_dice.between(0, 2));
            break;
        case 4:
            m_session.action(m_dice.oneOf({"new", "duplicate-tab", "identify", "step"})).trigger();
            break;
        case 5:
        case 6:
            m_session.action(m_dice.oneOf({"next-tab", "previous-tab"})).trigger();
            break;
        case 7:
        case 8:
            m_session.action("close-tab").trigger();
            break;
        case 9:
            edit();
            break;
        default:
            edit();
            m_session.action(m_dice.chance(80) ? "save" : "save-as").trigger();
        }
    }

    void answer(QDialog &dialog)
    {
        if (auto *files = qobject_cast<QFileDialog *>(&dialog)) {
            const QString path = anyPath();
            emit files->filesSelected({m_dice.chance(50) ? path : withoutExtension(path)});
            files->reject();
            return;
        }
        const auto &box = static_cast<QMessageBox &>(dialog);
        const QList<QAbstractButton *> buttons = box.buttons();
        QAbstractButton *button = buttons[m_dice.between(0, static_cast<int>(buttons.size()) - 1)];
        if (button->text() == "Replace" || button->text() == "Save Anyway")
            ++m_consents[box.text().section("“", 1).section("”", 0, 0)];
        if (button->text() == "Discard")
            ++m_discards;
        button->click();
    }

    Session &m_session;
    Dice m_dice;
    const QTemporaryDir m_folder;
    const World m_slow{Soup{Rect::centered(500, 500)}.cells(), Rule()};
    QMap<QString, QByteArray> m_disk;
    QMap<Document *, Account> m_open;
    QMap<QString, Account> m_writers; ///< By serial.
    QMap<QString, int> m_consents;    ///< By file name.
    int m_discards = 0;
    int m_documents = 0;
    int m_serials = 0;
    QObject m_context;
};

} // namespace

class TestNoLoss : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_home.clear(); }

    /// RAINBOW_ACTIONS makes it longer.
    void noFileChangesExceptByTheRule()
    {
        constexpr int actionsPerWindow = 300;
        int quietSaves = 0;
        int agreedSaves = 0;
        for (int seed = 0;
             seed < std::max(4, qEnvironmentVariableIntValue("RAINBOW_ACTIONS") / actionsPerWindow); ++seed) {
            Session s;
            Clerk clerk(s, seed);
            for (int action = 0; action < actionsPerWindow; ++action) {
                clerk.act();
                clerk.auditFiles();
                QVERIFY2(clerk.faults.isEmpty(),
                         qPrintable(QString("seed %1, action %2: ").arg(seed).arg(action) +
                                    clerk.faults.join('\n')));
            }
            quietSaves += clerk.quietSaves;
            agreedSaves += clerk.agreedSaves;
        }
        qInfo("%d files were replaced quietly, and %d by agreement", quietSaves, agreedSaves);
        QVERIFY(quietSaves > 0 && agreedSaves > 0);
    }

private:
    Home m_home;
};

QTEST_MAIN(TestNoLoss)
#include "tst_no_loss.moc"
