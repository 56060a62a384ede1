#pragma once

#include "ui/document/CurrentDocument.h"
#include "ui/document/Tabs.h"
#include "ui/rules/SettingsEditor.h"
#include "ui/widgets/Fold.h"

#include <QPushButton>
#include <QTabBar>
#include <QTimer>

namespace rainbow {

/// The rule, its grid and the engine. Changes apply at once; a bad one is explained in
/// place.
class RuleDock : public QWidget
{
public:
    /// The actions lead to the editor of rule files.
    RuleDock(Tabs &tabs, QAction *editFile, QAction *newFile);

private:
    QWidget *makeRareSettings(QAction *newFile);
    void enterDocument();
    void followStatus();
    void noteRemark(const Document::Remark &remark);

    void chooseEngine();
    void present();
    void presentEditor();
    void readText(bool isConfirmed);
    void requestLaw(const QString &spelling);
    void requestEditedLaw(const QString &spelling);
    Result<Rule> find(const QString &text, QStringList &warnings) const;
    void requestGrid();
    void apply(const Result<Rule> &rule);
    /// Shows the reason, if there is one, and gives whether there was none.
    bool allow(const QString &reason);

    const Tabs &m_documents;
    CurrentDocument &m_current;
    QPushButton *m_editFile;
    Rule m_rule;     ///< As shown; the worker may not have it yet.
    Rule m_reported; ///< As the worker last had it.
    QComboBox *m_named = comboBox("namedRule");
    QLabel *m_description = plainLabel("ruleWords");
    QLineEdit *m_text = new QLineEdit;
    QLabel *m_problem = plainLabel("problem");
    QTabBar *m_tabs = new QTabBar;
    QLabel *m_tableText =
        plainLabel("ruleDescription"); ///< Where a rule file has no editor, it describes itself.
    CountEditor *m_counts = new CountEditor;
    std::array<RuleEditor *, 2> m_editors{m_counts, new KernelEditor};
    SettingsEditor *m_settings = new SettingsEditor;
    Fold *m_more = nullptr;
    ChoiceBox<Grid::Shape> *m_shape;
    QSpinBox *m_width;
    QSpinBox *m_height;

    ChoiceBox<Engine> *m_engine;
    QTimer m_typingPause;
};

} // namespace rainbow
