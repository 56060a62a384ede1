#include "ui/shell/MainWindow.h"

#include "ui/shell/Menus.h"
#include "ui/shell/StatusBar.h"
#include "ui/widgets/Icons.h"

#include <QCloseEvent>
#include <QLineEdit>
#include <QMimeData>

namespace rainbow {

MainWindow::MainWindow()
{
    setCentralWidget(new QWidget);
    auto *layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(&m_features.tabStrip);
    layout->addWidget(&m_features.diskWatcher);
    layout->addWidget(&m_features.ruleWatcher);
    layout->addWidget(&m_features.slowColor);
    layout->addWidget(&m_features.scriptBanner);
    layout->addWidget(&m_canvases, 1);
    // Full screen hides the bar, and ancestry its holder, so neither undoes the other.
    auto *timeHolder = new QWidget;
    timeHolder->setLayout(rowOf({&m_features.timeBar}));
    timeHolder->layout()->setContentsMargins({});
    layout->addWidget(timeHolder);
    layout->addWidget(&m_features.ancestry);
    connect(&m_features.ancestry, &AncestryBar::shownChanged, timeHolder, &QWidget::setHidden);
    joinFeatures();
    addMenusAndToolBars(*this, m_features, m_docks);
    setStatusBar(new StatusBar(workspace()));
    m_docks.restoreLayout();

    setWindowIcon(themedIcon("rainbowlife"));
    setAcceptDrops(true);
    for (QWidget *field : findChildren<QWidget *>()) {
        if (qobject_cast<QLineEdit *>(field) || qobject_cast<QAbstractSpinBox *>(field))
            field->installEventFilter(this);
    }
    connect(&m_tabs.current(), &CurrentDocument::titleChanged, this, &MainWindow::showTitle);
    showTitle();
    workspace().canvas().setFocus();
}

MainWindow::~MainWindow()
{
    m_features.toolbox.endLoan(); // While the feature that lent its tool is still there.
    // Child widgets outlive the members that they work with, and must not be stirred as those go.
    workspace().canvas().setFocus();
    m_canvases.disconnect();
    m_tabs.current().disconnect();
    qDeleteAll(findChildren<QDialog *>(Qt::FindDirectChildrenOnly));
}

void MainWindow::joinFeatures()
{
    Features &f = m_features;
    connect(&f.why, &WhyThisColor::ancestorsWanted, &f.ancestry, &AncestryBar::trace);
    connect(&f.ancestry, &AncestryBar::pictureChanged, &f.exports, &ExportActions::setCover);
    connect(&f.ancestry, &AncestryBar::shownChanged, &f.classroom, &ClassroomActions::setPastShown);
    connect(&f.soups, &SoupActions::lessonOpening, &f.classroom, &ClassroomActions::prepareLesson);
    connect(f.window.welcome, &QAction::triggered, &f.welcome, &Welcome::present);
    connect(&m_tabs.current(), &CurrentDocument::switched, &f.welcome, &QWidget::hide);
    connect(&f.welcome, &Welcome::lessonWanted, &f.soups, &SoupActions::startLesson);
    connect(&f.welcome, &Welcome::whyWanted, f.why.action, &QAction::trigger);
    connect(&f.welcome, &Welcome::presetsWanted, f.soups.presets, &QAction::trigger);
}

/// A text field would keep Ctrl+E, Ctrl+D and the like for moves that hardly anyone knows.
bool MainWindow::eventFilter(QObject *, QEvent *event)
{
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    const auto *press = static_cast<QKeyEvent *>(event);
    const bool isForText =
        std::ranges::any_of(std::array{QKeySequence::Copy, QKeySequence::Cut, QKeySequence::Paste,
                                       QKeySequence::Undo, QKeySequence::Redo, QKeySequence::SelectAll},
                            [press](QKeySequence::StandardKey key) { return press->matches(key); });
    return !isForText && std::ranges::any_of(actions(), [press](const QAction *action) {
        return action->shortcuts().contains(QKeySequence(press->keyCombination()));
    });
}

void MainWindow::showTitle()
{
    const Document &document = *m_tabs.current();
    setWindowTitle(document.displayName().simplified().left(120).replace("[*]", "[*][*]") + "[*]");
    setWindowModified(document.isModified());
}

void MainWindow::closeForGood()
{
    m_docks.saveLayout();
    m_opener.jobs().abandonAll();
    hide();
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->ignore();
    emit closeWanted();
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    const QMimeData *data = event->mimeData();
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(data->hasUrls() || data->hasText() || data->hasFormat(LibraryModel::mimeType));
}

bool MainWindow::dragFromLibrary(const QDropEvent &event)
{
    const std::optional<LibraryItem> item = LibraryModel::itemIn(event.mimeData());
    const QPointF onCanvas = workspace().canvas().mapFrom(this, event.position());
    if (item && workspace().canvas().rect().contains(onCanvas.toPoint()))
        m_features.library.stamper.dragTo(*item, workspace().canvas().cellAt(onCanvas));
    else
        m_features.library.stamper.endDrag(false);
    return item.has_value();
}

void MainWindow::dragMoveEvent(QDragMoveEvent *event)
{
    dragFromLibrary(*event);
}

void MainWindow::dropEvent(QDropEvent *event)
{
    const QMimeData *data = event->mimeData();
    event->setDropAction(Qt::CopyAction);
    event->accept();

    if (dragFromLibrary(*event)) {
        m_features.library.stamper.endDrag(true);
        return;
    }
    QList<QUrl> files = data->urls();
    files.removeIf([](const QUrl &url) { return !url.isLocalFile(); });
    for (const QUrl &url : files)
        m_opener.openPath(url.toLocalFile());
    if (files.isEmpty())
        m_opener.openText(data->text());
}

} // namespace rainbow
