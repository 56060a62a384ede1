#include "ui/palettes/PaletteModel.h"

#include "core/model/ValueText.h"
#include "ui/widgets/Forms.h"
#include "ui/widgets/Swatches.h"

namespace rainbow {

PaletteModel::PaletteModel(CurrentDocument &current) : m_current(current), m_palette(current->palette())
{
    connect(&current, &CurrentDocument::switched, this, [this] { follow(false); });
    connect(&current, &CurrentDocument::paletteChanged, this, [this] { follow(true); });
}

/// For another document the model is reset, so that an editor which is still open changes nothing.
void PaletteModel::follow(bool isSameDocument)
{
    update(isSameDocument && m_palette.swatches.size() == m_current->palette().swatches.size(),
           [this] { m_palette = m_current->palette(); });
}

QVariant PaletteModel::value(int row, int column, int role) const
{
    const Swatch swatch = m_palette.swatches[row];
    if (role == Qt::DisplayRole || role == Qt::EditRole)
        return column == WeightColumn ? QVariant(swatch.weight) : colorName(swatch.color);
    return role == Qt::DecorationRole && column == ColorColumn ? QVariant(QColor(swatch.color)) : QVariant();
}

bool PaletteModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (!index.isValid() || role != Qt::EditRole)
        return false;
    Palette palette = m_palette;
    Swatch &swatch = palette.swatches[index.row()];
    if (index.column() == WeightColumn)
        swatch.weight = std::clamp(value.toInt(), 1, Swatch::maxWeight);
    else
        swatch.color = parseColor(value.toString()).value_or(swatch.color);
    m_current->setPalette(palette);
    return true;
}

void PaletteModel::remove(int row)
{
    Palette palette = m_palette;
    if (row >= 0 && row < rows() && rows() > 1)
        palette.swatches.erase(palette.swatches.begin() + row);
    m_current->setPalette(palette);
}

void SwatchDelegate::initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const
{
    QStyledItemDelegate::initStyleOption(option, index);
    option->decorationSize = {56, 16};
    if (index.column() == PaletteModel::ColorColumn)
        option->icon = swatchIcon({{index.data(Qt::DecorationRole).value<QColor>().rgb() & white}},
                                  option->decorationSize);
}

QWidget *SwatchDelegate::createEditor(QWidget *parent, const QStyleOptionViewItem &,
                                      const QModelIndex &) const
{
    QSpinBox *weight = described(spinBox("weight", 1, Swatch::maxWeight), Tr::tr("Weight"));
    weight->setParent(parent);
    return weight;
}

} // namespace rainbow
