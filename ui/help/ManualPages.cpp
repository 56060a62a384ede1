#include "ui/help/ManualPages.h"

#include <QFile>
#include <QRegularExpression>

#include <array>

namespace rainbow {
namespace {

constexpr std::array pageNames{"getting-started",  "teaching",      "art",           "from-golly",
                               "window",           "selections",    "understanding", "pictures",
                               "rules-and-colour", "many-states",   "more-rules",    "finding",
                               "searching",        "scripts",       "file-formats",  "command-line",
                               "limits",           "own-cell-class"};

} // namespace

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

std::vector<Topic> manualTopics()
{
    static const QRegularExpression heading("^#{1,3} (.*)$");
    std::vector<Topic> topics;
    for (const char *name : pageNames) {
        QUrl address(QString("qrc:/manual/%1.md").arg(name));
        QString page;
        bool isCode = false;
        for (const QString &line : textOfPage(address).split('\n')) {
            isCode = isCode != line.startsWith("```");
            const QRegularExpressionMatch match = heading.match(line);
            if (isCode || !match.hasMatch()) {
                topics.back().text += line + ' ';
                continue;
            }
            const QString title = match.captured(1).remove('`');
            address.setFragment(page.isEmpty() ? QString() : anchorOf(title));
            topics.push_back({title, page, address, {}});
            page = page.isEmpty() ? title : page;
        }
    }
    return topics;
}

std::vector<Topic> searchManual(const QString &words)
{
    const QStringList wanted = words.simplified().split(' ');
    const auto scoreOf = [&](const Topic &topic) {
        qsizetype score = 0;
        for (const QString &word : wanted) {
            const qsizetype own = 20 * topic.title.count(word, Qt::CaseInsensitive) +
                                  topic.text.count(word, Qt::CaseInsensitive);
            if (own == 0)
                return qsizetype{0};
            score += own;
        }
        return score;
    };
    std::vector<Topic> found = manualTopics();
    std::erase_if(found, [&](const Topic &topic) { return scoreOf(topic) == 0; });
    std::ranges::stable_sort(found, std::greater(), scoreOf);
    return found;
}

} // namespace rainbow
