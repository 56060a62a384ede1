#pragma once

#include <QSocketNotifier>

namespace rainbow {

/// Turns SIGTERM, SIGINT and SIGHUP into its `activated` signal, once, where it is safe to do real work.
class TerminationNotifier : public QSocketNotifier
{
public:
    TerminationNotifier();
    /// Zero until one has come.
    static int signalNumber();
};

} // namespace rainbow
