#include "core/formats/io/Zip.h"

#include <QScopeGuard>
#include <zip.h>

namespace rainbow {
namespace {

[[noreturn]] void throwUnreadableZip(const char *reason)
{
    throw Failure(Tr::tr("the zip archive cannot be read: %1").arg(reason));
}

} // namespace

bool isZip(const QByteArray &bytes)
{
    return bytes.startsWith("PK\x03\x04") || bytes.startsWith("PK\x05\x06");
}

ZipArchive::ZipArchive(QByteArray bytes, Task *task) : m_bytes(std::move(bytes)), m_task(task)
{
    zip_error_t error;
    zip_error_init(&error);
    const auto release = qScopeGuard([&] { zip_error_fini(&error); });
    zip_source_t *source = zip_source_buffer_create(m_bytes.constData(), m_bytes.size(), 0, &error);
    zip_t *archive = source ? zip_open_from_source(source, ZIP_RDONLY, &error) : nullptr;
    if (!archive) {
        zip_source_free(source);
        throwUnreadableZip(zip_error_strerror(&error));
    }
    m_archive.reset(archive, zip_discard);
    for (zip_int64_t index = 0; index < zip_get_num_entries(archive, 0); ++index) {
        const QString name = QString::fromUtf8(zip_get_name(archive, index, 0)).replace('\\', '/');
        if (!name.isEmpty() && !name.endsWith('/') && !name.contains("__MACOSX") &&
            !name.endsWith(".DS_Store"))
            m_indices[name] = index;
    }
}

QByteArray ZipArchive::read(const QString &name, qsizetype mostBytes) const
{
    zip_stat_t stated;
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
        zip_fopen_index(m_archive.get(), m_indices.value(name), 0), zip_fclose);
    if (!file || zip_stat_index(m_archive.get(), m_indices.value(name), 0, &stated) != 0)
        throwUnreadableZip(zip_strerror(m_archive.get()));
    if (stated.size > static_cast<quint64>(mostBytes))
        throw Failure(ErrorKind::Limit,
                      Tr::tr("too large: it inflates to more than %1 MB").arg(mostBytes >> 20));
    // One byte more is asked for, since the stated size may be a lie.
    QByteArray bytes(static_cast<qsizetype>(stated.size) + 1, Qt::Uninitialized);
    qsizetype size = 0;
    for (zip_int64_t got = 1; got > 0 && size < bytes.size(); size += got) {
        Task::report(m_task, size, bytes.size());
        got = zip_fread(file.get(), bytes.data() + size, std::min<qsizetype>(bytes.size() - size, 1 << 20));
        if (got < 0)
            throwUnreadableZip(zip_file_strerror(file.get()));
    }
    if (size + 1 != bytes.size())
        throw Failure(Tr::tr("the zip archive is damaged: a file in it is not of its stated size"));
    bytes.chop(1);
    return bytes;
}

} // namespace rainbow
