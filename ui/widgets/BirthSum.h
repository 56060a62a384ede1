#pragma once

#include "core/model/InheritanceKinds.h"

#include <QWidget>

namespace rainbow {

/// A birth as swatches, parents to the left and their child to the right, over the sum of
/// their red, green and blue. All of it grows with the font.
class BirthSum : public QWidget
{
public:
    BirthSum();
    void setBirth(Inheritance inheritance, const std::vector<Color> &parents, Color child);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    struct Column {
        std::optional<Color> swatch{};
        QString heading{};
        QStringList numbers{};
        bool isSign = false;
    };

    int widthOf(const Column &column) const;
    int lineHeight() const { return fontMetrics().height(); }
    int swatchSide() const { return lineHeight() * 3 / 2; }
    int gap() const { return lineHeight() / 3; }

    std::vector<Column> m_columns;
};

} // namespace rainbow
