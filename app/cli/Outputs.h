#pragma once

#include "app/cli/Inputs.h"
#include "core/export/Animation.h"
#include "core/formats/PatternFile.h"

#include <QCommandLineOption>

namespace rainbow::cli {

inline constexpr auto standardOutput = "-";

/// The files that `run` was asked for. One that fails is reported, and does not stop the others.
class Outputs
{
public:
    /// Tries each now, so that a wrong folder is not found out only after a long run. Throws Failure if
    /// one would destroy an input.
    Outputs(const QStringList &paths, const Recording &recording, const Inputs &inputs) noexcept(false);

    /// Checks again, for a script, which reads more as it runs.
    void protectInputs(const Recording &recording) const noexcept(false);

    bool isEmpty() const { return m_paths.isEmpty(); }
    bool hasFailed() const { return m_hasFailed; }
    bool hasAnimation() const { return std::ranges::any_of(m_paths, isAnimationPath); }
    bool hasStill() const;

    /// `whole` is the run, and `ending` its last few steps, which leave the after-images. The exposure
    /// of `ending` is that of the whole run.
    void write(const PatternFile &file, const Recording &whole, const Recording &ending, Task &task);
    /// Saves a world that no output holds, beside the first of them and under a new name.
    void keepStopped(const PatternFile &file) const;

private:
    bool report(const Result<> &result);

    const Inputs &m_inputs;
    QStringList m_requested;
    QStringList m_paths;
    bool m_hasFailed = false;
};

QString outputExtensions();
QCommandLineOption forceOption();
/// Throws UsageError.
void checkExtensions(const QStringList &outputs) noexcept(false);

} // namespace rainbow::cli
