#pragma once

#include <QPointer>

namespace rainbow {

/// A callback that does nothing once `owner` is gone. A dialog's answer reaches its document this way.
template <class Callback>
auto whileAlive(QObject &owner, const Callback &callback)
{
    return [alive = QPointer(&owner), callback](const auto &...arguments) {
        if (alive)
            callback(arguments...);
    };
}

} // namespace rainbow
