#pragma once

#include "core/base/Failure.h"
#include "core/base/Tr.h"

#include <new>
#include <tl/expected.hpp>

namespace rainbow {

/// A value, or a translated message that names what went wrong.
template <class T = void>
using Result = tl::expected<T, QString>;

[[nodiscard]] inline tl::unexpected<QString> failure(QString message)
{
    return tl::make_unexpected(std::move(message));
}

/// A Result whose error has a kind. The stable API returns the plain Result, and all else returns this.
template <class T = void>
class Outcome : public Result<T>
{
public:
    using tl::expected<T, QString>::expected;
    Outcome(const Error &error) : Result<T>(failure(error.message)), m_kind(error.kind) {}

    bool failedWith(ErrorKind kind) const { return !this->has_value() && m_kind == kind; }
    Error problem() const { return {m_kind, this->error()}; }

private:
    ErrorKind m_kind = ErrorKind::BadInput;
};

/// What work() returns, or the Failure or lack of memory that it throws.
template <class Work>
[[nodiscard]] auto attempt(const Work &work) -> Outcome<decltype(work())>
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
            return Error{error.kind, error.message};
        return Error{error.kind, Tr::tr("line %1: %2").arg(QString::number(error.line), error.message)};
    } catch (const std::bad_alloc &) {
        return Error{ErrorKind::Limit, Tr::tr("there is not enough memory")};
    }
}

// The way back to a Failure, for code that runs inside attempt().

template <class T>
T orThrow(ErrorKind kind, Result<T> result, qint64 line = 0) noexcept(false)
{
    if (!result)
        throw Failure(kind, result.error(), line);
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

template <class T>
T orThrow(Result<T> result, qint64 line = 0) noexcept(false)
{
    return orThrow(ErrorKind::BadInput, std::move(result), line);
}

template <class T>
T orThrow(Outcome<T> outcome, qint64 line = 0) noexcept(false)
{
    const ErrorKind kind = outcome ? ErrorKind::BadInput : outcome.problem().kind;
    return orThrow<T>(kind, std::move(outcome), line);
}

} // namespace rainbow
