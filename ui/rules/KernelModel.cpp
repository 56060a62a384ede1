#include "ui/rules/KernelModel.h"

#include <QColor>

namespace rainbow {

void KernelModel::setKernel(const Kernel &kernel)
{
    update(kernel.side() == m_kernel.side(), [&] { m_kernel = kernel; });
}

QVariant KernelModel::value(int row, int column, int role) const
{
    const int weight = m_kernel.weights[row * m_kernel.side() + column];
    if (role == Qt::DisplayRole || role == Qt::EditRole)
        return weight;
    if (role == Qt::BackgroundRole && weight) {
        const int strength = std::min(70 + 10 * std::abs(weight), 200);
        return weight > 0 ? QColor(111, 99, 245, strength) : QColor(255, 77, 109, strength);
    }
    return role == Qt::TextAlignmentRole ? QVariant(Qt::AlignCenter) : QVariant();
}

bool KernelModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (!index.isValid() || role != Qt::EditRole)
        return false;
    Kernel kernel = m_kernel;
    kernel.range = kernel.reach();
    kernel.shape = Kernel::Shape::Weighted;
    kernel.weights[index.row() * kernel.side() + index.column()] =
        std::clamp(value.toInt(), -Kernel::maxWeight, Kernel::maxWeight);
    if (kernel.weights != m_kernel.weights)
        emit requested(kernel);
    return true;
}

} // namespace rainbow
