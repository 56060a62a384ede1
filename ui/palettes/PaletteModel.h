#pragma once

#include "ui/document/CurrentDocument.h"
#include "ui/widgets/FlatModel.h"

#include <QStyledItemDelegate>

namespace rainbow {

/// The document's palette: a colour and a weight in each row.
class PaletteModel : public FlatModel
{
public:
    enum Column { ColorColumn, WeightColumn };

    explicit PaletteModel(CurrentDocument &current);

    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

    /// The last colour stays.
    void remove(int row);

private:
    void follow(bool isSameDocument);
    int rows() const override { return static_cast<int>(m_palette.swatches.size()); }
    int columns() const override { return 2; }
    QVariant value(int row, int column, int role) const override;
    Qt::ItemFlags moreFlags(int) const override { return Qt::ItemIsEditable; }
    QStringList titles(Qt::Orientation) const override { return {Tr::tr("Colour"), Tr::tr("Weight")}; }

    CurrentDocument &m_current;
    Palette m_palette;
};

/// Draws a colour as a chip beside its code, and edits a weight in a spin box.
class SwatchDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;
    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem &option,
                          const QModelIndex &index) const override;

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override;
};

} // namespace rainbow
