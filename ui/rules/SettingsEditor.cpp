#include "ui/rules/SettingsEditor.h"

#include <QHeaderView>
#include <QMenu>
#include <QVBoxLayout>

namespace rainbow {

void SettingsModel::setLaw(const LawPtr &law)
{
    const std::vector<LawSetting> settings = law->settings();
    update(settings.size() == m_settings.size(), [&] {
        m_law = law;
        m_settings = settings;
    });
}

QVariant SettingsModel::value(int row, int column, int role) const
{
    const LawSetting &setting = m_settings[row];
    if (role == Qt::TextAlignmentRole)
        return (column || setting.isCase ? Qt::AlignCenter : Qt::AlignLeft | Qt::AlignVCenter).toInt();
    if (role == Qt::EditRole)
        return setting.value;
    if (role != Qt::DisplayRole)
        return {};
    return column ? setting.words.value(setting.value, QString::number(setting.value)) : setting.name;
}

QStringList SettingsModel::titles(Qt::Orientation) const
{
    return {Tr::tr("Before"), Tr::tr("After")};
}

bool SettingsModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (!index.isValid() || role != Qt::EditRole)
        return false;
    const LawSetting &changed = m_settings.at(index.row());
    std::vector<int> values(m_settings.size());
    std::ranges::transform(m_settings, values.begin(), &LawSetting::value);
    values[index.row()] = std::clamp(value.toInt(), changed.least, changed.most);
    if (values[index.row()] != changed.value)
        emit requested(m_law->spelledWith(values));
    return true;
}

SettingsEditor::SettingsEditor()
{
    m_view->setObjectName("lawSettings");
    m_view->setAccessibleName(Tr::tr("The rule's settings"));
    m_view->setModel(&m_model);
    m_view->setTabKeyNavigation(false);
    m_view->setFocusPolicy(Qt::TabFocus);
    m_view->setSelectionMode(QAbstractItemView::SingleSelection);
    m_view->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_view->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_view->verticalHeader()->hide();
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_view);
    layout->addWidget(plainLabel("hint", Tr::tr("Click a value on the right to change it.")));
    connect(m_view, &QTableView::clicked, this, &SettingsEditor::choose);
    connect(m_view, &QTableView::activated, this, &SettingsEditor::choose);
    connect(&m_model, &SettingsModel::requested, this, &RuleEditor::requested);
}

bool SettingsEditor::present(const Rule &rule)
{
    m_model.setLaw(rule.sharedLaw());
    if (m_model.rowCount() == 0)
        return false;
    constexpr int mostHeight = 260;
    const int lines = 1 + static_cast<int>(m_model.settingAt(0).name.count('\n'));
    const int rowHeight = lines * fontMetrics().lineSpacing() + 8;
    m_view->verticalHeader()->setDefaultSectionSize(rowHeight);
    const bool hasTitles = m_model.settingAt(0).isCase;
    m_view->horizontalHeader()->setVisible(hasTitles);
    const int titlesHeight = hasTitles ? m_view->horizontalHeader()->sizeHint().height() : 0;
    m_view->setFixedHeight(
        std::min(titlesHeight + m_model.rowCount() * rowHeight + 2 * m_view->frameWidth(), mostHeight));
    return true;
}

/// A switch is thrown, a number is typed, and anything else is picked from a menu.
void SettingsEditor::choose(const QModelIndex &index)
{
    const QPersistentModelIndex place = index.siblingAtColumn(1);
    const LawSetting setting = m_model.settingAt(index.row());
    if (setting.most - setting.least == 1) {
        m_model.setData(place, setting.least + setting.most - setting.value, Qt::EditRole);
        return;
    }
    if (setting.words.isEmpty()) {
        m_view->setCurrentIndex(place);
        m_view->edit(place);
        return;
    }
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (int value = setting.least; value <= setting.most; ++value)
        menu->addAction(QString(setting.words[value]).replace('\n', " / "), this,
                        [this, place, value] { m_model.setData(place, value, Qt::EditRole); });
    menu->popup(m_view->viewport()->mapToGlobal(m_view->visualRect(place).bottomLeft()));
}

} // namespace rainbow
