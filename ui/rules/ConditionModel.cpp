#include "ui/rules/ConditionModel.h"

#include "core/base/Bits.h"
#include "core/model/rule/CountNotation.h"
#include "core/model/rule/Hensel.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>

namespace rainbow {

void ConditionModel::setLaw(const LifeLaw &law, std::optional<int> arrangementsOf)
{
    update(law.neighbors == m_law.neighbors && arrangementsOf == m_count, [&] {
        m_law = law;
        m_count = arrangementsOf;
    });
}

int ConditionModel::columns() const
{
    return m_count ? static_cast<int>(henselLetters(*m_count, m_law.neighbors).size())
                   : countBits(m_law.neighbors) + 1;
}

QStringList ConditionModel::titles(Qt::Orientation orientation) const
{
    if (orientation == Qt::Horizontal)
        return {};
    return m_count ? QStringList{"B", "S"} : QStringList{Tr::tr("Birth"), Tr::tr("Survival")};
}

Transitions ConditionModel::casesAt(int row, int column) const
{
    return tabulate([&](Neighborhood cells) {
        return (cells & centerBit) == row * centerBit &&
               countBits(cells & m_law.neighbors) == m_count.value_or(column) &&
               (!m_count ||
                henselLetter(cells, m_law.neighbors) == henselLetters(*m_count, m_law.neighbors)[column]);
    });
}

QVariant ConditionModel::value(int row, int column, int role) const
{
    const char letter = m_count ? henselLetters(*m_count, m_law.neighbors)[column] : '\0';
    if (role == Qt::DisplayRole)
        return m_count ? QString(letter) : QString::number(column);
    if (role == Qt::ToolTipRole || role == Qt::AccessibleTextRole) {
        const QString condition =
            QString::number(m_count.value_or(column)) + (m_count ? QString(letter) : QString());
        return (row ? Tr::tr("A live cell survives with these neighbours: %1")
                    : Tr::tr("A dead cell is born with these neighbours: %1"))
            .arg(condition);
    }
    if (role == ArrangementRole && m_count)
        return henselExample(*m_count, letter, m_law.neighbors) | row * centerBit;
    if (role != Qt::CheckStateRole)
        return {};
    const Transitions cases = casesAt(row, column);
    if ((m_law.table & cases) == cases)
        return Qt::Checked;
    return (m_law.table & cases).any() ? Qt::PartiallyChecked : Qt::Unchecked;
}

bool ConditionModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (!index.isValid() || role != Qt::CheckStateRole)
        return false;
    const Transitions cases = casesAt(index.row(), index.column());
    emit requested(countLaw(value.toInt() == Qt::Checked ? m_law.table | cases : m_law.table & ~cases,
                            m_law.neighbors, m_law.states)
                       .text);
    return true;
}

void ConditionDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                              const QModelIndex &index) const
{
    const int state = index.data(Qt::CheckStateRole).toInt();
    QColor fill = state == Qt::Unchecked ? QGuiApplication::palette().button().color()
                                         : option.palette.highlight().color();
    fill.setAlpha(state == Qt::PartiallyChecked ? 110 : 255);
    QColor ink =
        state == Qt::Checked ? option.palette.highlightedText().color() : option.palette.text().color();
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(option.state & QStyle::State_HasFocus ? QPen(option.palette.text(), 1) : QPen(Qt::NoPen));
    painter->setBrush(fill);
    painter->drawRoundedRect(QRectF(option.rect).adjusted(1, 1.5, -1, -1.5), 4, 4);
    painter->setPen(ink);
    const QVariant arrangement = index.data(ConditionModel::ArrangementRole);
    const int dot = std::min((option.rect.width() - 4) / 3, 6);
    painter->drawText(option.rect.adjusted(0, arrangement.isValid() ? 20 : 0, 0, 0), Qt::AlignCenter,
                      index.data().toString());
    if (arrangement.isValid()) {
        for (int place = 0; place < 9; ++place) {
            ink.setAlpha((arrangement.toUInt() >> place) & 1 ? 255 : 45);
            painter->fillRect(option.rect.x() + (option.rect.width() - 3 * dot + 1) / 2 + place % 3 * dot,
                              option.rect.y() + 5 + place / 3 * dot, dot - 1, dot - 1, ink);
        }
    }
    painter->restore();
}

bool ConditionDelegate::editorEvent(QEvent *event, QAbstractItemModel *model, const QStyleOptionViewItem &,
                                    const QModelIndex &index)
{
    const bool isClick =
        event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
    if (!isClick &&
        (event->type() != QEvent::KeyPress || static_cast<QKeyEvent *>(event)->key() != Qt::Key_Space))
        return false;
    return model->setData(index,
                          index.data(Qt::CheckStateRole).toInt() == Qt::Checked ? Qt::Unchecked : Qt::Checked,
                          Qt::CheckStateRole);
}

} // namespace rainbow
