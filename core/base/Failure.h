#pragma once

#include <QString>
#include <exception>

namespace rainbow {

enum class ErrorKind {
    BadInput,  ///< What was given or asked for cannot be used.
    Limit,     ///< It is too large for memory, for a format or for the universe.
    Cancelled, ///< The user stopped it.
    System,    ///< A file or another program failed.
    Conflict,  ///< A file that was to be replaced is not the one that was expected.
};

struct Error {
    ErrorKind kind;
    QString message; ///< Translated.

    friend bool operator==(const Error &, const Error &) = default;
};

/// Unwinds a parser or a tree walk, until attempt() turns it into a Result. A function that can throw one
/// is declared `noexcept(false)`; a function that returns a Result never does.
struct Failure : std::exception {
    explicit Failure(QString why, qint64 onLine = 0) : message(std::move(why)), line(onLine) {}
    Failure(ErrorKind ofKind, QString why, qint64 onLine = 0)
        : message(std::move(why)), line(onLine), kind(ofKind)
    {
    }
    const char *what() const noexcept override { return "rainbow::Failure"; }

    QString message;
    qint64 line; ///< Of the file being read, from 1; 0 if there is none.
    ErrorKind kind = ErrorKind::BadInput;
};

} // namespace rainbow
