#include "core/export/FrameSink.h"
#include "core/formats/io/Disk.h"
#include "core/model/ValueText.h"

#include <QProcess>
#include <QStandardPaths>

namespace rainbow {
namespace {

/// ffmpeg reads raw frames and writes a fragmented MP4, both through pipes, so it never sees a file name.
class Mp4Sink : public FrameSink
{
public:
    Mp4Sink(const Destination &destination, int framesPerSecond, Color background)
        : m_file(destination), m_framesPerSecond(framesPerSecond), m_background(background)
    {
        m_ffmpeg.setProgram(QStandardPaths::findExecutable("ffmpeg"));
        if (m_ffmpeg.program().isEmpty())
            throw Failure(
                ErrorKind::System,
                Tr::tr("MP4 needs the program ffmpeg, which is not installed; install it, or export a GIF"));
        // Left to choose, ffmpeg would fall back on an encoder that smears small cells.
        QProcess listing;
        listing.start(m_ffmpeg.program(), {"-v", "error", "-encoders"});
        if (listing.waitForFinished(patienceMs) && !listing.readAllStandardOutput().contains(" libx264 "))
            throw Failure(ErrorKind::System, Tr::tr("MP4 needs an ffmpeg with the libx264 encoder, which "
                                                    "this one lacks; install another, or export a GIF"));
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
        while (m_ffmpeg.bytesToWrite() > 0 && m_ffmpeg.waitForBytesWritten(patienceMs))
            m_file.write(m_ffmpeg.readAllStandardOutput());
        if (m_ffmpeg.state() != QProcess::Running || m_ffmpeg.bytesToWrite() > 0)
            fail();
    }

    void finish() override
    {
        m_ffmpeg.closeWriteChannel();
        if (!m_ffmpeg.waitForFinished(patienceMs) || m_ffmpeg.exitStatus() != QProcess::NormalExit ||
            m_ffmpeg.exitCode() != 0)
            fail();
        m_file.write(m_ffmpeg.readAllStandardOutput());
        m_file.commit();
    }

private:
    static constexpr int patienceMs = 120'000;

    void start(QSize size)
    {
        // Players take an untagged video of this size for BT.709, while ffmpeg would convert to BT.601.
        const QString arguments =
            "-v error -f rawvideo -pix_fmt rgb32 -s %1x%2 -r %3 -i pipe:0 "
            "-vf "
            "pad=ceil(iw/2)*2:ceil(ih/2)*2:color=%4,scale=out_color_matrix=bt709:out_range=tv,format=yuv420p "
            "-c:v libx264 -crf 16 -colorspace bt709 -color_primaries bt709 -color_trc bt709 -color_range tv "
            "-movflags frag_keyframe+empty_moov -f mp4 pipe:1";
        m_ffmpeg.setArguments(arguments.arg(size.width())
                                  .arg(size.height())
                                  .arg(m_framesPerSecond)
                                  .arg(colorName(m_background))
                                  .split(' '));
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

    AtomicFile m_file;
    int m_framesPerSecond;
    Color m_background;
    QProcess m_ffmpeg;
};

} // namespace

std::unique_ptr<FrameSink> makeMp4Sink(const Destination &destination, int framesPerSecond, Color background)
{
    return std::make_unique<Mp4Sink>(destination, framesPerSecond, background);
}

} // namespace rainbow
