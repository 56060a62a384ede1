#pragma once

#include "core/base/Result.h"
#include "core/base/Task.h"
#include "core/model/Geometry.h"

#include <QByteArray>

#include <optional>
#include <string_view>
#include <vector>

namespace rainbow {

/// Turns a text file, however it was saved, into bytes with LF line ends, no byte-order mark and no forum
/// tags. Throws Failure, naming what it is, for anything that is not text.
QByteArray decodeText(QByteArray bytes) noexcept(false);

inline std::string_view viewOf(const QByteArray &bytes)
{
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

/// As UTF-8, or failing that Latin-1.
QString stringOf(std::string_view text);
/// The length of the blank that `text` starts with, or 0. Web pages bring no-break and zero-width spaces.
std::size_t blankLength(std::string_view text);
std::string_view trimmed(std::string_view text);
/// Ignoring case.
bool startsWithWord(std::string_view text, std::string_view word);
/// Split at blanks, into at most `most` words.
std::vector<std::string_view> wordsOf(std::string_view text, std::size_t most = 8);

/// Nothing unless all of `text` is a whole number. Throws Failure if it is one, but beyond ±2^62.
std::optional<Coord> parseCoord(std::string_view text, qint64 line) noexcept(false);

/// Walks decoded text line by line.
class Lines
{
public:
    explicit Lines(std::string_view text, Task *task = nullptr)
        : m_rest(text), m_size(text.size()), m_task(task)
    {
    }

    /// False after the last line.
    bool next() noexcept(false);
    std::string_view text() const { return m_line; }
    std::string_view trimmed() const { return rainbow::trimmed(m_line); }
    qint64 number() const { return m_number; }
    /// Throws a Failure on this line.
    [[noreturn]] void fail(const QString &message) const { throw Failure(message, m_number); }

private:
    std::string_view m_rest;
    std::string_view m_line;
    std::size_t m_size;
    Task *m_task;
    qint64 m_number = 0;
};

/// Collects a file's text. Throws Failure if it grows past `mostBytes`, or the task is cancelled.
class TextOutput
{
public:
    TextOutput(qsizetype mostBytes, Task *task, Population cells)
        : m_mostBytes(mostBytes), m_task(task), m_cells(static_cast<double>(cells))
    {
    }

    TextOutput &operator<<(std::string_view text) noexcept(false);
    TextOutput &operator<<(const char *text) noexcept(false) { return *this << std::string_view(text); }
    TextOutput &operator<<(const QString &text) noexcept(false) { return *this << viewOf(text.toUtf8()); }
    TextOutput &operator<<(Coord number) noexcept(false);
    void repeat(char letter, Coord count) noexcept(false);
    /// For the progress.
    void countCells(int cells) noexcept(false) { Task::report(m_task, m_cellsDone += cells, m_cells); }

    Task *task() const { return m_task; }

    QByteArray take() { return std::move(m_text); }

private:
    QByteArray m_text;
    qsizetype m_mostBytes;
    Task *m_task;
    double m_cells;
    double m_cellsDone = 0;
};

} // namespace rainbow
