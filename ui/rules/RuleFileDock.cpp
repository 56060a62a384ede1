#include "ui/rules/RuleFileDock.h"

#include "core/editing/Edits.h"
#include "core/model/Soup.h"
#include "ui/autosave/RuleDrafts.h"
#include "ui/jobs/WhileAlive.h"
#include "ui/rules/WorldRule.h"
#include "ui/widgets/FilePrompts.h"
#include "ui/widgets/Prompts.h"

#include <QDir>
#include <QHBoxLayout>
#include <QPixmap>
#include <QScopedValueRollback>
#include <QVBoxLayout>

namespace rainbow {
namespace {

constexpr QRgb mistakeColor = 0xff5a5a;
constexpr QRgb guessColor = 0xffb02e;

QPushButton *namedButton(const char *name, const QString &text)
{
    auto *button = new QPushButton(text);
    button->setObjectName(name);
    return button;
}

} // namespace

RuleFileDock::RuleFileDock(const Workspace &workspace)
    : m_workspace(workspace), m_apply(namedButton("applyRuleFile", Tr::tr("Use This Rule"))),
      m_revert(namedButton("revertRuleFile", Tr::tr("Discard Draft"))),
      m_save(namedButton("saveRuleFile", Tr::tr("Save Rule File"))),
      m_new(namedButton("newRuleFile", Tr::tr("New Rule File"))), m_drafts(new QMenu(Tr::tr("Drafts"), this)),
      m_saver(workspace.window)
{
    Actions &actions = workspace.actions;
    edit = actions.add("edit-rule-file", Tr::tr("Edit Rule File"), {}, this, &RuleFileDock::reveal);
    create = actions.add("new-rule-file", Tr::tr("New Rule File"), {}, this, &RuleFileDock::startNew);
    m_saveAction = actions.add("save-rule-file", Tr::tr("Save Rule File"), {}, this, [this] { save({}); });
    m_saveIn = actions.add("save-rule-file-in", Tr::tr("Save Rule File in a Folder…"), {}, this, [this] {
        askFolder(&m_workspace.window, plainTitle(m_saveIn->text()),
                  whileAlive(*this, [this](const QString &folder) { save(folder); }));
    });
    layOut();

    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(500);
    connect(&m_typingPause, &QTimer::timeout, this, [this] { check(Taking::IfHarmless); });
    connect(m_text, &QPlainTextEdit::textChanged, this, &RuleFileDock::noteTyping);
    connect(m_text, &RuleTextEdit::focusChanged, this, &RuleFileDock::followFocus);
    connect(m_text, &RuleTextEdit::applyPressed, this, [this] { check(Taking::Yes); });
    connect(m_text, &RuleTextEdit::savePressed, m_saveAction, &QAction::trigger);
    connect(m_apply, &QPushButton::clicked, this, [this] { check(Taking::Yes); });
    connect(m_revert, &QPushButton::clicked, this, &RuleFileDock::revert);
    connect(m_save, &QPushButton::clicked, m_saveAction, &QAction::trigger);
    connect(m_new, &QPushButton::clicked, create, &QAction::trigger);
    connect(m_drafts, &QMenu::aboutToShow, this, &RuleFileDock::listDrafts);
    const auto goToProblem = [this](const QListWidgetItem *item) {
        m_text->goToLine(item->data(Qt::UserRole).toLongLong());
    };
    connect(m_problems, &QListWidget::itemClicked, this, goToProblem);
    connect(m_problems, &QListWidget::itemActivated, this, goToProblem);
    connect(&m_saver, &RuleFileSaver::saved, this, [this](const QString &path) {
        m_workspace.current->remark(Tr::tr("The rule was saved as %1").arg(QDir::toNativeSeparators(path)));
    });
    connect(&workspace.current, &CurrentDocument::leaving, this, &RuleFileDock::leaveDocument);
    connect(&workspace.current, &CurrentDocument::finishing, this, &RuleFileDock::keepDraft);
    connect(&workspace.current, &CurrentDocument::statusChanged, this, &RuleFileDock::followRule);
    followRule();
}

RuleFileDock::~RuleFileDock()
{
    keepDraft();
    // The text outlives the members, and loses the focus as it goes.
    m_text->disconnect(this);
}

void RuleFileDock::layOut()
{
    m_text->setObjectName("ruleFileText");
    m_text->setAccessibleName(Tr::tr("Rule file"));
    m_problems->setObjectName("ruleFileProblems");
    m_problems->setAccessibleName(Tr::tr("Problems in the rule file"));
    m_problems->setWordWrap(true);
    m_problems->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_problems->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_problems->setMinimumHeight(2 * fontMetrics().lineSpacing());
    QSizePolicy wrapping = m_state->sizePolicy();
    wrapping.setHorizontalPolicy(QSizePolicy::Ignored);
    m_state->setSizePolicy(wrapping);

    auto *buttons = new QHBoxLayout;
    buttons->addWidget(m_apply);
    buttons->addWidget(m_revert);
    buttons->addStretch();
    buttons->addWidget(m_save);
    buttons->addWidget(m_new);
    buttons->addWidget(menuButton(Tr::tr("More for rule files"), {create, m_saveIn, m_drafts->menuAction()}));
    auto *side = new QVBoxLayout;
    side->addWidget(m_state);
    side->addWidget(m_problems, 100);
    side->addStretch(1);
    side->addLayout(buttons);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(9, 4, 9, 9);
    layout->setSpacing(12);
    layout->addWidget(m_text, 3);
    layout->addLayout(side, 2);
    // So that Find Anything says where they are.
    m_state->addActions({edit, m_saveAction});
}

void RuleFileDock::showEvent(QShowEvent *)
{
    if (!m_law)
        present();
}

void RuleFileDock::reveal()
{
    emit attentionWanted();
    m_text->setFocus();
}

void RuleFileDock::startNew()
{
    const QStringList taken =
        searchBeside(*m_workspace.current, m_workspace.tabs.ruleSearch()).fileRuleNames() +
        ruleDrafts::names();
    QString name = "MyRule";
    for (int number = 2; taken.contains(name, Qt::CaseInsensitive); ++number)
        name = "MyRule" + QString::number(number);
    openWorldUnder(name);
}

/// In a tab of its own, so that no world loses its rule, and with cells to try it on.
void RuleFileDock::openWorldUnder(const QString &name)
{
    const LawPtr law = checkRuleText(newRuleText(name)).law;
    if (!law)
        return;
    PatternFile file = blankFile();
    file.world.rule = Rule(law, {});
    Soup soup{Rect::centered(96, 24), 0.35};
    soup.palette = defaultPalette();
    file.world.cells = soup.cells();
    // The dock comes first, so that the cells are fitted to the room that it leaves.
    emit attentionWanted();
    m_workspace.tabs.open(file, {.title = name, .isReproducible = true});
    m_text->setFocus();
}

void RuleFileDock::listDrafts()
{
    keepDraft();
    m_drafts->clear();
    for (const QString &name : ruleDrafts::names())
        m_drafts->addAction(plainMenuText(name), this, [this, name] { openWorldUnder(name); });
    if (m_drafts->isEmpty())
        m_drafts->addAction(Tr::tr("No drafts"))->setEnabled(false);
}

void RuleFileDock::leaveDocument()
{
    keepDraft();
    m_typingPause.stop();
    m_jobs.abandonAll();
    m_reported = nullptr;
    m_law = nullptr;
    m_stroke = 0;
}

void RuleFileDock::followRule()
{
    const LawPtr &law = m_workspace.current->status().rule.sharedLaw();
    if (std::exchange(m_reported, law) == law || law == m_law)
        return;
    for (QAction *action : {m_saveAction, m_saveIn})
        action->setEnabled(!law->source().isEmpty());
    keepDraft();
    m_stroke = 0;
    // A large file takes a while to lay out, so that waits until it can be seen.
    if (isVisible())
        present();
    else
        m_law = nullptr;
}

void RuleFileDock::present()
{
    const QScopedValueRollback presenting(m_isPresenting, true);
    const LawPtr before = std::exchange(m_law, m_workspace.current->status().rule.sharedLaw());
    const bool hasFile = !m_law->source().isEmpty();
    if (!before || before->source() != m_law->source())
        m_lawText = m_law->source();
    const QString text = hasFile ? ruleDrafts::find(m_law->text).value_or(m_lawText) : QString();
    if (!before || before->text != m_law->text)
        m_text->setPlainText(text);
    else if (m_text->text() != text)
        m_text->replaceText(text);
    m_text->setReadOnly(!hasFile);
    m_save->setVisible(hasFile);
    m_new->setVisible(!hasFile);
    if (hasFile) {
        check(Taking::No);
        return;
    }
    m_jobs.abandonAll();
    listProblems({});
    showState(Tr::tr("This world's rule is built in, and has no file."), false);
}

void RuleFileDock::noteTyping()
{
    if (m_isPresenting || !m_law || m_text->isReadOnly())
        return;
    m_isUnkept = true;
    m_jobs.abandonAll();
    m_typingPause.start();
}

void RuleFileDock::keepDraft()
{
    if (!std::exchange(m_isUnkept, false) || !m_law)
        return;
    m_keepingProblem.clear();
    if (m_text->text() == m_lawText)
        ruleDrafts::drop(m_law->text);
    else if (const Result<> kept = ruleDrafts::keep(m_law->text, m_text->text()); !kept)
        m_keepingProblem = kept.error().message;
}

void RuleFileDock::followFocus(bool hasFocus)
{
    keepDraft();
    if (hasFocus)
        m_stroke = 0;
    // Another window may have worked on the draft.
    if (hasFocus && m_law && !m_text->isReadOnly() &&
        ruleDrafts::find(m_law->text).value_or(m_lawText) != m_text->text())
        present();
}

void RuleFileDock::revert()
{
    m_text->setFocus();
    m_text->replaceText(m_lawText);
    check(Taking::No);
}

void RuleFileDock::check(Taking taking)
{
    if (!m_law || m_text->isReadOnly())
        return;
    m_typingPause.stop();
    keepDraft();
    m_jobs.abandonAll();
    m_jobs.run(
        {}, [text = m_text->text()](Task *) { return checkRuleText(text); },
        [this, taking](const Result<CheckedRule> &checked) {
            if (checked && m_law)
                weigh(*checked, taking);
            else if (!checked)
                showState(capitalized(checked.error().message), true);
        });
}

void RuleFileDock::weigh(const CheckedRule &checked, Taking taking)
{
    const Document &document = *m_workspace.current;
    listProblems(checked);
    if (!checked.law) {
        showState(Tr::tr("The world keeps its rule until this is mended. Your text is kept as a draft."),
                  true);
        return;
    }
    if (checked.law->source() != m_law->source()) {
        const Result<Rule> rule = ruleFor(document, checked.law);
        if (!rule) {
            showState(capitalized(rule.error().message) + '.', true, true);
            return;
        }
        const bool isCostly = wouldCostWork(document, *rule);
        if (taking == Taking::No || (taking == Taking::IfHarmless && isCostly)) {
            showState(isCostly
                          ? Tr::tr("This would cost the world states or later edits. Ctrl+Enter uses it.")
                          : Tr::tr("The world does not run this draft yet. Ctrl+Enter uses it."),
                      true, true);
            return;
        }
        take(*rule);
    } else if (m_lawText != m_text->text()) {
        m_lawText = m_text->text();
        ruleDrafts::drop(m_law->text);
    }
    showState(Tr::tr("The world runs this rule, and takes each change as you type."), false);
}

void RuleFileDock::take(const Rule &rule)
{
    Document &document = *m_workspace.current;
    const QString name = m_law->text;
    const QString text = m_text->text();
    m_law = rule.sharedLaw();
    m_lawText = text;
    if (m_stroke == 0)
        m_stroke = document.newStroke();
    Edit change = edits::setRule(rule);
    change.stroke = m_stroke;
    document.state<TypedRule>().isNewerThanFile = true;
    // The draft goes only once the world has the text, and unless more has been typed.
    document.edit(change, [name, text] {
        const std::optional<QString> draft = ruleDrafts::find(name);
        if (draft == text)
            ruleDrafts::drop(name);
    });
}

void RuleFileDock::listProblems(const CheckedRule &checked)
{
    m_problems->clear();
    std::vector<RuleTextEdit::Mark> marks;
    const auto add = [&](qint64 line, const QString &message, QRgb color) {
        const QString words = line ? Tr::tr("line %1: %2").arg(QString::number(line), message) : message;
        auto *item = new QListWidgetItem(capitalized(words), m_problems);
        item->setData(Qt::UserRole, line);
        QPixmap chip(4, 14);
        chip.fill(QColor(color));
        item->setData(Qt::DecorationRole, chip);
        marks.push_back({line, QColor(color)});
    };
    if (!checked.mistake.isEmpty())
        add(checked.mistakeLine, checked.mistake, mistakeColor);
    for (const Guesses::Guess &guess : checked.guesses.all())
        add(guess.line, guess.message, guessColor);
    m_text->setMarks(marks);
    m_problems->setVisible(!marks.empty());
}

void RuleFileDock::showState(const QString &words, bool isDraft, bool canApply)
{
    const bool isAtRisk = isDraft && !m_keepingProblem.isEmpty();
    m_state->setText(isAtRisk ? Tr::tr("This draft cannot be kept on disk: %1").arg(m_keepingProblem)
                              : words);
    if (!canApply && m_apply->hasFocus())
        m_text->setFocus();
    m_apply->setVisible(canApply);
    m_revert->setVisible(isDraft);
}

void RuleFileDock::save(const QString &folder)
{
    if (!m_law)
        present();
    if (m_text->isReadOnly())
        return;
    if (m_typingPause.isActive())
        check(Taking::IfHarmless);
    const QString text = m_text->text();
    const QString title = checkRuleText(text).name;
    const QString name = title.isEmpty() ? m_law->text : title;
    const RuleSearch search = searchBeside(*m_workspace.current);
    m_saver.save(folder.isEmpty() ? RuleFileSaver::usualFolder(name, search) : folder, name, text);
}

} // namespace rainbow
