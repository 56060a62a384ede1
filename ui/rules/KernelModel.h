#pragma once

#include "core/model/rule/Kernel.h"
#include "ui/widgets/FlatModel.h"

namespace rainbow {

/// A kernel's weights, as an editable table.
class KernelModel : public FlatModel
{
    Q_OBJECT

public:
    const Kernel &kernel() const { return m_kernel; }
    void setKernel(const Kernel &kernel);
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

signals:
    void requested(const rainbow::Kernel &kernel);

private:
    int rows() const override { return m_kernel.side(); }
    int columns() const override { return m_kernel.side(); }
    QVariant value(int row, int column, int role) const override;
    Qt::ItemFlags moreFlags(int) const override { return Qt::ItemIsEditable; }

    Kernel m_kernel = Kernel::shaped(Kernel::Shape::Square, 1, false);
};

} // namespace rainbow
