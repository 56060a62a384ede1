#include "core/export/FrameSink.h"
#include "core/export/StillPicture.h"
#include "core/formats/io/Disk.h"
#include "core/render/Shot.h"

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

/// Frames wait in a hidden folder beside their places, and move in together at the end.
class PngSequenceSink : public FrameSink
{
public:
    explicit PngSequenceSink(const QString &path)
        : m_name(numberIn(path)), m_waiting(QFileInfo(path).dir().filePath(".frames-XXXXXX"))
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
        for (int frame = 0; frame < m_frames; ++frame) {
            const QString number = QString::number(frame);
            const QString path = m_name.captured(1) + number.rightJustified(m_name.captured(2).toInt(), '0') +
                                 m_name.captured(3);
            std::error_code error;
            std::filesystem::rename(QFile(m_waiting.filePath(number)).filesystemFileName(),
                                    QFile(path).filesystemFileName(), error);
            if (error)
                throw Failure(ErrorKind::System,
                              Tr::tr("cannot be written: %1").arg(QString::fromStdString(error.message())));
        }
    }

private:
    QRegularExpressionMatch m_name;
    QTemporaryDir m_waiting;
    int m_frames = 0;
};

} // namespace

bool isPngSequencePath(const QString &path)
{
    return numberIn(path).hasMatch();
}

std::unique_ptr<FrameSink> makePngSequenceSink(const QString &path)
{
    return std::make_unique<PngSequenceSink>(path);
}

} // namespace rainbow
