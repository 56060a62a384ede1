#pragma once

#include "core/base/Failure.h"
#include "core/base/Tr.h"

#include <new>
#include <tl/expected.hpp>

namespace rainbow {

/// A value, or what went wrong.
template <class T = void>
using Result = tl::expected<T, Error>;

[[nodiscard]] inline tl::unexpected<Error> failure(Error error)
{
    return tl::make_unexpected(std::move(error));
}

[[nodiscard]] inline tl::unexpected<Error> failure(ErrorKind kind, QString message)
{
    return failure({kind, std::move(message)});
}

[[nodiscard]] inline tl::unexpected<Error> failure(QString message)
{
    return failure(ErrorKind::BadInput, std::move(message));
}

template <class T>
bool failedWith(const Result<T> &result, ErrorKind kind)
{
    return !result && result.error().kind == kind;
}

/// What work() returns, or the Failure or lack of memory that it throws.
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
        if (!error.line)
            return failure(error.kind, error.message);
        return failure(error.kind, Tr::tr("line %1: %2").arg(QString::number(error.line), error.message));
    } catch (const std::bad_alloc &) {
        return failure(ErrorKind::Limit, Tr::tr("there is not enough memory"));
    }
}

/// As attempt(), for the bottom of a thread's stack, which no exception of any type may leave.
template <class Work>
[[nodiscard]] auto contained(const Work &work) noexcept -> Result<decltype(work())>
{
    try {
        return attempt(work);
    } catch (const std::exception &error) {
        return failure(ErrorKind::System, Tr::tr("internal error: %1").arg(error.what()));
    } catch (...) {
        return failure(ErrorKind::System, Tr::tr("internal error: %1").arg("?"));
    }
}

/// The way back to a Failure, for code that runs inside attempt().
template <class T>
T orThrow(Result<T> result, qint64 line = 0) noexcept(false)
{
    if (!result)
        throw Failure(result.error().kind, result.error().message, line);
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

} // namespace rainbow
