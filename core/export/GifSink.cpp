#include "core/export/FrameSink.h"
#include "core/export/Quantizer.h"
#include "core/formats/io/Disk.h"

#include <gif_lib.h>

namespace rainbow {
namespace {

class GifSink : public FrameSink
{
public:
    GifSink(const Destination &destination, int framesPerSecond, Color background)
        : m_file(destination), m_framesPerSecond(framesPerSecond), m_quantizer(background)
    {
    }

    bool studiesFirst() const override { return true; }
    void study(const QImage &frame) override { m_quantizer.study(frame); }

    void add(const QImage &frame) override
    {
        if (!m_gif)
            begin(frame.size());
        // Delays are in hundredths, and viewers slow down any below 2.
        const auto hundredthsAt = [this](qint64 frames) {
            return (frames * 100 + m_framesPerSecond / 2) / m_framesPerSecond;
        };
        const int delay = std::max<int>(2, hundredthsAt(m_frames + 1) - hundredthsAt(m_frames));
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
        m_file.write(std::exchange(m_encoded, {}));
    }

    void finish() override
    {
        m_gif.reset();
        m_file.write(m_encoded);
        m_file.commit();
    }

private:
    struct Closer {
        void operator()(GifFileType *gif) const { EGifCloseFile(gif, nullptr); }
    };

    /// The index that lets the frame before show through.
    static constexpr GifPixelType unchanged = 255;

    /// Gives the part of the frame that differs from what is shown, or one pixel if none does.
    QRect update(const QImage &frame)
    {
        QRect part;
        for (int y = 0; y < frame.height(); ++y) {
            const auto *pixels = reinterpret_cast<const QRgb *>(frame.constScanLine(y));
            const std::size_t start = static_cast<std::size_t>(y) * frame.width();
            int left = frame.width();
            int right = -1;
            for (int x = 0; x < frame.width(); ++x) {
                const GifPixelType index = m_quantizer.indexOf(pixels[x] & white);
                const bool differs = std::exchange(m_shown[start + x], index) != index;
                m_changes[start + x] = differs ? index : unchanged;
                if (differs) {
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

    AtomicFile m_file;
    int m_framesPerSecond;
    Quantizer m_quantizer;
    qint64 m_frames = 0;
    std::vector<GifPixelType> m_shown;
    std::vector<GifPixelType> m_changes;
    QByteArray m_encoded;
    std::unique_ptr<GifFileType, Closer> m_gif;
};

} // namespace

std::unique_ptr<FrameSink> makeGifSink(const Destination &destination, int framesPerSecond, Color background)
{
    return std::make_unique<GifSink>(destination, framesPerSecond, background);
}

} // namespace rainbow
