#include "core/scripting/OverlayUse.h"

#include "core/scripting/Session.h"
#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

namespace rainbow::script {
namespace {

/// Without its comments.
QString codeIn(const QString &path)
{
    constexpr qint64 mostBytes = 1 << 20;
    static const QRegularExpression comment(R"(--\[(=*)\[[\s\S]*?\]\1\]|--[^\n]*)");
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return {};
    return QString::fromLatin1(file.read(mostBytes)).remove(comment);
}

bool namesOverlay(const QString &code)
{
    static const QRegularExpression alias(R"((\w+)\s*=\s*golly\s*\()");
    static const QRegularExpression use(R"((\w+)(?:\(\))?\.(?:overlay|ovtable)\b)");
    if (!code.contains(".overlay") && !code.contains(".ovtable"))
        return false;
    const QStringList names{"g", "golly", alias.match(code).captured(1)};
    for (QRegularExpressionMatchIterator uses = use.globalMatch(code); uses.hasNext();) {
        if (names.contains(uses.next().captured(1)))
            return true;
    }
    return false;
}

/// Empty if there is none.
QString fileOfModule(QString name, const QString &scriptFolder)
{
    name.replace('.', '/');
    for (const QString &folder : {scriptFolder, userScriptFolder(), gollyScriptFolder()}) {
        for (const char *ending : {".lua", "/init.lua"}) {
            if (QString path = folder + '/' + name + ending; !folder.isEmpty() && QFile::exists(path))
                return path;
        }
    }
    return {};
}

} // namespace

bool needsOverlay(const QString &path)
{
    static const QRegularExpression required(R"(require[\s(]*["']([\w./-]+)["'])");
    const QString folder = QFileInfo(path).path();
    QStringList files{path};
    for (qsizetype next = 0; next < files.size(); ++next) {
        const QString code = codeIn(files[next]);
        if (namesOverlay(code))
            return true;
        for (QRegularExpressionMatchIterator modules = required.globalMatch(code); modules.hasNext();) {
            const QString file = fileOfModule(modules.next().captured(1), folder);
            if (!file.isEmpty() && !files.contains(file))
                files << file;
        }
    }
    return false;
}

} // namespace rainbow::script
