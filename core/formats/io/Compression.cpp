#include "core/formats/io/Compression.h"

#include <QScopeGuard>

#include <functional>

#define ZLIB_CONST
#include <zlib.h>

namespace rainbow {
namespace {

constexpr int gzipWindowBits = MAX_WBITS + 16;

using ChunkSink = std::function<void(QByteArrayView)>;

/// Feeds all of `input` to `process` until it gives something other than Z_OK.
template <class Process>
void pump(z_stream &stream, const QByteArray &input, Task *task, const ChunkSink &take, Process process)
{
    stream.next_in = reinterpret_cast<const Bytef *>(input.constData());
    stream.avail_in = static_cast<uInt>(input.size());
    QByteArray chunk(1 << 16, Qt::Uninitialized);
    for (int status = Z_OK; status != Z_STREAM_END;) {
        Task::report(task, input.size() - stream.avail_in, input.size());
        stream.next_out = reinterpret_cast<Bytef *>(chunk.data());
        stream.avail_out = static_cast<uInt>(chunk.size());
        status = process();
        if (status == Z_BUF_ERROR)
            throw Failure(Tr::tr("the gzip data is cut short"));
        if (status != Z_OK && status != Z_STREAM_END)
            throw Failure(Tr::tr("the gzip data is damaged: its checksum or structure is wrong"));
        take({chunk.constData(), chunk.size() - stream.avail_out});
    }
}

void inflateChunks(const QByteArray &bytes, Task *task, const ChunkSink &take)
{
    z_stream stream{};
    if (inflateInit2(&stream, gzipWindowBits) != Z_OK)
        throw std::bad_alloc();
    const auto end = qScopeGuard([&] { inflateEnd(&stream); });
    pump(stream, bytes, task, take, [&] {
        const int status = inflate(&stream, Z_NO_FLUSH);
        const bool anotherMemberFollows =
            status == Z_STREAM_END && stream.avail_in > 0 && stream.next_in[0] == 0x1f;
        return anotherMemberFollows ? inflateReset(&stream) : status;
    });
}

} // namespace

bool isGzip(const QByteArray &bytes)
{
    return bytes.startsWith("\x1f\x8b");
}

QByteArray gzip(const QByteArray &bytes, Task *task)
{
    if (bytes.size() > maxWorldFileBytes)
        throwFileTooLarge();
    z_stream stream{};
    constexpr qsizetype large = 1 << 20;
    if (deflateInit2(&stream, bytes.size() > large ? 3 : 6, Z_DEFLATED, gzipWindowBits, 8,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        throw std::bad_alloc();
    const auto end = qScopeGuard([&] { deflateEnd(&stream); });
    QByteArray output;
    const ChunkSink keep = [&](QByteArrayView chunk) { output.append(chunk); };
    pump(stream, bytes, task, keep, [&] { return deflate(&stream, Z_FINISH); });
    return output;
}

QByteArray gunzip(const QByteArray &bytes, Task *task, qsizetype mostBytes)
{
    // What swells suspiciously is only measured at first, so a bomb is refused before it takes any memory.
    const qsizetype plausible = std::max<qsizetype>(16 << 20, 10 * bytes.size());
    QByteArray output;
    qsizetype size = 0;
    inflateChunks(bytes, task, [&](QByteArrayView chunk) {
        size += chunk.size();
        if (size > mostBytes)
            throwFileTooLarge();
        if (size <= plausible)
            output.append(chunk);
    });
    if (size > plausible) {
        output.clear();
        output.reserve(size);
        inflateChunks(bytes, task, [&](QByteArrayView chunk) { output.append(chunk); });
    }
    return output;
}

std::uint32_t crc32Of(QByteArrayView bytes, std::uint32_t soFar)
{
    return bytes.isEmpty() ? soFar
                           : crc32_z(soFar, reinterpret_cast<const Bytef *>(bytes.data()), bytes.size());
}

} // namespace rainbow
