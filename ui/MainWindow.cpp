#include "ui/MainWindow.h"

#include "core/editing/Edits.h"
#include "ui/bars/Bars.h"
#include "ui/features/Features.h"
#include "ui/models/LibraryModel.h"
#include "ui/support/Icons.h"
#include "ui/support/Prompts.h"

#include <QCloseEvent>
#include <QMimeData>
#include <QVBoxLayout>

namespace rainbow {

MainWindow::MainWindow(Resources resources) : m_document(resources)
{
    addExportActions(m_workspace);
    addEditActions(m_workspace, m_toolbox);
    addRunActions(m_workspace);
    addSoupActions(m_workspace, m_files);
    addViewActions(m_workspace);

    setCentralWidget(new QWidget);
    auto *layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(&m_canvas, 1);
    layout->addWidget(makeTimeBar(m_workspace));
    m_docks = std::make_unique<Docks>(m_workspace, m_files);
    addMenusAndToolBars(m_workspace, m_toolbox);
    fillStatusBar(m_workspace);
    m_docks->restoreLayout();

    setWindowIcon(themedIcon("rainbowlife"));
    setAcceptDrops(true);
    connect(&m_document, &Document::titleChanged, this, &MainWindow::showTitle);
    connect(&m_document, &Document::statusChanged, this,
            [this] { setWindowModified(m_document.isModified()); });
    showTitle();
    m_canvas.setFocus();
}

MainWindow::~MainWindow()
{
    // The child widgets outlive the members that they listen to.
    m_document.disconnect();
    m_canvas.disconnect();
}

void MainWindow::start(const QString &path)
{
    path.isEmpty() ? startPreset(m_workspace, m_files, 0) : m_files.openPath(path);
    m_recovery.offer();
}

void MainWindow::showTitle()
{
    setWindowTitle(m_document.displayName().simplified().left(120).replace("[*]", "[*][*]") + "[*]");
    setWindowModified(m_document.isModified());
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(m_mayClose);
    if (m_mayClose) {
        m_docks->saveLayout();
        return;
    }
    const auto finish = [this] {
        m_mayClose = true;
        close();
    };
    m_files.confirmDiscard([this, finish] {
        if (m_jobs.isIdle())
            finish();
        else
            ask(this, Tr::tr("A file is still being read or written. Quit anyway?"), {},
                {{Tr::tr("&Quit"), QMessageBox::DestructiveRole, finish},
                 {Tr::tr("Cancel"), QMessageBox::RejectRole}});
    });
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
    const QPointF onCanvas = m_canvas.mapFrom(this, event->position());
    const QUrl url = data->urls().value(0);
    event->setDropAction(Qt::CopyAction);
    event->accept();
    const std::optional<LibraryItem> item = LibraryModel::itemIn(data);
    if (!item) {
        url.isLocalFile() ? m_files.openPath(url.toLocalFile()) : m_files.openText(data->text());
        return;
    }
    if (!m_canvas.rect().contains(onCanvas.toPoint()))
        return;
    m_canvas.setFocus();
    m_jobs.run(
        Tr::tr("Opening…"),
        [item, ink = Palette{{}, {{m_document.drawingColor()}}}](Task *task) {
            return item->open(ink, task);
        },
        [this, cell = m_canvas.cellAt(onCanvas)](const Result<PatternFile> &file) {
            file ? m_document.simulation().edit(
                       edits::paste(file->world.cells, cell - file->world.cells.bounds().center()))
                 : m_document.remark(file.error());
        });
}

} // namespace rainbow
