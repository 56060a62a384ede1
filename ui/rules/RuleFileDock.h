#pragma once

#include "core/formats/rules/RuleFile.h"
#include "ui/canvas/Workspace.h"
#include "ui/rules/RuleFileSaver.h"
#include "ui/rules/RuleTextEdit.h"
#include "ui/widgets/Forms.h"

#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QTimer>

namespace rainbow {

/// An editor for the current world's rule file. The world takes the text at each pause in typing, if it can.
/// Until then the text is a draft, which is shown for any world under a rule of that name.
class RuleFileDock : public QWidget
{
    Q_OBJECT

public:
    explicit RuleFileDock(const Workspace &workspace);
    ~RuleFileDock() override;

    QAction *edit;
    QAction *create;

    QSize sizeHint() const override { return {700, 230}; }

signals:
    void attentionWanted();

protected:
    void showEvent(QShowEvent *event) override;

private:
    /// Whether the world takes a sound text.
    enum class Taking { No, IfHarmless, Yes };

    void layOut();
    void reveal();
    void startNew();
    void openWorldUnder(const QString &name);
    void listDrafts();

    void leaveDocument();
    void followRule();
    /// Shows the draft of the world's rule, or else its text.
    void present();
    void noteTyping();
    void keepDraft();
    void followFocus(bool hasFocus);
    void revert();

    void check(Taking taking);
    void weigh(const CheckedRule &checked, Taking taking);
    void take(const Rule &rule);
    void listProblems(const CheckedRule &checked);
    void showState(const QString &words, bool isDraft, bool canApply = false);
    /// With no folder, in the usual one.
    void save(const QString &folder);

    Workspace m_workspace;
    RuleTextEdit *m_text = new RuleTextEdit;
    QLabel *m_state = plainLabel("ruleFileState");
    QListWidget *m_problems = new QListWidget;
    QPushButton *m_apply;
    QPushButton *m_revert;
    QPushButton *m_save;
    QPushButton *m_new;
    QAction *m_saveAction;
    QAction *m_saveIn;
    QMenu *m_drafts;
    RuleFileSaver m_saver;

    LawPtr m_reported; ///< As the worker last had it.
    LawPtr m_law;      ///< Whose text is being edited; the worker may not have it yet. Null if none is shown.
    QString m_lawText; ///< The text that stands for m_law, which may differ from its source in spacing.
    bool m_isUnkept = false; ///< Something has been typed that is neither in the world nor in a draft.
    bool m_isPresenting = false;
    quint64 m_stroke = 0; ///< What is typed in one go is one undo step.
    QString m_keepingProblem;
    QTimer m_typingPause;
    Jobs m_jobs;
};

} // namespace rainbow
