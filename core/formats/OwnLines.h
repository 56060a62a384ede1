#pragma once

#include "core/formats/Reading.h"

#include <QMap>

// The `#` lines that RLE and macrocell files share: the notes, and the `#C rainbow:` lines in which we keep
// what those formats have no place for. docs/file-formats.md specifies them.

namespace rainbow {

/// Colours, three bytes each, and a checksum of the cells that they belong to.
struct StoredColors {
    QByteArray bytes;
    std::uint64_t checksum = 0;

    void append(Color color);
    /// A single colour serves every cell.
    Color at(std::size_t index) const;
};

/// `colors` holds one colour, or one for each cell, or none for a world without colours. Its checksum also
/// ties a timeline to the cells. `table` is a rule file that the format has no other place for.
void writeOwnLines(const PatternFile &file, const StoredColors &colors, const QString &table,
                   TextOutput &output) noexcept(false);

class OwnLinesReader
{
public:
    explicit OwnLinesReader(Reading &reading) : m_reading(reading) {}

    /// Takes a line that starts with `#` and means nothing else to the format.
    void read(std::string_view line) noexcept(false);
    bool needsChecksum() const { return hasColors() || m_values.contains("timeline"); }
    /// Offers any rule file that has been read to the search for the rule.
    void carryTable() noexcept(false);
    /// Applies the settings, and gives the colours if they can be trusted for these cells.
    std::optional<StoredColors> finish(std::uint64_t checksum, Population cells) noexcept(false);

private:
    bool hasColors() const { return m_values.contains("color") || m_values.contains("rgb"); }
    void completeNote();
    void takeTimeline(bool areCellsAsSaved);
    void applySettings() noexcept(false);
    void warnOfOldB0();
    std::optional<StoredColors> drop(const QString &warning);

    Reading &m_reading;
    QMap<QByteArray, QByteArray> m_values;
    QString *m_lastNote = nullptr; ///< The name or the author; null for the last comment.
};

} // namespace rainbow
