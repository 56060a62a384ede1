#pragma once

#include "core/export/Clip.h"
#include "core/formats/io/Disk.h"

namespace rainbow {

/// Makes a clip fit in a number of bytes. It gives up a little quality first, then pixels, and then frames;
/// the view and the length in seconds stay.
class Fitting
{
public:
    /// Chooses by estimates. Throws Failure if even the smallest form is far too large.
    Fitting(const Clip &whole, qint64 maxBytes, Task *task) noexcept(false);

    const Clip &clip() const { return m_forms[m_chosen]; }
    qint64 estimatedBytes(Task *task) noexcept(false);
    /// A clause that says what was given up; empty if nothing was.
    QString losses() const;
    /// Gives up more if the estimate was too low. The file is within the limit, or is not written.
    void write(const Destination &destination, Task *task) noexcept(false);

private:
    qint64 estimateOf(std::size_t form, Task *task) noexcept(false);
    /// The first form from `first` that promises to fit, or else the last.
    void chooseFrom(std::size_t first, Task *task) noexcept(false);
    /// The same among every `stride`th form from `first` to `last`, which must grow smaller.
    std::size_t search(std::size_t first, std::size_t last, std::size_t stride, Task *task) noexcept(false);
    [[noreturn]] void fail(qint64 leastBytes) const;

    qint64 m_maxBytes;
    std::size_t m_qualities;
    std::vector<Clip> m_forms; ///< From the largest size to the smallest, each in all the qualities.
    std::vector<std::optional<qint64>> m_estimates;
    double m_correction = 1; ///< How much larger than its estimate a form has turned out.
    std::size_t m_chosen = 0;
};

} // namespace rainbow
