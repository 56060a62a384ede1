#include "ui/help/Manual.h"

#include "core/base/Tr.h"

#include <QBoxLayout>
#include <QFile>
#include <QTextTable>

namespace rainbow {
namespace {

constexpr std::array pageNames{"window",           "building",     "understanding", "pictures",
                               "rules-and-colour", "many-states",  "searching",     "scripts",
                               "file-formats",     "command-line", "limits",        "own-cell-class"};

/// Qt's Markdown leaves tables cramped and headings crowded.
void giveRoom(QTextDocument &document, const QColor &line)
{
    for (QTextFrame *frame : document.rootFrame()->childFrames()) {
        if (auto *table = qobject_cast<QTextTable *>(frame)) {
            QTextTableFormat format = table->format();
            format.setCellPadding(5);
            format.setBorderCollapse(true);
            format.setBorder(1);
            format.setBorderBrush(line);
            table->setFormat(format);
        }
    }
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 0) {
            format.setTopMargin(18);
            format.setBottomMargin(6);
            QTextCursor(block).setBlockFormat(format);
        }
    }
}

} // namespace

Manual::Manual(QWidget *parent) : QDialog(parent)
{
    setWindowTitle(Tr::tr("Manual"));
    resize(980, 700);
    for (const char *name : pageNames) {
        QFile page(QString(":/manual/%1.md").arg(name));
        auto *item = new QListWidgetItem(
            page.open(QIODevice::ReadOnly) ? QString::fromUtf8(page.readLine()).mid(2).trimmed() : name,
            m_pages);
        item->setData(Qt::UserRole, QUrl("qrc" + page.fileName()));
        item->setSizeHint({0, 2 * fontMetrics().height()});
    }
    m_pages->setObjectName("pages");
    m_pages->setAccessibleName(Tr::tr("Manual"));
    m_pages->setFixedWidth(190);
    m_text->document()->setDocumentMargin(18);
    auto *layout = new QHBoxLayout(this);
    layout->addWidget(m_pages);
    layout->addWidget(m_text, 1);
    connect(m_pages, &QListWidget::currentRowChanged, this, &Manual::openChosen);
    connect(m_text, &QTextBrowser::sourceChanged, this, &Manual::followPage);
    m_pages->setCurrentRow(0);
}

void Manual::openChosen()
{
    m_text->setSource(m_pages->currentItem()->data(Qt::UserRole).toUrl());
}

void Manual::followPage(const QUrl &page)
{
    giveRoom(*m_text->document(), palette().mid().color());
    const QSignalBlocker blocker(m_pages);
    for (int row = 0; row < m_pages->count(); ++row) {
        if (m_pages->item(row)->data(Qt::UserRole).toUrl().fileName() == page.fileName())
            m_pages->setCurrentRow(row);
    }
}

} // namespace rainbow
