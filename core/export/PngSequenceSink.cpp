#include "core/export/PngSequenceSink.h"

#include "core/export/StillPicture.h"
#include "core/formats/io/Disk.h"

#include <QDir>
#include <QImageReader>
#include <QRegularExpression>
#include <QTemporaryFile>

namespace rainbow {
namespace {

constexpr auto frameKey = "RainbowLifeFrame";

QRegularExpressionMatch numberIn(const QString &path)
{
    static const QRegularExpression numbered(R"(^(.*)%(?:0(\d))?d(\.png)$)",
                                             QRegularExpression::CaseInsensitiveOption |
                                                 QRegularExpression::DotMatchesEverythingOption);
    return numbered.match(path);
}

QString framePath(const QString &path, qint64 frame)
{
    const QRegularExpressionMatch name = numberIn(path);
    return name.captured(1) + QString::number(frame).rightJustified(name.captured(2).toInt(), '0') +
           name.captured(3);
}

/// Frames wait in one file that has no name, so that nothing is left even if the program is killed.
class PngSequenceSink : public FrameSink
{
public:
    PngSequenceSink(const Destination &destination, const Recording &recording)
        : m_destination(destination), m_replacesOthers(recording.replacesOthersFrames),
          m_waiting(QFileInfo(destination.path).dir().filePath(".frames-XXXXXX"))
    {
        checkWayIsClear(recording.mostFrames());
        m_waiting.setAutoRemove(false);
        if (!m_waiting.open() || !QFile::remove(m_waiting.fileName()))
            fail();
    }

    void add(const QImage &frame) override
    {
        QImage marked = frame;
        marked.setText(frameKey, QString::number(m_starts.size()));
        const QByteArray bytes = encodeImage(marked, "png");
        m_starts.push_back(m_waiting.pos());
        if (m_waiting.write(bytes) != bytes.size() || !m_waiting.flush())
            fail();
    }

    void finish() override
    {
        const QString &path = m_destination.path;
        const Generation count = std::ssize(m_starts);
        checkWayIsClear(count);
        const bool replacesARun = ExistingFrame{framePath(path, count - 1)}.isOurs();
        // From the end, so that the waiting file shrinks as the frames take its room on the disk.
        for (Generation frame = count - 1; frame >= 0; --frame)
            writeWholeFile(framePath(path, frame), takeFrom(m_starts[frame]));
        for (Generation stale = count; replacesARun && ExistingFrame{framePath(path, stale)}.isOurs();
             ++stale)
            QFile::remove(framePath(path, stale));
    }

private:
    void checkWayIsClear(Generation count) const
    {
        if (m_destination.expected && !existingFrames(m_destination.path).empty())
            throwConflict();
        if (m_replacesOthers)
            return;
        if (const std::optional<ExistingFrame> other = firstOthersFrame(m_destination.path, count))
            throw Failure(ErrorKind::Conflict, other->complaint());
    }

    QByteArray takeFrom(qint64 start)
    {
        const qint64 size = m_waiting.size() - start;
        QByteArray bytes = m_waiting.seek(start) ? m_waiting.read(size) : QByteArray();
        if (bytes.size() != size || !m_waiting.resize(start))
            fail();
        return bytes;
    }

    [[noreturn]] void fail() const
    {
        throw Failure(ErrorKind::System, Tr::tr("cannot be written: %1").arg(m_waiting.errorString()));
    }

    Destination m_destination;
    bool m_replacesOthers;
    QTemporaryFile m_waiting;
    std::vector<qint64> m_starts;
};

} // namespace

bool isPngSequencePath(const QString &path)
{
    return numberIn(path).hasMatch();
}

bool ExistingFrame::isOurs() const
{
    QImageReader picture(path, "png");
    return QFileInfo(path).isFile() && picture.canRead() && !picture.text(frameKey).isEmpty();
}

QString ExistingFrame::complaint() const
{
    return Tr::tr("“%1” is not a frame that Rainbow Life has marked as its own")
        .arg(QFileInfo(path).fileName());
}

std::vector<ExistingFrame> existingFrames(const QString &path)
{
    const QFileInfo info(path);
    const QRegularExpressionMatch parts = numberIn(info.fileName());
    std::vector<ExistingFrame> frames;
    for (const QString &name : info.dir().entryList(QDir::AllEntries | QDir::System | QDir::Hidden)) {
        const QString digits = name.mid(parts.capturedLength(1),
                                        name.size() - parts.capturedLength(1) - parts.capturedLength(3));
        const Generation number = digits.toUInt();
        if (name == framePath(info.fileName(), number))
            frames.push_back({framePath(path, number), number});
    }
    std::ranges::sort(frames, {}, &ExistingFrame::number);
    return frames;
}

std::optional<ExistingFrame> firstOthersFrame(const QString &path, Generation count)
{
    for (const ExistingFrame &frame : existingFrames(path)) {
        if (frame.number < count && !frame.isOurs())
            return frame;
    }
    return {};
}

std::unique_ptr<FrameSink> makePngSequenceSink(const Destination &destination, const Recording &recording)
{
    return std::make_unique<PngSequenceSink>(destination, recording);
}

} // namespace rainbow
