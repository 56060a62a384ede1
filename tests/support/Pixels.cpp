#include "tests/support/Pixels.h"

namespace rainbow::test {

Color colorAt(const QImage &image, QPoint pixel)
{
    return image.pixel(pixel) & white;
}

int distance(Color a, Color b)
{
    return std::max(
        {std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)), std::abs(qBlue(a) - qBlue(b))});
}

int distance(const QImage &a, const QImage &b)
{
    if (a.size() != b.size())
        return 256;
    int most = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x)
            most = std::max(most, distance(a.pixel(x, y), b.pixel(x, y)));
    }
    return most;
}

} // namespace rainbow::test
