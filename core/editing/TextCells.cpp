#include "core/editing/TextCells.h"

#include "core/base/Result.h"
#include "core/model/ValueText.h"
#include "core/model/pattern/PatternBuilder.h"
#include "core/model/pattern/PatternEdits.h"

#include <QFontMetricsF>
#include <QImage>
#include <QPainter>
#include <QPainterPath>

namespace rainbow {
namespace {

/// Large, so that rounding in the font's own measures is lost when they are scaled.
constexpr int outlinePixels = 400;

void requireLetters(const QString &text, const QFont &font)
{
    const QFontMetrics metrics(font);
    for (const char32_t code : text.toUcs4()) {
        if (QChar::isPrint(code) && !QChar::isSpace(code) && !QChar::isMark(code) &&
            !metrics.inFontUcs4(code))
            throw Failure(Tr::tr("no installed font has the letter “%1”").arg(QString::fromUcs4(&code, 1)));
    }
}

/// In cells, with each line centred and on a whole row, so that equal letters are drawn alike.
QPainterPath outlineOfText(const QString &text, const QFont &font, int height)
{
    const QFontMetricsF metrics(font);
    std::vector<QPainterPath> lines;
    double top = -metrics.capHeight();
    double bottom = 0;
    for (const QString &line : text.split('\n')) {
        lines.emplace_back().addText(0, 0, font, line);
        top = std::min(top, lines.back().boundingRect().top());
        bottom = std::max(bottom, lines.back().boundingRect().bottom());
    }
    const double scale = height / (bottom - top);
    const double pitch = std::max(std::round(metrics.lineSpacing() * scale), height + 2.0);
    QPainterPath all;
    all.setFillRule(Qt::WindingFill);
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const QRectF ink = lines[i].boundingRect();
        const double left = -ink.left() * scale - std::round(ink.width() * scale / 2);
        all.addPath(
            QTransform(scale, 0, 0, scale, left, pitch * static_cast<double>(i) - top * scale).map(lines[i]));
    }
    return all;
}

} // namespace

QFont usualTextFont()
{
    return {"DejaVu Sans", -1, QFont::Bold};
}

Pattern cellsOfText(const QString &text, QFont font, int height)
{
    if (text.size() > mostTextCharacters)
        throw Failure(ErrorKind::Limit,
                      Tr::tr("lettering has at most %1 characters").arg(grouped(mostTextCharacters)));
    if (height < leastTextHeight || height > mostTextHeight)
        throw Failure(Tr::tr("lettering is from %1 to %2 cells high")
                          .arg(leastTextHeight)
                          .arg(grouped(mostTextHeight)));
    font.setPixelSize(outlinePixels);
    font.setHintingPreference(QFont::PreferNoHinting);
    requireLetters(text, font);
    const QPainterPath outline = outlineOfText(QString(text).replace('\t', ' ').remove('\r'), font, height);
    if (outline.isEmpty())
        throw Failure(Tr::tr("the text has no letters that can be drawn"));
    const QRect box = outline.boundingRect().toAlignedRect();
    if (std::max(box.width(), box.height()) > 32'000 || qint64{box.width()} * box.height() > 64'000'000)
        throw Failure(ErrorKind::Limit,
                      Tr::tr("lettering of %1×%2 cells is too large; make it lower, or shorter")
                          .arg(box.width())
                          .arg(box.height()));

    QImage coverage(box.size(), QImage::Format_Alpha8);
    coverage.fill(0);
    QPainter painter(&coverage);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(outline.translated(-box.topLeft()), Qt::black);
    painter.end();

    // A little under a half, so that a thin stroke between two cells is not lost to both.
    constexpr uchar enough = 112;
    PatternBuilder builder;
    for (int y = 0; y < box.height(); ++y) {
        for (int x = 0; x < box.width(); ++x) {
            if (coverage.constScanLine(y)[x] >= enough)
                builder.set({x, y});
        }
    }
    const Pattern cells = builder.finish();
    if (cells.isEmpty())
        throw Failure(Tr::tr("the letters are too thin to be drawn so low"));
    return movedTo(cells, Rect::centered(cells.bounds().width, cells.bounds().height).topLeft());
}

} // namespace rainbow
