#pragma once

#include "ui/canvas/Workspace.h"
#include "ui/explorer/ExplorerModel.h"
#include "ui/widgets/ChoiceBox.h"

#include <QCheckBox>
#include <QListView>

namespace rainbow {

/// The Rule Explorer: other rules, running side by side. A click adopts one.
class ExplorerDock : public QWidget
{
    Q_OBJECT

public:
    explicit ExplorerDock(const Workspace &workspace);
    QSize sizeHint() const override { return {600, 330}; }

signals:
    void searchWanted(const rainbow::Rule &rule);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    enum class Source { Nearby, Named, Random, Starred };

    std::vector<Rule> chosenRules() const;
    void refresh();
    void enterDocument();
    void followStatus();
    void adopt(int row);
    void goBack();
    void starChosen();
    void askWhatLives();

    CurrentDocument &m_current;
    ExplorerModel m_model;
    ChoiceBox<Source> *m_source;
    QCheckBox *m_usesPattern;
    QToolButton *m_back;
    QListView *m_view;
    Color m_background = black;
    QString m_center; ///< The rule whose neighbours are shown.
};

} // namespace rainbow
