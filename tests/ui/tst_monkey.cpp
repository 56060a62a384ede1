#include "core/formats/Formats.h"
#include "tests/ui/support/Session.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFile>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>

using namespace rainbow;
using namespace rainbow::test;

namespace {

constexpr int actionsPerWindow = 200;

/// RAINBOW_ACTIONS makes a run longer.
void addSeeds()
{
    QTest::addColumn<int>("seed");
    for (int seed = 0; seed < std::max(3, qEnvironmentVariableIntValue("RAINBOW_ACTIONS") / actionsPerWindow);
         ++seed)
        QTest::addRow("%d", seed) << seed;
}

World smallSoup()
{
    return {Soup{Rect::centered(50, 40), 0.35}.cells(), Rule()};
}

/// Uses a window at random, and never waits for it.
class Monkey
{
public:
    Monkey(Session &session, int seed) : m_session(session), m_dice(seed) {}

    const QTemporaryDir folder;

    /// Only what Undo can take back.
    void edit()
    {
        switch (m_dice.between(0, 9)) {
        case 0:
            trigger(m_dice.oneOf({"pencil", "eraser", "line", "rectangle", "ellipse", "recolor", "picker",
                                  "fill", "select", "select", "select"}));
            [[fallthrough]];
        case 1:
            for (const auto type : {QEvent::MouseButtonPress, QEvent::MouseMove, QEvent::MouseButtonRelease})
                m_session.mouse(type, somewhere());
            break;
        case 2: {
            auto &field = m_session.find<QLineEdit>("ruleText");
            field.setFocus();
            field.selectAll();
            field.insert(m_dice.rule(static_cast<Dice::Family>(m_dice.between(0, Dice::familyCount - 1))));
            QTest::keyClick(&field, Qt::Key_Return);
            break;
        }
        case 3:
            choose(
                m_session.find<QComboBox>(m_dice.oneOf({"inheritance", "engine", "gridShape", "palettes"})));
            break;
        case 4:
        case 5:
            trigger(m_dice.oneOf({"invert", "tile", "advance-selection", "advance-selection", "phase-back",
                                  "advance-outside", "pan-Left", "pan-Down", "put-down", "paste-mode",
                                  "paste", "start-here", "next-state", "to-history", "to-plain"}));
            break;
        default:
            trigger(
                m_dice.oneOf({"run",          "step",      "step",          "step-back",   "reset",
                              "undo",         "undo",      "redo",          "randomize",   "clear",
                              "repaint",      "cut",       "copy",          "paste",       "deselect",
                              "rotate-right", "flip-down", "clear-outside", "random-fill", "copy-image"}));
        }
        QTest::qWait(m_dice.between(0, 4));
    }

    /// Any command, control or dialog.
    void doAnything()
    {
        const int kind = m_dice.between(0, 10);
        if (auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget()))
            answer(*dialog);
        else if (kind < 3)
            edit();
        else if (kind < 6)
            triggerAny();
        else if (kind < 8)
            fiddleWith(m_session.window);
        else if (kind < 9)
            trigger(m_dice.oneOf({"open", "save-as", "save", "export-picture", "export-animation", "new",
                                  "duplicate-tab", "next-tab", "next-tab", "previous-tab", "close-tab"}));
        else if (kind < 10)
            trigger(m_dice.oneOf(
                {"lesson-2", "lesson-5", "next-page", "next-page", "next-page", "previous-page"}));
        else
            m_session.document().worker().run();
        QTest::qWait(m_dice.between(0, 8));
    }

private:
    template <class Item>
    Item *anyOf(const QList<Item *> &items)
    {
        return items.isEmpty() ? nullptr : items[m_dice.between(0, static_cast<int>(items.size()) - 1)];
    }
    Point somewhere()
    {
        return m_session.canvas.cellAt(QPointF(m_dice.between(200, 700), m_dice.between(100, 450)));
    }
    void trigger(const char *id) const { m_session.action(id).trigger(); }
    void choose(QComboBox &box)
    {
        box.setCurrentIndex(m_dice.between(0, std::max(box.count() - 1, 0)));
        if (box.currentIndex() >= 0)
            emit box.activated(box.currentIndex());
    }

    void triggerAny()
    {
        QAction *action = anyOf(m_session.window.workspace().actions.all());
        if (QMenu *menu = action->menu()) {
            emit menu->aboutToShow();
            action = anyOf(menu->actions());
        }
        if (action &&
            !QStringList{"quit", "new-window", "move-tab", "scripts-folder"}.contains(action->objectName()))
            action->trigger();
    }

