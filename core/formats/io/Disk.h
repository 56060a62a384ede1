#pragma once

#include "core/base/Result.h"

#include <QSaveFile>
#include <functional>
#include <optional>

namespace rainbow {

/// The most that is read from a file, inflated, or written as a pattern.
inline constexpr qsizetype maxFileBytes = qsizetype{400} << 20;
/// The same for uncompressed RLE and macrocell, which must hold any world that a run can reach.
inline constexpr qsizetype maxWorldFileBytes = qsizetype{2000} << 20;
[[noreturn]] void throwFileTooLarge();

/// In lower case, without the dot.
QString extensionOf(const QString &path);
QString aboutFile(const QString &path, const QString &message);

/// As attempt(), with the file's name before any error.
template <class Work>
[[nodiscard]] auto attemptOn(const QString &path, const Work &work)
{
    auto outcome = attempt(work);
    if (!outcome)
        outcome.error().message = aboutFile(path, outcome.error().message);
    return outcome;
}

/// "-" is standard input.
QByteArray readWholeFile(const QString &path, qsizetype mostBytes = maxFileBytes) noexcept(false);

/// While it lives, it is told the path of each readWholeFile(), on whichever thread reads. It is for a
/// program that does one thing at a time, and has one.
class ReadWatch
{
public:
    explicit ReadWatch(std::function<void(const QString &path)> notice);
    ~ReadWatch();
    Q_DISABLE_COPY_MOVE(ReadWatch)
};

/// A digest of a file's bytes; empty if there is no such file.
using Fingerprint = QByteArray;
Fingerprint fingerprintOf(QByteArrayView bytes);
Fingerprint fingerprintOfFile(const QString &path);

/// Where to write, and what may be replaced there.
struct Destination {
    Destination(QString to, std::optional<Fingerprint> only = {})
        : path(std::move(to)), expected(std::move(only))
    {
    }
    /// Replaces no file.
    static Destination fresh(const QString &path) { return {path, Fingerprint()}; }

    QString path;
    std::optional<Fingerprint> expected; ///< If it is set, any other file there is a Conflict.
};

[[noreturn]] void throwConflict();

/// Replaces a file at commit(), or not at all. QSaveFile alone can commit a file that was cut short.
class AtomicFile
{
public:
    explicit AtomicFile(const Destination &destination) noexcept(false);
    void write(QByteArrayView bytes) noexcept(false);
    void commit() noexcept(false);

private:
    [[noreturn]] void fail() const;

    QSaveFile m_file;
    std::optional<Fingerprint> m_expected;
};

void writeWholeFile(const Destination &destination, QByteArrayView bytes) noexcept(false);

} // namespace rainbow
