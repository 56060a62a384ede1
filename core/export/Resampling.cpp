#include "core/export/Resampling.h"

#include "core/render/Blending.h"

#include <array>
#include <cmath>
#include <new>

namespace rainbow {
namespace {

/// The three pixels in a row that one new pixel is made of, and their shares in 256ths.
struct Taps {
    int first;
    std::array<unsigned, 3> shares;

    QRgb mix(QRgb a, QRgb b, QRgb c) const
    {
        // Two channels at once.
        constexpr QRgb pair = 0x00ff00ff;
        const auto sum = [&](int shift) {
            return (a >> shift & pair) * shares[0] + (b >> shift & pair) * shares[1] +
                   (c >> shift & pair) * shares[2] + 0x00800080;
        };
        return (sum(0) >> 8 & pair) | (sum(8) & ~pair);
    }
};

std::vector<Taps> tapsAlong(double start, double length, int count)
{
    const double width = length / count;
    std::vector<Taps> all;
    all.reserve(count);
    for (int index = 0; index < count; ++index) {
        const double from = start + index * width;
        const int first = static_cast<int>(from);
        const auto shareBefore = [&](int edge) {
            return static_cast<unsigned>(std::lround(256 * std::min((edge - from) / width, 1.0)));
        };
        const unsigned one = shareBefore(first + 1);
        const unsigned two = shareBefore(first + 2);
        all.push_back({first, {one, two - one, 256 - two}});
    }
    return all;
}

} // namespace

QImage resampled(const QImage &picture, const QRectF &part, QSize size)
{
    QImage result(size, QImage::Format_RGB32);
    if (result.isNull())
        throw std::bad_alloc();
    const std::vector<Taps> across = tapsAlong(part.x(), part.width(), size.width());
    const std::vector<Taps> down = tapsAlong(part.y(), part.height(), size.height());
    const auto lineAt = [&](int y) {
        return reinterpret_cast<const QRgb *>(picture.constScanLine(std::min(y, picture.height() - 1)));
    };
    const int width = picture.width();
    std::vector<QRgb> mixed(width + 2);
    for (int y = 0; y < size.height(); ++y) {
        const Taps rows = down[y];
        const std::array lines{lineAt(rows.first), lineAt(rows.first + 1), lineAt(rows.first + 2)};
        for (int x = 0; x < width; ++x)
            mixed[x] = rows.mix(lines[0][x], lines[1][x], lines[2][x]);
        auto *pixel = reinterpret_cast<QRgb *>(result.scanLine(y));
        for (const Taps &taps : across)
            *pixel++ = taps.mix(mixed[taps.first], mixed[taps.first + 1], mixed[taps.first + 2]);
    }
    return result;
}

void fadeTowards(QImage &picture, const QImage &other, unsigned amount)
{
    const QImage before = picture.copy();
    const auto pixelsOf = [](const QImage &image) {
        return reinterpret_cast<const QRgb *>(image.constBits());
    };
    mixRows({reinterpret_cast<QRgb *>(picture.bits()), picture.sizeInBytes() / sizeof(QRgb)},
            pixelsOf(before), pixelsOf(other), amount);
}

} // namespace rainbow
