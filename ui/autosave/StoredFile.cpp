#include "ui/autosave/StoredFile.h"

#include "core/base/UserData.h"
#include "core/formats/Caveats.h"
#include "core/formats/Formats.h"
#include "core/formats/StoredTimeline.h"

#include <QFileInfo>
#include <QUuid>

namespace rainbow {

QString autosaveFolder()
{
    return userDataFolder("tabs");
}

StoredFile::StoredFile(PatternFile contents)
    : m_name(QUuid::createUuid().toString(QUuid::Id128) + ".world"), m_unwritten(std::move(contents))
{
}

StoredFile::StoredFile(const QString &name) : m_name(QFileInfo(name).fileName()) {}

std::optional<PatternFile> StoredFile::unwritten() const
{
    const std::scoped_lock lock(m_mutex);
    return m_unwritten;
}

PatternFile StoredFile::read(Task *task) const
{
    if (std::optional<PatternFile> contents = unwritten())
        return std::move(*contents);
    PatternFile file = orThrow(readPatternFile(autosaveFolder() + '/' + m_name, {{}, task}));
    unpackTimeline(file, task);
    return file;
}

void StoredFile::write(Task *task)
{
    const std::optional<PatternFile> file = unwritten();
    if (!file)
        return;
    const QByteArray bytes =
        orThrow(writePattern(naturalFormat(file->world), *file, task, maxWorldFileBytes));
    writeWholeFile(autosaveFolder() + '/' + m_name, bytes);
    const std::scoped_lock lock(m_mutex);
    m_unwritten.reset();
}

} // namespace rainbow
