#include "core/base/Result.h"
#include "core/export/FrameSink.h"
#include "core/model/ValueText.h"

#include <QScopeGuard>
#include <array>
#include <webp/encode.h>
#include <webp/mux.h>

namespace rainbow {
namespace {

void checkWebP(bool isDone)
{
    if (!isDone)
        throw Failure(ErrorKind::System, Tr::tr("cannot be written: %1").arg("libwebp"));
}

/// At least a pixel. Its corner is even, as that of a WebP's frame must be.
QRect changedPart(const QImage &before, const QImage &after)
{
    QRect part;
    for (int y = 0; y < after.height(); ++y) {
        const auto *was = reinterpret_cast<const QRgb *>(before.constScanLine(y));
        const auto *is = reinterpret_cast<const QRgb *>(after.constScanLine(y));
        int left = 0;
        int end = after.width();
        while (left < end && was[left] == is[left])
            ++left;
        while (left < end && was[end - 1] == is[end - 1])
            --end;
        if (left < end)
            part |= QRect(left, y, end - left, 1);
    }
    return part.isEmpty() ? QRect(0, 0, 1, 1) : part.adjusted(-(part.x() % 2), -(part.y() % 2), 0, 0);
}

/// Lets the frame before show through wherever it is the same.
void clearUnchanged(QImage &patch, const QImage &before, QPoint corner)
{
    for (int y = 0; y < patch.height(); ++y) {
        const auto *was = reinterpret_cast<const QRgb *>(before.constScanLine(corner.y() + y)) + corner.x();
        auto *is = reinterpret_cast<QRgb *>(patch.scanLine(y));
        for (int x = 0; x < patch.width(); ++x)
            is[x] = is[x] == was[x] ? 0 : is[x];
    }
}

/// libwebp's own encoder of animations passes over small changes, and so leaves stains where glow fades.
class WebPSink : public FrameSink
{
public:
    WebPSink(const Encoding &encoding, WriteBytes write) : m_encoding(encoding), m_write(std::move(write))
    {
        constexpr std::array<float, Encoding::coarsest + 1> qualities{92, 82, 70, 52};
        checkWebP(m_frames && WebPConfigInit(&m_config));
        m_config.lossless = encoding.isLossless();
        // Without loss, the quality is only the effort. More of it takes far longer, and saves little.
        m_config.quality = m_config.lossless ? 25 : qualities.at(encoding.coarseness);
        m_config.method = m_config.lossless ? 1 : 2;
    }

    void add(const QImage &frame) override
    {
        if (std::max(frame.width(), frame.height()) > WEBP_MAX_DIMENSION)
            throw Failure(ErrorKind::Limit,
                          Tr::tr("a WebP has at most %1 pixels a side").arg(grouped(WEBP_MAX_DIMENSION)));
        const QRect part = m_count == 0 ? frame.rect() : changedPart(m_last, frame);
        QImage patch = frame.copy(part);
        const bool showsThrough = m_count > 0 && m_encoding.isLossless();
        if (showsThrough)
            clearUnchanged(patch, m_last, part.topLeft());
        const QByteArray bytes = encode(patch);
        WebPMuxFrameInfo info{};
        info.bitstream = {reinterpret_cast<const std::uint8_t *>(bytes.constData()),
                          static_cast<std::size_t>(bytes.size())};
        info.x_offset = part.x();
        info.y_offset = part.y();
        info.duration = m_encoding.timeAfter(m_count + 1, 1000) - m_encoding.timeAfter(m_count, 1000);
        info.id = WEBP_CHUNK_ANMF;
        info.dispose_method = WEBP_MUX_DISPOSE_NONE;
        info.blend_method = showsThrough ? WEBP_MUX_BLEND : WEBP_MUX_NO_BLEND;
        checkWebP(WebPMuxPushFrame(m_frames.get(), &info, 1) == WEBP_MUX_OK);
        m_last = frame;
        ++m_count;
    }

    void finish() override
    {
        const WebPMuxAnimParams loopForEver{~white | m_encoding.background, 0};
        checkWebP(WebPMuxSetAnimationParams(m_frames.get(), &loopForEver) == WEBP_MUX_OK);
        WebPData file{};
        const auto release = qScopeGuard([&] { WebPDataClear(&file); });
        checkWebP(WebPMuxAssemble(m_frames.get(), &file) == WEBP_MUX_OK);
        m_write({file.bytes, static_cast<qsizetype>(file.size)});
    }

private:
    struct Deleter {
        void operator()(WebPMux *frames) const { WebPMuxDelete(frames); }
    };

    QByteArray encode(QImage &patch) const
    {
        WebPPicture picture;
        checkWebP(WebPPictureInit(&picture));
        WebPMemoryWriter memory;
        WebPMemoryWriterInit(&memory);
        const auto release = qScopeGuard([&] {
            WebPPictureFree(&picture);
            WebPMemoryWriterClear(&memory);
        });
        picture.use_argb = 1;
        picture.width = patch.width();
        picture.height = patch.height();
        picture.argb = reinterpret_cast<std::uint32_t *>(patch.bits());
        picture.argb_stride = patch.width();
        picture.writer = WebPMemoryWrite;
        picture.custom_ptr = &memory;
        checkWebP(WebPEncode(&m_config, &picture));
        return {reinterpret_cast<const char *>(memory.mem), static_cast<qsizetype>(memory.size)};
    }

    Encoding m_encoding;
    WriteBytes m_write;
    WebPConfig m_config{};
    std::unique_ptr<WebPMux, Deleter> m_frames{WebPMuxNew()};
    qint64 m_count = 0;
    QImage m_last;
};

} // namespace

std::unique_ptr<FrameSink> makeWebPSink(const Encoding &encoding, const WriteBytes &write)
{
    return std::make_unique<WebPSink>(encoding, write);
}

} // namespace rainbow
