#include "ui/shell/MainWindow.h"

#include "ui/shell/Menus.h"
#include "ui/shell/StatusBar.h"
#include "ui/widgets/Icons.h"

#include <QCloseEvent>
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
    layout->addWidget(&m_canvas, 1);
    layout->addWidget(&m_features.timeBar);
    addMenusAndToolBars(*this, m_features, m_docks);
    setStatusBar(new StatusBar(workspace()));
    m_docks.restoreLayout();

    setWindowIcon(themedIcon("rainbowlife"));
    setAcceptDrops(true);
    connect(&m_tabs.current(), &CurrentDocument::titleChanged, this, &MainWindow::showTitle);
    showTitle();
    m_canvas.setFocus();
}

MainWindow::~MainWindow()
{
    // Child widgets outlive the members that they work with, and must not be stirred as those go.
    m_canvas.setFocus();
    m_canvas.disconnect();
    m_tabs.current().disconnect();
    qDeleteAll(findChildren<QDialog *>(Qt::FindDirectChildrenOnly));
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

void MainWindow::dropEvent(QDropEvent *event)
{
    const QMimeData *data = event->mimeData();
    event->setDropAction(Qt::CopyAction);
    event->accept();

    if (const std::optional<LibraryItem> item = LibraryModel::itemIn(data)) {
        const QPointF onCanvas = m_canvas.mapFrom(this, event->position());
        if (m_canvas.rect().contains(onCanvas.toPoint())) {
            m_canvas.setFocus();
            m_features.library.stamp(*item, m_canvas.cellAt(onCanvas));
        }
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
