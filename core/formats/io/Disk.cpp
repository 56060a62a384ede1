#include "core/formats/io/Disk.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <mutex>

namespace rainbow {
namespace {

std::function<void(const QString &)> noticeRead;

} // namespace

void throwFileTooLarge()
{
    throw Failure(
        ErrorKind::Limit,
        Tr::tr("too large: a pattern file holds at most %1 MB, or %2 MB if saved as .rle or .mc without gzip")
            .arg(maxFileBytes >> 20)
            .arg(maxWorldFileBytes >> 20));
}

QString extensionOf(const QString &path)
{
    return QFileInfo(path).suffix().toLower();
}

QString aboutFile(const QString &path, const QString &message)
{
    return (path == "-" ? Tr::tr("standard input") : QDir::toNativeSeparators(path)) + ": " + message;
}

QByteArray readWholeFile(const QString &path, qsizetype mostBytes)
{
    if (QFileInfo(path).isDir())
        throw Failure(Tr::tr("this is a folder, not a file"));
    QFile file(path);
    if (!(path == "-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
        throw Failure(ErrorKind::System, Tr::tr("cannot be read: %1").arg(file.errorString()));
    if (file.size() > mostBytes)
        throwFileTooLarge();
    // A pipe does not know its size.
    QByteArray bytes = file.read(file.size());
    for (QByteArray more = file.read(1 << 16); !more.isEmpty(); more = file.read(1 << 16)) {
        bytes += more;
        if (bytes.size() > mostBytes)
            throwFileTooLarge();
    }
    if (file.error() != QFile::NoError)
        throw Failure(ErrorKind::System, Tr::tr("cannot be read: %1").arg(file.errorString()));
    if (noticeRead)
        noticeRead(path);
    return bytes;
}

ReadWatch::ReadWatch(std::function<void(const QString &)> notice)
{
    noticeRead = std::move(notice);
}

ReadWatch::~ReadWatch()
{
    noticeRead = {};
}

Fingerprint fingerprintOf(QByteArrayView bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Md5);
}

Fingerprint fingerprintOfFile(const QString &path)
{
    if (!QFileInfo(path).isFile())
        return {};
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Md5);
    return file.open(QIODevice::ReadOnly) && hash.addData(&file) ? hash.result() : "unreadable";
}

void throwConflict()
{
    throw Failure(ErrorKind::Conflict, Tr::tr("it was not replaced, since it has changed on disk"));
}

AtomicFile::AtomicFile(const Destination &destination)
    : m_file(destination.path), m_expected(destination.expected)
{
    // Committing would put a plain file in the place of a device or a pipe.
    if (const QFileInfo info(destination.path); info.exists() && !info.isFile())
        throw Failure(ErrorKind::System, Tr::tr("cannot be written: it is not an ordinary file"));
    if (!m_file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        fail();
}

void AtomicFile::write(QByteArrayView bytes)
{
    for (qint64 written = 0; !bytes.isEmpty(); bytes = bytes.sliced(written)) {
        written = m_file.write(bytes.data(), bytes.size());
        if (written <= 0)
            fail();
    }
}

void AtomicFile::commit()
{
    // Two tabs may be saving under one name.
    static std::mutex turn;
    const std::scoped_lock lock(turn);
    if (m_expected) {
        const Fingerprint found = fingerprintOfFile(m_file.fileName());
        if (!found.isEmpty() && found != *m_expected)
            throwConflict();
    }
    if (!m_file.flush() || !m_file.commit())
        fail();
}

void AtomicFile::fail() const
{
    throw Failure(ErrorKind::System, Tr::tr("cannot be written: %1").arg(m_file.errorString()));
}

void writeWholeFile(const Destination &destination, QByteArrayView bytes)
{
    AtomicFile file(destination);
    file.write(bytes);
    file.commit();
}

} // namespace rainbow
