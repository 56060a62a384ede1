#include "ui/help/Manual.h"

#include "core/base/Tr.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QDesktopServices>
#include <QFile>
#include <QGuiApplication>
#include <QHBoxLayout>
#include <QListWidgetItem>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBlockFormat>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextFrame>
#include <QTextTable>
#include <QTextTableFormat>

namespace rainbow {
namespace {

constexpr std::array pageNames{"window",       "building",   "understanding", "pictures", "rules-and-colour",
                               "many-states",  "more-rules", "searching",     "scripts",  "file-formats",
                               "command-line", "limits",     "own-cell-class"};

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

/// As links to a heading spell it.
QString anchorOf(const QString &heading)
{
    static const QRegularExpression punctuation(R"([^\w -])");
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

QString textOfPage(const QUrl &address)
{
    QFile page(':' + address.path());
    return page.open(QIODevice::ReadOnly) ? QString::fromUtf8(page.readAll()) : QString();
}

/// Qt's Markdown gives headings no anchors.
int heightOfHeading(const QTextDocument &document, const QString &anchor)
{
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == anchor)
            return qRound(document.documentLayout()->blockBoundingRect(block).top());
    }
    return 0;
}

} // namespace

std::vector<Manual::Topic> Manual::topics()
{
    static const QRegularExpression heading("^#{1,3} (.*)$", QRegularExpression::MultilineOption);
    static const QRegularExpression code("```.*?```", QRegularExpression::DotMatchesEverythingOption);
    std::vector<Topic> topics;
    for (const char *name : pageNames) {
        QUrl address(QString("qrc:/manual/%1.md").arg(name));
        const QString text = textOfPage(address).remove(code);
        QString page;
        for (const QRegularExpressionMatch &match : heading.globalMatch(text)) {
            const QString title = match.captured(1).remove('`');
            address.setFragment(page.isEmpty() ? QString() : anchorOf(title));
            topics.push_back({title, page, address});
            page = page.isEmpty() ? title : page;
        }
    }
    return topics;
}

Manual::Manual(QWidget *parent) : QDialog(parent)
{
    setWindowTitle(Tr::tr("Manual"));
    resize(QSize(980, 700).boundedTo(parent->size() - QSize(20, 20)));
    for (const Topic &topic : topics()) {
        if (!topic.page.isEmpty())
            continue;
        auto *item = new QListWidgetItem(topic.title, m_pages);
        item->setData(Qt::UserRole, topic.address);
        item->setSizeHint({0, 2 * fontMetrics().height()});
    }
    m_pages->setObjectName("pages");
    m_pages->setAccessibleName(Tr::tr("Manual"));
    m_pages->setFixedWidth(190);
    m_text->setAccessibleName(Tr::tr("Manual"));
    m_text->setOpenLinks(false);
    m_text->document()->setDocumentMargin(18);
    auto *layout = new QHBoxLayout(this);
    layout->addWidget(m_pages);
    layout->addWidget(m_text, 1);
    connect(m_pages, &QListWidget::currentItemChanged, this,
            [this](const QListWidgetItem *item) { turnTo(item->data(Qt::UserRole).toUrl()); });
    connect(m_text, &QTextBrowser::anchorClicked, this, &Manual::follow);
    m_pages->setCurrentRow(0);
}

void Manual::turnTo(const QUrl &address)
{
    m_page = address.adjusted(QUrl::RemoveFragment);
    m_text->setMarkdown(textOfPage(m_page));
    giveRoom(*m_text->document(), QGuiApplication::palette().mid().color());
    // A long page is laid out only as far as is asked for.
    m_text->document()->documentLayout()->blockBoundingRect(m_text->document()->lastBlock());
    m_text->verticalScrollBar()->setValue(heightOfHeading(*m_text->document(), address.fragment()));
    const QSignalBlocker blocker(m_pages);
    for (int row = 0; row < m_pages->count(); ++row) {
        if (m_pages->item(row)->data(Qt::UserRole).toUrl() == m_page)
            m_pages->setCurrentRow(row);
    }
}

void Manual::follow(const QUrl &link)
{
    if (link.isRelative())
        turnTo(m_page.resolved(link));
    else
        QDesktopServices::openUrl(link);
}

/// Links take their colour as a page is read.
void Manual::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange && !m_page.isEmpty()) {
        const int place = m_text->verticalScrollBar()->value();
        turnTo(m_page);
        m_text->verticalScrollBar()->setValue(place);
    }
    QDialog::changeEvent(event);
}

} // namespace rainbow
