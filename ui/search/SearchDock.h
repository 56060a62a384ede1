#pragma once

#include "core/formats/FormatTable.h"
#include "ui/canvas/Workspace.h"
#include "ui/search/ObjectsModel.h"
#include "ui/search/SearchRunner.h"
#include "ui/search/SoupsModel.h"
#include "ui/widgets/ChoiceBox.h"
#include <QLineEdit>
#include <QPushButton>
#include <QTabWidget>
#include <QTreeView>

namespace rainbow {

/// Runs soups under the current rule, and lists what they leave.
class SearchDock : public QWidget
{
    Q_OBJECT

public:
    explicit SearchDock(const Workspace &workspace);

    QSize sizeHint() const override { return {700, 330}; }
    SearchRunner &runner() { return m_runner; }
    /// A short search.
    void sample(const Rule &rule);
    void open(const QString &path);

signals:
    void attentionWanted();

private:
    QToolButton *makeMenu();
    bool begin(const Rule &rule);
    void startAfresh();
    void toggle();
    void askForSoup();

    void showState();
    void openObject(const QModelIndex &index);
    void openSoup(const QModelIndex &index);
    void save(Format format, Purpose purpose, const QString &title,
              QByteArray (*write)(const search::SearchState &));

    Workspace m_workspace;
    ObjectsModel m_objects;
    SoupsModel m_soups;
    QPushButton *m_toggle = new QPushButton;
    QPushButton *m_afresh = new QPushButton(Tr::tr("New Search"));
    ChoiceBox<SoupSymmetry> *m_symmetry;
    QLineEdit *m_root = new QLineEdit;
    QTabWidget *m_pages = new QTabWidget;
    QLabel *m_summary = plainLabel("searchSummary");
    QList<QAction *> m_needState;
    Jobs m_jobs;
    SearchRunner m_runner;
};

} // namespace rainbow
