#include "core/formats/Bundle.h"

#include "core/formats/FormatTable.h"
#include "core/formats/io/Disk.h"
#include "core/formats/rules/RuleText.h"
#include "core/model/ValueText.h"
#include <QFileInfo>

namespace rainbow {
namespace {

bool isPatternName(const QString &name)
{
    const std::optional<Format> format = formatOfPath(name, Purpose::Browse);
    return format && format != Format::Zip;
}

bool isRuleName(const QString &name)
{
    return extensionOf(name) == "rule";
}

/// An OpenDocument spreadsheet has a file named mimetype.
bool isPlainName(const QString &name)
{
    return (extensionOf(name).isEmpty() || extensionOf(name) == "txt") && name != "mimetype" &&
           !name.contains("readme", Qt::CaseInsensitive);
}

} // namespace

QStringList Bundle::choices() const
{
    const QStringList names = m_archive.names();
    for (const auto isWanted : {isPatternName, isRuleName, isPlainName}) {
        QStringList found;
        std::ranges::copy_if(names, std::back_inserter(found), isWanted);
        std::stable_partition(found.begin(), found.end(),
                              [](const QString &name) { return !name.contains('/'); });
        if (!found.isEmpty())
            return found;
    }
    if (std::ranges::any_of(names, [](const QString &name) {
            return extensionOf(name) == "lua" || extensionOf(name) == "py";
        }))
        throw Failure(
            Tr::tr("this zip archive holds a script and no pattern; a script in an archive is never run"));
    throw Failure(Tr::tr("this zip archive holds no pattern; if it is a spreadsheet, save it as CSV"));
}

QByteArray Bundle::read(const QString &name) const
{
    if (!m_archive.names().contains(name))
        throw Failure(Tr::tr("the zip archive has no file “%1”").arg(excerpt(name)));
    return m_archive.read(name, maxFileBytes);
}

RulePlace Bundle::rules() const
{
    return {"zip", [archive = m_archive](const QString &fileName) -> std::optional<QByteArray> {
                for (const QString &name : archive.names()) {
                    if (name.section('/', -1) == fileName)
                        return archive.read(name, maxRuleBytes);
                }
                return {};
            }};
}

std::pair<QString, QString> splitBundlePath(const QString &path)
{
    const QString mark = ".zip/";
    for (qsizetype at = path.indexOf(mark, 0, Qt::CaseInsensitive); at >= 0;
         at = path.indexOf(mark, at + 1, Qt::CaseInsensitive)) {
        if (const QString archive = path.left(at + mark.size() - 1); QFileInfo(archive).isFile())
            return {archive, path.mid(at + mark.size())};
    }
    return {path, {}};
}

} // namespace rainbow
