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
        const GraphicsControlBlock timing{DISPOSE_DO_NOT, false, delay, NO_TRANSPARENT_COLOR};
        std::array<GifByteType, 4> extension{};
        EGifGCBToExtension(&timing, extension.data());
        check(EGifPutExtension(m_gif.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
        check(EGifPutImageDesc(m_gif.get(), 0, 0, frame.width(), frame.height(), false, nullptr));
        std::vector<GifPixelType> line(frame.width());
        for (int y = 0; y < frame.height(); ++y) {
            const auto *pixels = reinterpret_cast<const QRgb *>(frame.constScanLine(y));
            std::transform(pixels, pixels + frame.width(), line.begin(),
                           [this](QRgb pixel) { return m_quantizer.indexOf(pixel & white); });
            check(EGifPutLine(m_gif.get(), line.data(), frame.width()));
        }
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

    void begin(QSize size)
    {
        const auto collect = [](GifFileType *gif, const GifByteType *bytes, int count) {
            static_cast<QByteArray *>(gif->UserData)->append(reinterpret_cast<const char *>(bytes), count);
            return count;
        };
        m_gif.reset(EGifOpen(&m_encoded, collect, nullptr));
        if (!m_gif)
            throw std::bad_alloc();
        std::array<GifColorType, 256> colors{};
        std::ranges::transform(m_quantizer.choosePalette(), colors.begin(), [](Color color) {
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
    QByteArray m_encoded;
    std::unique_ptr<GifFileType, Closer> m_gif;
};

} // namespace

std::unique_ptr<FrameSink> makeGifSink(const Destination &destination, int framesPerSecond, Color background)
{
    return std::make_unique<GifSink>(destination, framesPerSecond, background);
}

} // namespace rainbow
