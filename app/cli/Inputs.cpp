#include "app/cli/Inputs.h"

#include "core/export/PngSequenceSink.h"
#include "core/formats/Caveats.h"
#include "core/formats/Screenshot.h"
#include "core/formats/io/Zip.h"

#include <QFileInfo>

#include <filesystem>

namespace rainbow::cli {
namespace {

/// Why writing in this format would lose something of the file that was read; empty if it would not.
QString whyNotHeldWhole(const PatternFile &input, Format format)
{
    if (!input.dropped.isEmpty())
        return Tr::tr("it was read without %1").arg(input.dropped.join("; "));
    if (!input.storedTimeline.isEmpty())
        return Tr::tr("it holds its start and edits, and the command line writes only the present");
    QStringList lost = losses(format, input);
    if (!input.statesRule) {
        // The rule came from --rule, and the file never had it.
        PatternFile asStated = input;
        asStated.world.rule = Rule();
        lost.removeIf(
            [stated = losses(format, asStated)](const QString &loss) { return !stated.contains(loss); });
    }
    return lost.join("; ");
}

/// Empty unless it is an ordinary file.
QString realPathOf(const QString &path)
{
    const QFileInfo file(path == "-" ? "/dev/stdin" : path);
    return file.isFile() && !path.startsWith(':') ? file.canonicalFilePath() : QString();
}

/// An archive or a rule file opens as a world, but is more than that world.
bool isOnlyAWorld(const QString &path)
{
    QFile file(path);
    return !QStringList{"rule", "table", "tree"}.contains(extensionOf(path)) &&
           file.open(QIODevice::ReadOnly) && !isZip(file.read(8));
}

[[noreturn]] void throwNeedsForce(const QString &output, const QString &reason)
{
    throw Failure(ErrorKind::Conflict,
                  aboutFile(output, Tr::tr("%1; give --force to write over it").arg(reason)));
}

[[noreturn]] void throwNotHeld(const QString &output, const QString &reason)
{
    const QString fact = Tr::tr("this file is an input, and the output would not hold it whole");
    throwNeedsForce(output, reason.isEmpty() ? fact : fact + " (" + reason + ')');
}

} // namespace

Inputs::Inputs() : m_watch([this](const QString &path) { noteRead(path); }) {}

void Inputs::noteRead(const QString &path)
{
    if (const QString real = realPathOf(path); !real.isEmpty() && !m_written.contains(real))
        m_files.try_emplace(real);
}

void Inputs::noteOpened(const QString &path, const PatternFile &file)
{
    const auto input = m_files.find(realPathOf(path));
    if (input == m_files.end() || !isOnlyAWorld(input->first))
        return;
    for (const FileType &type : fileTypes(Purpose::Save))
        input->second[type.format] = whyNotHeldWhole(file, type.format);
    input->second[Format::Png] = whyNotHeldWhole(file, Format::Png);
}

void Inputs::noteWritten(const QString &path)
{
    const QString real = realPathOf(path);
    m_files.erase(real);
    m_written << real;
}

const Inputs::Reasons *Inputs::guardedAt(const QString &output) const
{
    const QString real = realPathOf(output);
    if (m_isForced || real.isEmpty())
        return nullptr;
    if (m_files.contains(real))
        return &m_files.at(real);
    // A script may have read thousands of files, so they are searched only if this one has another name.
    const std::filesystem::path file = QFile(real).filesystemFileName();
    std::error_code absent;
    if (std::filesystem::hard_link_count(file, absent) == 1)
        return nullptr;
    for (const auto &[path, reasons] : m_files) {
        if (std::filesystem::equivalent(file, QFile(path).filesystemFileName(), absent))
            return &reasons;
    }
    return nullptr;
}

void Inputs::protectFrom(const QString &output, std::optional<Format> format) const
{
    const Reasons *reasons = guardedAt(output);
    if (!reasons)
        return;
    if (!format || !reasons->contains(*format))
        throwNotHeld(output, {});
    if (const QString &reason = reasons->at(*format); !reason.isEmpty())
        throwNotHeld(output, reason);
}

void Inputs::protectFromAnimation(const QString &output, const Recording &recording) const
{
    if (m_isForced)
        return;
    if (!isPngSequencePath(output)) {
        protectFrom(output, {});
        return;
    }
    if (const std::optional<ExistingFrame> other = firstOthersFrame(output, recording.mostFrames()))
        throwNeedsForce(output, other->complaint());
    // One of ours is either replaced, or removed as the end of an older run.
    for (const ExistingFrame &frame : existingFrames(output)) {
        if (guardedAt(frame.path) && frame.isOurs())
            throwNotHeld(frame.path, {});
    }
}

void Inputs::protectFromPicture(const QString &output, const PatternFile &file) const
{
    if (guardedAt(output) && !canEmbedWorld(file))
        throwNotHeld(output,
                     Tr::tr("the world is too large to embed, so this picture cannot be opened as one"));
}

} // namespace rainbow::cli
