#include "core/base/Result.h"
#include "core/export/FrameSink.h"
#include "core/export/Quantizer.h"

#include <gif_lib.h>
#include <span>

namespace rainbow {
namespace {

int channelGap(QRgb a, QRgb b)
{
    return std::max(
        {std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)), std::abs(qBlue(a) - qBlue(b))});
}

/// Marks the pixels that lie on a gentle slope of colour, where a palette's steps would be seen as bands. A
/// cell is flat and ends in a jump, and so stays clean.
void findSlopes(std::span<const QRgb> line, std::vector<std::uint8_t> &isSlope)
{
    constexpr int gentle = 6;
    bool startsGently = false;
    for (std::size_t start = 0, end = 0; start < line.size(); start = end) {
        while (end < line.size() && line[end] == line[start])
            ++end;
        const bool endsGently = end < line.size() && channelGap(line[start], line[end]) <= gentle;
        std::fill_n(&isSlope[start], end - start, startsGently || endsGently);
        startsGently = endsGently;
    }
}

class GifSink : public FrameSink
{
public:
    GifSink(const Encoding &encoding, WriteBytes write)
        : m_encoding(encoding), m_write(std::move(write)), m_quantizer(encoding.background)
    {
    }

    bool studiesFirst() const override { return true; }
    void study(const QImage &frame) override { m_quantizer.study(frame); }

    void add(const QImage &frame) override
    {
        if (!m_gif)
            begin(frame.size());
        // Delays are in hundredths, and viewers slow down any below 2.
        const int delay =
            std::max<int>(2, m_encoding.timeAfter(m_frames + 1, 100) - m_encoding.timeAfter(m_frames, 100));
        ++m_frames;
        const GraphicsControlBlock timing{DISPOSE_DO_NOT, false, delay, unchanged};
        std::array<GifByteType, 4> extension{};
        EGifGCBToExtension(&timing, extension.data());
        check(EGifPutExtension(m_gif.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
        const QRect part = update(frame);
        check(EGifPutImageDesc(m_gif.get(), part.x(), part.y(), part.width(), part.height(), false, nullptr));
        for (int y = part.top(); y <= part.bottom(); ++y)
            check(EGifPutLine(m_gif.get(), &m_changes[static_cast<std::size_t>(y) * frame.width() + part.x()],
                              part.width()));
        m_write(std::exchange(m_encoded, {}));
    }

    void finish() override
    {
        m_gif.reset();
        m_write(m_encoded);
    }

private:
    struct Closer {
        void operator()(GifFileType *gif) const { EGifCloseFile(gif, nullptr); }
    };

    /// A pixel is left as it is until its colour has moved further than this.
    static constexpr std::array<int, Encoding::coarsest + 1> tolerances{0, 2, 5, 8};
    /// The index that lets the frame before show through.
    static constexpr GifPixelType unchanged = 255;

    bool isCloseEnough(std::size_t pixel, Color color) const
    {
        if (m_shown[pixel] == unchanged)
            return false;
        if (color == m_meant[pixel])
            return true;
        // Close to the background, what is left would be seen as a stain.
        const int nearGround = (channelGap(color, m_encoding.background) + 1) / 2;
        return channelGap(color, m_meant[pixel]) <= std::min(tolerances[m_encoding.coarseness], nearGround);
    }

    /// Gives the part of the frame that differs from what is shown, or one pixel if none does.
    QRect update(const QImage &frame)
    {
        QRect part;
        std::vector<std::uint8_t> isSlope(frame.width());
        for (int y = 0; y < frame.height(); ++y) {
            const auto *pixels = reinterpret_cast<const QRgb *>(frame.constScanLine(y));
            const std::size_t start = static_cast<std::size_t>(y) * frame.width();
            if (m_encoding.hasGlow)
                findSlopes({pixels, isSlope.size()}, isSlope);
            int left = frame.width();
            int right = -1;
            for (int x = 0; x < frame.width(); ++x) {
                m_changes[start + x] = unchanged;
                const Color color = pixels[x] & white;
                if (isCloseEnough(start + x, color))
                    continue;
                m_meant[start + x] = color;
                const GifPixelType index =
                    isSlope[x] ? m_quantizer.ditheredIndexOf(color, x, y) : m_quantizer.indexOf(color);
                if (std::exchange(m_shown[start + x], index) != index) {
                    m_changes[start + x] = index;
                    left = std::min(left, x);
                    right = x;
                }
            }
            if (right >= 0)
                part |= QRect(QPoint(left, y), QPoint(right, y));
        }
        return part.isEmpty() ? QRect(0, 0, 1, 1) : part;
    }

    void begin(QSize size)
    {
        m_shown.assign(static_cast<std::size_t>(size.width()) * size.height(), unchanged);
        m_changes = m_shown;
        m_meant.resize(m_shown.size());
        const auto collect = [](GifFileType *gif, const GifByteType *bytes, int count) {
            static_cast<QByteArray *>(gif->UserData)->append(reinterpret_cast<const char *>(bytes), count);
            return count;
        };
        m_gif.reset(EGifOpen(&m_encoded, collect, nullptr));
        if (!m_gif)
            throw std::bad_alloc();
        std::array<GifColorType, 256> colors{};
        std::ranges::transform(m_quantizer.choosePalette(unchanged), colors.begin(), [](Color color) {
            return GifColorType{static_cast<GifByteType>(redOf(color)),
                                static_cast<GifByteType>(greenOf(color)),
                                static_cast<GifByteType>(blueOf(color))};
        });
        const ColorMapObject map{colors.size(), 8, false, colors.data()};
        EGifSetGifVersion(m_gif.get(), true);
        check(EGifPutScreenDesc(m_gif.get(), size.width(), size.height(), 8, 0, &map));
        constexpr std::array<GifByteType, 3> loopForEver{1, 0, 0};
        check(EGifPutExtensionLeader(m_gif.get(), APPLICATION_EXT_FUNC_CODE));
        check(EGifPutExtensionBlock(m_gif.get(), 11, "NETSCAPE2.0"));
        check(EGifPutExtensionBlock(m_gif.get(), loopForEver.size(), loopForEver.data()));
        check(EGifPutExtensionTrailer(m_gif.get()));
    }

    void check(int status) const
    {
        if (status != GIF_OK)
            throw Failure(ErrorKind::System,
                          Tr::tr("cannot be written: %1").arg(GifErrorString(m_gif->Error)));
    }

    Encoding m_encoding;
    WriteBytes m_write;
    Quantizer m_quantizer;
    qint64 m_frames = 0;
    std::vector<GifPixelType> m_shown;
    std::vector<Color> m_meant; ///< The colour that each shown pixel was chosen for.
    std::vector<GifPixelType> m_changes;
    QByteArray m_encoded;
    std::unique_ptr<GifFileType, Closer> m_gif;
};

} // namespace

std::unique_ptr<FrameSink> makeGifSink(const Encoding &encoding, const WriteBytes &write)
{
    return std::make_unique<GifSink>(encoding, write);
}

} // namespace rainbow
