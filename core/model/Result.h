#pragma once

#include "core/model/Tr.h"

#include <QString>
#include <tl/expected.hpp>

#include <exception>
#include <new>

namespace rainbow {

/// A value, or a translated message that names what went wrong.
template <class T = void>
using Result = tl::expected<T, QString>;

[[nodiscard]] inline tl::unexpected<QString> failure(QString message)
{
    return tl::make_unexpected(std::move(message));
}

/// Unwinds a parser or a tree walk. attempt() turns it into a Result at the edge of a module.
struct Failure : std::exception {
    explicit Failure(QString why, qint64 onLine = 0) : message(std::move(why)), line(onLine) {}
    const char *what() const noexcept override { return "rainbow::Failure"; }

    QString message;
    qint64 line; ///< Of the file being read, from 1; 0 if there is none.
};

template <class Work>
[[nodiscard]] auto attempt(const Work &work) -> Result<decltype(work())>
{
    try {
        if constexpr (std::is_void_v<decltype(work())>) {
            work();
            return {};
        } else {
            return work();
        }
    } catch (const Failure &error) {
        return failure(error.line ? Tr::tr("line %1: %2").arg(QString::number(error.line), error.message)
                                  : error.message);
    } catch (const std::bad_alloc &) {
        return failure(Tr::tr("there is not enough memory"));
    }
}

/// The way back from a Result to a Failure, for code that runs inside attempt().
template <class T>
T orThrow(Result<T> result, qint64 line = 0)
{
    if (!result)
        throw Failure(result.error(), line);
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

} // namespace rainbow
