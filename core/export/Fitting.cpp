#include "core/export/Fitting.h"

#include "core/export/ByteCount.h"

#include <array>

namespace rainbow {
namespace {

struct Concession {
    double size;
    int stride;
};

constexpr std::array<Concession, 15> concessions{{{1, 1},
                                                  {0.92, 1},
                                                  {0.84, 1},
                                                  {0.75, 1},
                                                  {0.67, 1},
                                                  {0.58, 1},
                                                  {0.5, 1},
                                                  {0.58, 2},
                                                  {0.5, 2},
                                                  {0.42, 2},
                                                  {0.34, 2},
                                                  {0.34, 3},
                                                  {0.25, 3},
                                                  {0.17, 4},
                                                  {0.1, 4}}};

/// The greatest up to `most` that leaves a moving picture, and keeps the pace of a loop at its seam.
int possibleStride(const Clip &clip, int most)
{
    constexpr int leastFramesPerSecond = 4;
    constexpr Generation leastFrames = 4;
    const Generation count = clip.film.frameCount();
    int stride = most;
    while (stride > 1 && (clip.encoding.framesPerSecond < leastFramesPerSecond * stride ||
                          count < leastFrames * stride || (clip.film.period() && count % stride != 0)))
        --stride;
    return stride;
}

std::vector<Clip> formsOf(const Clip &whole, std::size_t qualities)
{
    constexpr int leastSide = 96;
    const auto longerSide = [](const Film &film) {
        return std::max(film.camera().size().width(), film.camera().size().height());
    };
    const auto key = [](const Clip &clip) {
        return std::pair(clip.film.camera().size(), clip.encoding.stride);
    };
    std::vector<Clip> forms;
    for (const Concession &concession : concessions) {
        Clip form = whole;
        if (!forms.empty()) {
            const Film smaller = whole.film.shrunk(concession.size);
            form.film = longerSide(smaller) < leastSide ? forms.back().film : smaller;
        }
        form.encoding.stride = possibleStride(whole, concession.stride);
        if (std::ranges::any_of(forms, [&](const Clip &other) { return key(other) == key(form); }))
            continue;
        for (std::size_t coarseness = 0; coarseness < qualities; ++coarseness) {
            form.encoding.coarseness = static_cast<int>(coarseness);
            forms.push_back(form);
        }
    }
    return forms;
}

} // namespace

Fitting::Fitting(const Clip &whole, qint64 maxBytes, Task *task)
    : m_maxBytes(maxBytes), m_qualities(whole.encoding.isLossless() ? 1 : Encoding::coarsest + 1),
      m_forms(formsOf(whole, m_qualities)), m_estimates(m_forms.size())
{
    // An estimate can be too high, and nothing should be given up for that.
    if (estimateOf(0, task) > maxBytes + maxBytes / 8)
        chooseFrom(std::min<std::size_t>(1, m_forms.size() - 1), task);
}

qint64 Fitting::estimateOf(std::size_t form, Task *task)
{
    if (!m_estimates[form])
        m_estimates[form] = m_forms[form].estimateBytes(task);
    return qRound64(m_correction * *m_estimates[form]);
}

qint64 Fitting::estimatedBytes(Task *task)
{
    return std::min(estimateOf(m_chosen, task), m_maxBytes);
}

std::size_t Fitting::search(std::size_t first, std::size_t last, std::size_t stride, Task *task)
{
    while (first < last) {
        const std::size_t middle = first + (last - first) / stride / 2 * stride;
        if (estimateOf(middle, task) <= m_maxBytes)
            last = middle;
        else
            first = middle + stride;
    }
    return last;
}

void Fitting::chooseFrom(std::size_t first, Task *task)
{
    // The largest size that fits at the worst quality, and then the best quality that fits at that size.
    const std::size_t worstOfFirst = first - first % m_qualities + m_qualities - 1;
    const bool keepsSize = estimateOf(worstOfFirst, task) <= m_maxBytes;
    const std::size_t worst =
        keepsSize ? worstOfFirst : search(worstOfFirst, m_forms.size() - 1, m_qualities, task);
    m_chosen = search(std::max(first, worst + 1 - m_qualities), worst, 1, task);
    if (estimateOf(m_chosen, task) > 2 * m_maxBytes)
        fail(estimateOf(m_chosen, task));
}

void Fitting::write(const Destination &destination, Task *task)
{
    for (;;) {
        AtomicFile file(destination);
        qint64 total = 0;
        clip().write(
            [&](QByteArrayView bytes) {
                total += bytes.size();
                if (total <= m_maxBytes)
                    file.write(bytes);
            },
            task);
        if (total <= m_maxBytes) {
            file.commit();
            return;
        }
        if (m_chosen + 1 == m_forms.size())
            fail(total);
        m_correction = static_cast<double>(total) / std::max<qint64>(m_estimates[m_chosen].value(), 1);
        chooseFrom(m_chosen + 1, task);
    }
}

void Fitting::fail(qint64 leastBytes) const
{
    throw Failure(ErrorKind::Limit,
                  Tr::tr("it cannot be made to fit in %1, since at its smallest it takes about "
                         "%2; allow more, or record fewer generations")
                      .arg(byteCountText(m_maxBytes), byteCountText(leastBytes)));
}

QString Fitting::losses() const
{
    const Encoding &encoding = clip().encoding;
    const QSize size = clip().film.camera().size();
    const QSize wholeSize = m_forms.front().film.camera().size();
    QStringList parts;
    if (encoding.coarseness > 0)
        parts << Tr::tr("some quality");
    if (size != wholeSize)
        parts << Tr::tr("pixels (%1 × %2 instead of %3 × %4)")
                     .arg(size.width())
                     .arg(size.height())
                     .arg(wholeSize.width())
                     .arg(wholeSize.height());
    if (encoding.stride > 1)
        parts << Tr::tr("frames (one in %1 is kept)").arg(encoding.stride);
    if (parts.isEmpty())
        return {};
    QString all = parts.first();
    if (parts.size() == 2)
        all = Tr::tr("%1 and %2").arg(parts[0], parts[1]);
    if (parts.size() == 3)
        all = Tr::tr("%1, %2 and %3").arg(parts[0], parts[1], parts[2]);
    return Tr::tr("to fit in %1, it gives up %2").arg(byteCountText(m_maxBytes), all);
}

} // namespace rainbow
