#include "ui/shell/MainWindow.h"

#include "ui/shell/Menus.h"
#include "ui/shell/StatusBar.h"
#include "ui/widgets/Icons.h"

#include <QCloseEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QVBoxLayout>

namespace rainbow {

MainWindow::MainWindow()
{
    setCentralWidget(new QWidget);
    auto *layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    auto *tabRow = new QWidget;
    tabRow->setObjectName("tabRow");
    tabRow->setLayout(rowOf({&m_features.tabStrip, &m_features.split}));
    tabRow->layout()->setContentsMargins({});
    layout->addWidget(tabRow);
    layout->addWidget(makeNotices());
    layout->addWidget(&m_features.scriptBanner);
    layout->addWidget(&m_canvases, 1);
    layout->addWidget(&m_features.lessons.bar);
    // Full screen hides the bar, and ancestry its holder, so neither undoes the other.
    auto *timeHolder = new QWidget;
    timeHolder->setLayout(rowOf({&m_features.timeBar}));
    timeHolder->layout()->setContentsMargins({});
    layout->addWidget(timeHolder);
    layout->addWidget(&m_features.ancestry);
    connect(&m_features.ancestry, &AncestryBar::shownChanged, timeHolder, &QWidget::setHidden);
    joinFeatures();
    addMenusAndToolBars(*this, m_features, m_docks, m_finder);
    auto *status = new StatusBar(workspace(), m_features.view);
    setStatusBar(status);
    connect(&m_features.ancestry, &AncestryBar::generationChanged, status, &StatusBar::setPast);
    connect(&m_features.ancestry, &AncestryBar::pictureChanged, status, &StatusBar::setPastPicture);
    m_docks.restoreLayout();

    setWindowIcon(themedIcon("rainbowlife"));
    setAcceptDrops(true);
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
    m_canvases.split().disconnect();
    m_tabs.disconnect();
    m_tabs.current().disconnect();
    qDeleteAll(findChildren<QDialog *>(Qt::FindDirectChildrenOnly));
}

/// Each strip shows itself when it has something to say. In full screen they wait.
QWidget *MainWindow::makeNotices()
{
    auto *notices = new QWidget;
    auto *layout = new QVBoxLayout(notices);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(&m_features.diskWatcher);
    layout->addWidget(&m_features.ruleWatcher);
    layout->addWidget(&m_features.slowColor);
    connect(&m_canvases, &CanvasArea::presentingChanged, notices,
            [this, notices] { notices->setHidden(m_canvases.isPresenting()); });
    return notices;
}

void MainWindow::joinFeatures()
{
    Features &f = m_features;
    connect(&m_actions, &Actions::triggering, &m_canvases, &CanvasArea::dismissRemark);
    connect(&m_finder, &CommandFinder::keysChanged, this, &MainWindow::keysChanged);
    connect(&f.why, &WhyThisColor::ancestorsWanted, &f.ancestry, &AncestryBar::trace);
    connect(&f.ancestry, &AncestryBar::pictureChanged, &f.exports, &ExportActions::setCover);
    connect(&f.ancestry, &AncestryBar::generationChanged, &f.classroom, &ClassroomActions::setPast);
    connect(&f.ancestry, &AncestryBar::shownChanged, &f.why, &WhyThisColor::setCovered);
    connect(&f.lessons, &LessonActions::birthChanged, &f.why, &WhyThisColor::pin);
    connect(&f.lessons, &LessonActions::turning, &f.toolbox, &Toolbox::endLoan);
    connect(&f.lessons, &LessonActions::turning, &f.welcome, &QWidget::hide);
    connect(&f.lessons.bar, &LessonBar::fullScreenWanted, m_docks.fullScreen, &QAction::trigger);
    connect(f.window.welcome, &QAction::triggered, &f.welcome, &Welcome::present);
    connect(&m_tabs.current(), &CurrentDocument::switched, &f.welcome, &QWidget::hide);
    connect(&f.welcome, &Welcome::lessonsWanted, &f.lessons, [&f] { f.lessons.start(0); });
    connect(&f.welcome, &Welcome::whyWanted, f.why.action, &QAction::trigger);
    connect(&f.welcome, &Welcome::presetsWanted, f.soups.presets, &QAction::trigger);
    connect(&f.time, &RunActions::startingEmpty, &f.toolbox, [&f] { f.toolbox.piece().putDown(); });
    connect(&f.solid, &SolidActions::exportWanted, &f.exports,
            [&f](Document &document, const Shot &shot) { f.exports.showDialog(document, shot, false); });
    connect(&f.soups, &SoupActions::lessonWanted, &f.lessons, &LessonActions::start);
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
    Stamper &stamper = m_features.library.stamper;
    for (Canvas *canvas : item ? m_canvases.all() : QList<Canvas *>()) {
        const QPointF place = canvas->mapFrom(this, event.position());
        if (!canvas->isVisible() || !canvas->rect().contains(place.toPoint()))
            continue;
        if (!m_canvases.isCurrent(*canvas))
            stamper.cancelDrag();
        m_canvases.activate(*canvas);
        stamper.dragTo(*item, canvas->cellAt(place));
        return true;
    }
    stamper.cancelDrag();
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
        m_features.library.stamper.drop(event->modifiers() & Qt::ShiftModifier);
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
