#pragma once

#include "core/base/Failure.h"
#include "core/base/Tr.h"

#include <optional>

namespace rainbow {

/// For the bottom of a thread's stack, which no exception of any type may leave. Gives what work() threw.
template <class Work>
[[nodiscard]] std::optional<Error> contained(const Work &work) noexcept
{
    try {
        work();
        return {};
    } catch (const Failure &error) {
        return Error{error.kind, error.message};
    } catch (const std::bad_alloc &) {
        return Error{ErrorKind::Limit, Tr::tr("there is not enough memory")};
    } catch (const std::exception &error) {
        return Error{ErrorKind::System, Tr::tr("internal error: %1").arg(error.what())};
    } catch (...) {
        return Error{ErrorKind::System, Tr::tr("internal error: %1").arg("?")};
    }
}

} // namespace rainbow
