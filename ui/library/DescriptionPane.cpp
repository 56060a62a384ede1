#include "ui/library/DescriptionPane.h"

#include "core/library/Lexicon.h"

#include <QDesktopServices>
#include <QFontDatabase>
#include <QRegularExpression>

namespace rainbow {

DescriptionPane::DescriptionPane()
{
    setObjectName("description");
    setAccessibleName(Tr::tr("Comments"));
    setPlaceholderText(Tr::tr("Double-click a pattern to open it, or drag it onto the canvas."));
    setOpenLinks(false);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    setMinimumHeight(3 * fontMetrics().lineSpacing() + 16);
    connect(this, &QTextBrowser::anchorClicked, this, &DescriptionPane::follow);
}

void DescriptionPane::describe(const LibraryItem &item, const QString &text)
{
    static const QRegularExpression diagramLink(R"(<a href=\x22lexpatt:\x22>([^<]*)</a>)");
    static const QRegularExpression picture("<img[^>]*>");
    const bool isFile = item.article.isEmpty() && !item.path.isEmpty() && !text.isEmpty();
    document()->setDefaultFont(
        QFontDatabase::systemFont(isFile ? QFontDatabase::FixedFont : QFontDatabase::GeneralFont));
    setLineWrapMode(isFile ? NoWrap : WidgetWidth);
    if (item.article.isEmpty()) {
        m_html.clear();
        setCurrentCharFormat({});
        setPlainText(text);
        return;
    }
    const QString article = QString(item.article).replace(diagramLink, "<small>\\1</small>").remove(picture);
    const QString html = QString("<b>%1</b> %2<p><small>%3</small>")
                             .arg(item.title.toHtmlEscaped(), article, lexiconCredit().toHtmlEscaped());
    if (std::exchange(m_html, html) != html)
        setHtml(html);
}

/// Links take their colour as they are read.
void DescriptionPane::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange && !m_html.isEmpty())
        setHtml(m_html);
    QTextBrowser::changeEvent(event);
}

void DescriptionPane::follow(const QUrl &link)
{
    if (link.scheme() == "http" || link.scheme() == "https")
        QDesktopServices::openUrl(link);
    else
        emit articleWanted(link.fragment());
}

} // namespace rainbow
