#include "core/editing/Edits.h"
#include "core/formats/Formats.h"
#include "tests/ui/support/Session.h"

#include <QApplication>
#include <QClipboard>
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

/// Edits, runs, saves, closes, scripts, quits and kills at random, and keeps its own account of each
/// document's start and last edit. It gets them back only as a user could. A document is known by the first
/// of its badges, which are blocks in a row far from all else.
class WorkOracle
{
public:
    explicit WorkOracle(int seed) : m_dice(seed) { openFile(); }

    QStringList faults;
    int restarts = 0;
    int audits = 0;

    void act()
    {
        using Act = void (WorkOracle::*)();
        const Act create =
            m_dice.oneOf<Act>({&WorkOracle::drawNew, &WorkOracle::openFile, &WorkOracle::openClipboard,
                               &WorkOracle::openSelection, &WorkOracle::scriptNew});
        const Act end = m_dice.chance(50) ? &WorkOracle::endProgram : &WorkOracle::removeFile;
        const Act any = m_dice.oneOf<Act>({create, create, &WorkOracle::edit, &WorkOracle::edit,
                                           &WorkOracle::scriptEdit, &WorkOracle::run, &WorkOracle::run,
                                           &WorkOracle::run, &WorkOracle::run, &WorkOracle::save,
                                           &WorkOracle::save, &WorkOracle::close, &WorkOracle::nextTab, end});
        std::invoke(m_accounts.contains(currentBadge()) ? any : &WorkOracle::drawNew, this);
    }

    void auditAll()
    {
        for (const int badge : m_accounts.keys())
            audit(badge);
    }

private:
    struct Account {
        World start;
        World lastEdit;
        QString path{}; ///< Where it was saved, once its tab is closed.
    };

