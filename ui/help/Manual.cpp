#include "ui/help/Manual.h"

#include "core/base/Tr.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QDesktopServices>
#include <QGuiApplication>
#include <QHBoxLayout>
#include <QListWidgetItem>
#include <QScrollBar>
#include <QShortcut>
#include <QTextBlock>
#include <QTextBlockFormat>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextFrame>
#include <QTextTable>
#include <QTextTableFormat>

namespace rainbow {
namespace {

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

/// A window of its own, so that the one it describes can come in front of it.
Manual::Manual(QWidget *parent) : QDialog(parent, Qt::Window)
{
    setWindowTitle(Tr::tr("Manual"));
    resize(QSize(1060, 760).boundedTo(parent->size() - QSize(20, 20)));
    m_search->setObjectName("searchManual");
    m_search->setPlaceholderText(Tr::tr("Search"));
    m_search->setAccessibleName(Tr::tr("Search"));
    m_search->setClearButtonEnabled(true);
    m_pages->setObjectName("pages");
    m_pages->setAccessibleName(Tr::tr("Manual"));
    m_pages->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_text->setAccessibleName(Tr::tr("Manual"));
    m_text->setOpenLinks(false);
    m_text->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    m_text->document()->setDocumentMargin(18);
    auto *side = new QVBoxLayout;
    for (QWidget *widget : std::initializer_list<QWidget *>{m_search, m_pages}) {
        widget->setFixedWidth(230);
        side->addWidget(widget);
    }
    auto *layout = new QHBoxLayout(this);
    layout->addLayout(side);
    layout->addWidget(m_text, 1);
    connect(m_search, &QLineEdit::textChanged, this, &Manual::list);
    connect(m_search, &QLineEdit::returnPressed, m_pages,
            [this] { m_pages->setCurrentRow((m_pages->currentRow() + 1) % m_pages->count()); });
    connect(m_pages, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem *item) {
        if (item && item->data(Qt::UserRole).isValid())
            turnTo(item->data(Qt::UserRole).toUrl());
    });
    connect(m_text, &QTextBrowser::anchorClicked, this, &Manual::follow);
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, m_search, [this] {
        m_search->setFocus();
        m_search->selectAll();
    });
    list();
}

void Manual::list()
{
    const bool isSearching = !m_search->text().trimmed().isEmpty();
    {
        const QSignalBlocker blocker(m_pages);
        m_pages->clear();
    }
    int current = 0;
    for (const Topic &topic : isSearching ? searchManual(m_search->text()) : manualTopics()) {
        if (!isSearching && !topic.page.isEmpty())
            continue;
        current = !isSearching && topic.address == m_page ? m_pages->count() : current;
        const QString words = topic.page.isEmpty() ? topic.title : topic.title + "\n   " + topic.page;
        auto *item = new QListWidgetItem(words, m_pages);
        item->setData(Qt::UserRole, topic.address);
        item->setSizeHint({0, (topic.page.isEmpty() ? 2 : 3) * fontMetrics().height()});
    }
    if (m_pages->count() == 0)
        (new QListWidgetItem(Tr::tr("No section has those words."), m_pages))->setFlags(Qt::NoItemFlags);
    m_pages->setCurrentRow(current);
}

void Manual::turnTo(const QUrl &address)
{
    m_page = address.adjusted(QUrl::RemoveFragment);
    m_text->setMarkdown(textOfPage(m_page));
    giveRoom(*m_text->document(), QGuiApplication::palette().mid().color());
    m_pictureRoom = 0;
    fitPictures();
    markWords();
    // A long page is laid out only as far as is asked for.
    m_text->document()->documentLayout()->blockBoundingRect(m_text->document()->lastBlock());
    m_text->verticalScrollBar()->setValue(heightOfHeading(*m_text->document(), address.fragment()));
    const QSignalBlocker blocker(m_pages);
    for (int row = 0; row < m_pages->count() && m_search->text().isEmpty(); ++row) {
        if (m_pages->item(row)->data(Qt::UserRole).toUrl() == m_page)
            m_pages->setCurrentRow(row);
    }
}

/// A text document would scale them coarsely, and only to a size that the page states.
void Manual::fitPictures()
{
    QTextDocument &document = *m_text->document();
    const int room = std::max(width() - m_pages->maximumWidth() - 100, 100);
    if (std::exchange(m_pictureRoom, room) == room)
        return;
    for (const QTextFormat &format : document.allFormats()) {
        if (!format.isImageFormat())
            continue;
        const QString name = format.toImageFormat().name();
        QImage picture(":/manual/" + name);
        const int pixels = qRound(std::min(picture.width(), room) * devicePixelRatio());
        picture = picture.scaledToWidth(pixels, Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatio());
        document.addResource(QTextDocument::ImageResource, name, picture);
    }
    document.markContentsDirty(0, document.characterCount());
}

void Manual::markWords()
{
    QTextCharFormat marked;
    marked.setBackground(palette().highlight());
    marked.setForeground(palette().highlightedText());
    QList<QTextEdit::ExtraSelection> marks;
    for (const QString &word : m_search->text().split(' ', Qt::SkipEmptyParts)) {
        for (QTextCursor found = m_text->document()->find(word); !found.isNull() && word.size() > 1;
             found = m_text->document()->find(word, found))
            marks.append({found, marked});
    }
    m_text->setExtraSelections(marks);
}

void Manual::resizeEvent(QResizeEvent *event)
{
    QDialog::resizeEvent(event);
    fitPictures();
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
