#include "ui/census/DossierView.h"

#include <QClipboard>
#include <QGuiApplication>

namespace rainbow {

DossierView::DossierView()
{
    setObjectName("measures");
    setAccessibleName(Tr::tr("Measures"));
    setOpenLinks(false);
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // After a click on a rule, the keys should still be the world's.
    setFocusPolicy(Qt::TabFocus);
    connect(this, &QTextBrowser::anchorClicked, this, &DossierView::follow);
}

void DossierView::show(const Dossier &dossier)
{
    const auto muted = [color = palette().placeholderText().color().name()](const QString &text) {
        return QString("<span style='color:%1'>%2</span>").arg(color, text.toHtmlEscaped());
    };
    m_apgcode = dossier.identity.apgcode;
    QString numbers;
    QString rules;
    for (const Dossier::Row &row : dossier.rows()) {
        const QString value = row.value.toHtmlEscaped();
        if (row.isRule)
            rules += QString("<p style='margin:4px 0'>%1<br><a href='rule:%2'>%2</a></p>")
                         .arg(muted(row.name), value);
        else
            numbers += QString("<tr><td style='padding-right:12px'>%1</td><td>%2</td></tr>")
                           .arg(muted(row.name), value);
    }
    QString html = dossier.name().isEmpty() ? QString() : "<b>" + dossier.name().toHtmlEscaped() + "</b>";
    html += "<table cellspacing='0' style='margin:4px 0'>" + numbers + "</table>";
    if (!m_apgcode.isEmpty())
        html += QString("<p style='margin:4px 0'>%1 &nbsp; <a href='copy:'>%2</a><br>%3</p>")
                    .arg(muted("apgcode"), Tr::tr("Copy").toHtmlEscaped(), m_apgcode.toHtmlEscaped());
    if (!rules.isEmpty())
        html += "<p style='margin:8px 0 0 0'>" +
                Tr::tr("It works in these rules, and in all between them. Click one to adopt it.")
                    .toHtmlEscaped() +
                "</p>" + rules;
    setHtml(html);
}

void DossierView::follow(const QUrl &link)
{
    if (link.scheme() == "rule")
        emit ruleChosen(link.path());
    else
        QGuiApplication::clipboard()->setText(m_apgcode);
}

} // namespace rainbow
