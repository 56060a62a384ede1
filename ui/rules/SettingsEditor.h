#pragma once

#include "ui/rules/RuleEditors.h"

namespace rainbow {

/// A law's settings as a list: what each is for, and its value.
class SettingsModel : public FlatModel
{
    Q_OBJECT

public:
    void setLaw(const LawPtr &law);
    const LawSetting &settingAt(int row) const { return m_settings.at(row); }
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

signals:
    void requested(const QString &spelling);

private:
    int rows() const override { return static_cast<int>(m_settings.size()); }
    int columns() const override { return 2; }
    QVariant value(int row, int column, int role) const override;
    QStringList titles(Qt::Orientation) const override;
    Qt::ItemFlags moreFlags(int column) const override
    {
        return column ? Qt::ItemIsEditable : Qt::NoItemFlags;
    }

    LawPtr m_law;
    std::vector<LawSetting> m_settings;
};

/// For a law that is a list of numbers: a table of blocks or of particles, a cycle, or a one-dimensional
/// rule.
class SettingsEditor : public RuleEditor
{
public:
    SettingsEditor();
    bool present(const Rule &rule) override;

private:
    void choose(const QModelIndex &index);

    SettingsModel m_model;
    QTableView *m_view = new QTableView;
};

} // namespace rainbow