    static Point placeOf(int badge) { return {5 * badge, 100'000}; }

    int currentBadge()
    {
        const Pattern cells = m_session->cells();
        for (int badge = 1; badge <= m_badges; ++badge) {
            if (cells.at(placeOf(badge)))
                return badge;
        }
        return 0;
    }

    QByteArray newPatternText()
    {
        const Pattern cells = overlaid(cellsOf(rPentomino), cellsOf("2o$2o!", placeOf(++m_badges)));
        return must(writePattern(Format::Rle, {{cells, Rule()}}));
    }

    void noteNew() { m_accounts[currentBadge()] = {m_session->world(), m_session->world()}; }

    void noteEdit()
    {
        Account &account = m_accounts[currentBadge()];
        account.lastEdit = m_session->world();
        if (account.lastEdit.generation == account.start.generation)
            account.start = account.lastEdit;
    }

    void addBadge()
    {
        m_session->document().edit(edits::paste(recolored(cellsOf("2o$2o!"), red), placeOf(++m_badges)));
    }

    void runLua(const QString &prefix)
    {
        ScriptRunner &runner = m_session->window.features().runner;
        const Point place = placeOf(++m_badges);
        runner.runLine(prefix +
                       QString(" g.putcells({0,0, 1,0, 0,1, 1,1}, %1, %2)").arg(place.x).arg(place.y));
        must(QTest::qWaitFor([&] { return !runner.isRunning(); }, 60'000) ? Result<>() : failure("script"));
    }

    void drawNew()
    {
        m_session->trigger("new");
        m_session->document().edit(edits::paste(recolored(cellsOf(acorn), blue), {}));
        addBadge();
        noteNew();
    }

    void openFile()
    {
        const QByteArray text = newPatternText();
        const QString path = m_folder.filePath(QString("opened%1.rle").arg(m_badges));
        writeWholeFile(path, text);
        m_session->open(path);
        noteNew();
    }

    void openClipboard()
    {
        QGuiApplication::clipboard()->setText(newPatternText());
        m_session->trigger("open-clipboard");
        noteNew();
    }

    void openSelection()
    {
        edit();
        m_session->document().setSelection({placeOf(m_badges).x, placeOf(m_badges).y, 2, 2});
        m_session->trigger("open-selection");
        noteNew();
    }

    void scriptNew()
    {
        runLua("g.addlayer()");
        noteNew();
    }

    void edit()
    {
        addBadge();
        noteEdit();
    }

    void scriptEdit()
    {
        runLua({});
        noteEdit();
    }

    void run() { m_session->trigger(m_dice.oneOf({"step", "big-step", "big-step", "step-back", "reset"})); }
    void nextTab() { m_session->trigger("next-tab"); }

    void acceptEverything()
    {
        for (m_session->acceptDefaults(); m_session->isAsking(); m_session->acceptDefaults()) {
            const QString name =
                QString("saved%1.%2").arg(++m_saves).arg(m_dice.oneOf({"rle", "mc", "rle.gz"}));
            m_lastPath = m_folder.filePath(name);
            emit m_session->find<QFileDialog>().filesSelected({m_lastPath});
            m_session->dialog().reject();
            m_session->settle();
        }
    }

    void save()
    {
        m_session->trigger("save");
        acceptEverything();
    }

    void close()
    {
        const int badge = currentBadge();
        m_lastPath = m_session->document().origin().path;
        m_session->trigger("close-tab");
        if (m_session->isAsking() && m_dice.chance(30)) {
            m_session->answer("Discard");
            m_accounts.remove(badge);
            return;
        }
        acceptEverything();
        m_accounts[badge].path = m_lastPath;
    }

    /// That of a tab which is then hidden, so that the window has no reason to look.
    void removeFile()
    {
        const QString path = m_session->document().origin().path;
        nextTab();
        if (!path.isEmpty())
            QFile::remove(path);
    }

    void endProgram()
    {
        restart(m_session, m_dice.oneOf({Ending::Quit, Ending::Quit, Ending::Signal, Ending::Kill}));
        ++restarts;
    }

    bool bringForward(int badge)
    {
        for (qsizetype left = m_session->tabs.all().size(); left > 0; --left) {
            if (currentBadge() == badge)
                return true;
            nextTab();
        }
        if (QFile::exists(m_accounts[badge].path))
            m_session->open(m_accounts[badge].path);
        return currentBadge() == badge;
    }

    void audit(int badge)
    {
        ++audits;
        if (!bringForward(badge)) {
            faults << QString("document %1 is in no tab and no file").arg(badge);
            return;
        }
        m_session->trigger("reset");
        if (m_session->world() != m_accounts[badge].start)
            faults << QString("document %1 has lost its start").arg(badge);
        m_session->trigger("last-edit");
        if (m_session->world() != m_accounts[badge].lastEdit)
            faults << QString("document %1 has lost its last edit").arg(badge);
    }

    Dice m_dice;
    const QTemporaryDir m_folder;
    std::unique_ptr<Session> m_session = std::make_unique<Session>(std::nullopt);
    QMap<int, Account> m_accounts; ///< By badge.
    QString m_lastPath;
    int m_badges = 0;
    int m_saves = 0;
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

    void theStartAndTheLastEditCanAlwaysBeHadAgain()
    {
        constexpr int actionsPerUser = 100;
        const int users = qEnvironmentVariableIntValue("RAINBOW_ACTIONS") / actionsPerUser;
        int restarts = 0;
        int audits = 0;
        for (int seed = 0; seed < std::max(isBrief() ? 1 : 4, users); ++seed) {
            m_home.clear();
            WorkOracle oracle(seed);
            for (int action = 0; action < actionsPerUser; ++action)
                oracle.act();
            oracle.auditAll();
            QVERIFY2(oracle.faults.isEmpty(),
                     qPrintable(QString("seed %1: ").arg(seed) + oracle.faults.join('\n')));
            restarts += oracle.restarts;
            audits += oracle.audits;
        }
        qInfo("%d documents were had again, across %d restarts", audits, restarts);
        QVERIFY(audits > 0 && restarts > 0);
    }

private:
    Home m_home;
};

RAINBOW_TEST(TestNoLoss, QApplication)
#include "tst_no_loss.moc"
