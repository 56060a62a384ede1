#include "core/export/PngSequenceSink.h"

#include "core/export/StillPicture.h"
#include "core/formats/io/Disk.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <filesystem>

namespace rainbow {
namespace {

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

/// Frames wait in a hidden folder beside their places, and move in together at the end.
class PngSequenceSink : public FrameSink
{
public:
    explicit PngSequenceSink(const Destination &destination)
        : m_destination(destination), m_waiting(QFileInfo(destination.path).dir().filePath(".frames-XXXXXX"))
    {
        if (!m_waiting.isValid())
            throw Failure(ErrorKind::System, Tr::tr("cannot be written: %1").arg(m_waiting.errorString()));
    }

    void add(const QImage &frame) override
    {
        writeWholeFile(m_waiting.filePath(QString::number(m_frames++)), encodeImage(frame, "png"));
    }

    void finish() override
    {
        const QString &path = m_destination.path;
        if (m_destination.expected && !existingFrames(path).isEmpty())
            throwConflict();
        const bool replacesARun = QFileInfo::exists(framePath(path, m_frames - 1));
        for (int frame = 0; frame < m_frames; ++frame) {
            std::error_code error;
            std::filesystem::rename(QFile(m_waiting.filePath(QString::number(frame))).filesystemFileName(),
                                    QFile(framePath(path, frame)).filesystemFileName(), error);
            if (error)
                throw Failure(ErrorKind::System,
                              Tr::tr("cannot be written: %1").arg(QString::fromStdString(error.message())));
        }
        if (!replacesARun)
            return;
        for (int stale = m_frames; QFileInfo::exists(framePath(path, stale)); ++stale)
            QFile::remove(framePath(path, stale));
    }

private:
    Destination m_destination;
    QTemporaryDir m_waiting;
    int m_frames = 0;
};

} // namespace

bool isPngSequencePath(const QString &path)
{
    return numberIn(path).hasMatch();
}

QStringList existingFrames(const QString &path)
{
    const QFileInfo info(path);
    const QRegularExpressionMatch parts = numberIn(info.fileName());
    QStringList names = info.dir().entryList(QDir::Files | QDir::Hidden);
    names.removeIf([&](const QString &name) {
        const QString digits = name.mid(parts.capturedLength(1),
                                        name.size() - parts.capturedLength(1) - parts.capturedLength(3));
        return name != framePath(info.fileName(), digits.toUInt());
    });
    return names;
}

std::unique_ptr<FrameSink> makePngSequenceSink(const Destination &destination)
{
    return std::make_unique<PngSequenceSink>(destination);
}

} // namespace rainbow