    void fiddleWith(QWidget &parent)
    {
        if (auto *dock = anyOf(parent.findChildren<QDockWidget *>())) {
            dock->show();
            dock->raise();
        }
        QList<QWidget *> controls = parent.findChildren<QWidget *>();
        controls.removeIf([](QWidget *widget) {
            return !widget->isVisible() || !widget->isEnabled() || widget->focusPolicy() == Qt::NoFocus;
        });
        QWidget *control = anyOf(controls);
        if (auto *box = qobject_cast<QComboBox *>(control)) {
            choose(*box);
        } else if (auto *spin = qobject_cast<QSpinBox *>(control)) {
            spin->setValue(m_dice.between(0, 100));
        } else if (auto *slider = qobject_cast<QSlider *>(control)) {
            slider->setSliderPosition(slider->maximum() / 16 * m_dice.between(0, 16));
        } else if (auto *view = qobject_cast<QAbstractItemView *>(control)) {
            const QPoint at(m_dice.between(1, 250), m_dice.between(1, 250));
            QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, at);
            if (m_dice.chance(50))
                QTest::mouseDClick(view->viewport(), Qt::LeftButton, {}, at);
        } else if (auto *button = qobject_cast<QAbstractButton *>(control);
                   button && !button->findChild<QMenu *>()) {
            button->click();
        }
    }

    void answer(QDialog &dialog)
    {
        if (auto *files = qobject_cast<QFileDialog *>(&dialog)) {
            answerWithFile(*files);
        } else if (m_dice.chance(40)) {
            fiddleWith(dialog);
        } else if (const auto *box = dialog.findChild<QDialogButtonBox *>()) {
            anyOf(box->buttons())->click();
            m_session.window.activateWindow();
        }
    }

    void answerWithFile(QFileDialog &dialog)
    {
        const QString suffix = dialog.selectedNameFilter().section("*.", 1, 1).section(' ', 0, 0).remove(')');
        QString path = folder.filePath(QString::number(++m_files) + '.' + suffix);
        if (suffix == "rle")
            path = path.chopped(3) + m_dice.oneOf({"rle", "mc", "cells", "csv", "lif", "rle.gz"});
        if (dialog.acceptMode() == QFileDialog::AcceptOpen) {
            // A copy, since Save writes to the file that is open.
            const QFileInfoList found =
                QDir(m_dice.chance(50) ? folder.path() : dataPath("cases")).entryInfoList(QDir::Files);
            const QFileInfo source = found.value(m_dice.between(0, static_cast<int>(found.size())));
            path = folder.filePath(QString("copy-%1.%2").arg(m_files).arg(source.suffix()));
            if (!source.exists() || !QFile::copy(source.filePath(), path))
                path.clear();
        }
        dialog.reject();
        if (!path.isEmpty())
            emit dialog.filesSelected({path});
        m_session.window.activateWindow();
    }

    Session &m_session;
    Dice m_dice;
    int m_files = 0;
};

} // namespace

class TestMonkey : public QObject
{
    Q_OBJECT

private slots:
    void randomEditsAllUndo_data() { addSeeds(); }
    void randomEditsAllUndo()
    {
        QFETCH(int, seed);
        const World start = smallSoup();
        Session s(start);
        Monkey monkey(s, seed);
        Document &first = s.document();
        s.trigger("duplicate-tab");
        QSet<QString> rules;
        for (int action = 0; action < actionsPerWindow; ++action) {
            // However slow the machine, the worker is never far behind.
            if (action % 25 == 0) {
                QTRY_VERIFY_WITH_TIMEOUT(s.document().worker().isIdle(), 600'000);
                s.action("next-tab").trigger();
            }
            monkey.edit();
            rules << first.status().rule.law().text;
        }
        QVERIFY(rules.size() > 1);
        s.tabs.setCurrent(first);
        s.settle();
        s.trigger("put-down");
        s.document().worker().pause();
        const World last = s.world();
        const int steps = s.document().undoStack().index();
        for (int i = 0; i < steps; ++i)
            s.document().undo();
        COMPARE_CELLS(s.cells(), start.cells);
        QVERIFY(s.world() == start && !s.document().isModified());
        for (int i = 0; i < steps; ++i)
            s.document().redo();
        QVERIFY(s.world() == last);
    }

    void theWindowSurvivesAnything_data() { addSeeds(); }
    void theWindowSurvivesAnything()
    {
        QFETCH(int, seed);
        Session s(smallSoup(), {2, 64 << 20});
        Monkey monkey(s, seed);
        for (int action = 0; action < actionsPerWindow; ++action)
            monkey.doAnything();

        // A script that is left running may open or edit a tab at any time.
        ScriptRunner &runner = s.window.features().runner;
        runner.stop();
        QTRY_VERIFY_WITH_TIMEOUT(!runner.isRunning(), 60'000);
        s.workspace.opener.jobs().abandonAll();
        for (Document *document : s.tabs.all()) {
            document->worker().pause();
            while (const auto job = document->jobs().shown())
                job->task->cancel();
        }
        s.settle();
        for (const QFileInfo &saved : QDir(monkey.folder.path()).entryInfoList({"[0-9]*.rle*", "[0-9]*.mc"}))
            QVERIFY2(readPatternFile(saved.filePath()), qPrintable(saved.fileName()));
        s.tabs.open({smallSoup()}, {});
        s.settle();
        s.document().worker().step(30);
        QVERIFY(s.world() == after(smallSoup(), 30));
        s.document().worker().step(maxGeneration / 2); // The window closes in mid-step.
    }

private:
    Home m_home;
};

RAINBOW_TEST(TestMonkey, QApplication)
#include "tst_monkey.moc"
