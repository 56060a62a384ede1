#include "ui/scripts/ScriptHelp.h"

#include "core/base/Tr.h"
#include <QDialog>
#include <QFileInfo>
#include <QTextBrowser>
#include <QUrl>
#include <QVBoxLayout>

namespace rainbow {
namespace {

QTextBrowser *newHelpBrowser(QWidget &window)
{
    auto *dialog = new QDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Script Help"));
    dialog->resize(680, 560);
    auto *browser = new QTextBrowser;
    browser->setObjectName("scriptHelp");
    browser->setAccessibleName(dialog->windowTitle());
    browser->setOpenLinks(false);
    // The pages are written for a light ground, and many set only their background.
    browser->setStyleSheet("QTextBrowser { background: white; color: black; }");
    browser->document()->setDefaultStyleSheet("a { color: #0645ad; }");
    QObject::connect(browser, &QTextBrowser::anchorClicked, browser, [browser](const QUrl &link) {
        const QUrl target = browser->source().resolved(link);
        const QFileInfo file(target.toLocalFile());
        if (file.isFile() && file.suffix().startsWith("htm", Qt::CaseInsensitive))
            browser->setSource(target);
    });
    auto *layout = new QVBoxLayout(dialog);
    layout->setContentsMargins({});
    layout->addWidget(browser);
    return browser;
}

} // namespace

void showScriptHelp(QWidget &window, const QString &path, const QString &place)
{
    // Scripts write each of their pages to the same file, which a browser that has it open would not read
    // again.
    if (const auto *open = window.findChild<QTextBrowser *>("scriptHelp"))
        delete open->window();
    QTextBrowser *browser = newHelpBrowser(window);
    QUrl url = QUrl::fromLocalFile(path);
    if (!place.isEmpty())
        url.setFragment(place);
    browser->window()->show();
    browser->setSource(url);
}

} // namespace rainbow
