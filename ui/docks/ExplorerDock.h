#pragma once

#include "ui/Document.h"
#include "ui/models/ExplorerModel.h"
#include "ui/support/Widgets.h"

#include <QCheckBox>
#include <QListView>

namespace rainbow {

/// The Rule Explorer: other rules, running side by side. A click adopts one.
class ExplorerDock : public QWidget
{
public:
    explicit ExplorerDock(Document &document);
    QSize sizeHint() const override { return {600, 190}; }

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    enum Source { Nearby, Named, Random, Starred };

    std::vector<Rule> chosenRules() const;
    void refresh();
    void adopt(int row);

    Document &m_document;
    ExplorerModel m_model;
    QComboBox *m_source;
    QCheckBox *m_usesPattern;
    QToolButton *m_back;
    QListView *m_view;
    QString m_center; ///< The rule whose neighbours are shown.
    std::vector<Rule> m_trail;
};

} // namespace rainbow
