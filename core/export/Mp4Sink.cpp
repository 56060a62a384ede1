#include "core/base/Result.h"
#include "core/export/FrameSink.h"
#include "core/model/ValueText.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryFile>
#include <array>

namespace rainbow {
namespace {

constexpr int ffmpegPatienceMs = 120'000;

QString pathOfFfmpeg()
{
    QString path = QStandardPaths::findExecutable("ffmpeg");
    if (path.isEmpty())
        throw Failure(
            ErrorKind::System,
            Tr::tr("MP4 needs the program ffmpeg, which is not installed; install it, or export a GIF"));
    return path;
}

/// ffmpeg reads raw frames from a pipe. It writes to a temporary file, since it must go back to put the
/// index at the start, where players and web sites expect it.
class Mp4Sink : public FrameSink
{
public:
    Mp4Sink(const Encoding &encoding, WriteBytes write) : m_encoding(encoding), m_write(std::move(write))
    {
        m_ffmpeg.setProgram(pathOfFfmpeg());
    }

    ~Mp4Sink() override
    {
        m_ffmpeg.kill();
        m_ffmpeg.waitForFinished();
    }

    void add(const QImage &frame) override
    {
        if (m_ffmpeg.arguments().isEmpty())
            start(frame.size());
        m_ffmpeg.write(reinterpret_cast<const char *>(frame.constBits()), frame.sizeInBytes());
        while (m_ffmpeg.bytesToWrite() > 0 && m_ffmpeg.state() == QProcess::Running) {
            if (!m_ffmpeg.waitForBytesWritten(ffmpegPatienceMs))
                fail();
        }
        if (m_ffmpeg.state() != QProcess::Running)
            fail();
    }

    void finish() override
    {
        m_ffmpeg.closeWriteChannel();
        if (!m_ffmpeg.waitForFinished(ffmpegPatienceMs) || m_ffmpeg.exitStatus() != QProcess::NormalExit ||
            m_ffmpeg.exitCode() != 0)
            fail();
        while (!m_video.atEnd()) {
            const QByteArray bytes = m_video.read(1 << 20);
            if (bytes.isEmpty())
                failOnVideo();
            m_write(bytes);
        }
    }

private:
    void start(QSize size)
    {
        if (!m_video.open())
            failOnVideo();
        constexpr std::array<int, Encoding::coarsest + 1> rateFactors{16, 20, 24, 29};
        // With B-frames, the first picture would be shown two frames late.
        // Players take an untagged video of this size for BT.709, while ffmpeg would convert to BT.601.
        const QString arguments =
            "-v error -f rawvideo -pix_fmt rgb32 -s %1x%2 -r %3/%4 -i pipe:0 "
            "-vf "
            "pad=ceil(iw/2)*2:ceil(ih/2)*2:color=%5,scale=out_color_matrix=bt709:out_range=tv,format=yuv420p "
            "-c:v libx264 -crf %6 -bf 0 "
            "-colorspace bt709 -color_primaries bt709 -color_trc bt709 -color_range tv "
            "-movflags +faststart -f mp4 -y";
        const QString filled = arguments.arg(size.width())
                                   .arg(size.height())
                                   .arg(m_encoding.framesPerSecond)
                                   .arg(m_encoding.stride)
                                   .arg(colorName(m_encoding.background))
                                   .arg(rateFactors.at(m_encoding.coarseness));
        m_ffmpeg.setArguments(filled.split(' ') << "file:" + m_video.fileName());
        m_ffmpeg.start();
        if (!m_ffmpeg.waitForStarted())
            fail();
    }

    [[noreturn]] void fail()
    {
        m_ffmpeg.waitForFinished(1000);
        const QString said =
            QString::fromLocal8Bit(m_ffmpeg.readAllStandardError()).trimmed().section('\n', 0, 0);
        throw Failure(ErrorKind::System,
                      Tr::tr("ffmpeg failed: %1").arg(said.isEmpty() ? m_ffmpeg.errorString() : said));
    }

    [[noreturn]] void failOnVideo() const
    {
        throw Failure(ErrorKind::System, Tr::tr("cannot be written: %1").arg(m_video.errorString()));
    }

    Encoding m_encoding;
    WriteBytes m_write;
    QTemporaryFile m_video;
    QProcess m_ffmpeg;
};

} // namespace

std::unique_ptr<FrameSink> makeMp4Sink(const Encoding &encoding, const WriteBytes &write)
{
    return std::make_unique<Mp4Sink>(encoding, write);
}

void checkMp4Encoder()
{
    // Left to choose, ffmpeg would fall back on an encoder that smears small cells.
    QProcess listing;
    listing.start(pathOfFfmpeg(), {"-v", "error", "-encoders"});
    if (listing.waitForFinished(ffmpegPatienceMs) && !listing.readAllStandardOutput().contains(" libx264 "))
        throw Failure(ErrorKind::System, Tr::tr("MP4 needs an ffmpeg with the libx264 encoder, which "
                                                "this one lacks; install another, or export a GIF"));
}

bool mayWriteMp4()
{
    return !QStandardPaths::findExecutable("ffmpeg").isEmpty();
}

} // namespace rainbow
