#include "ui/rules/RuleDock.h"
#include "core/model/rule/MarkedLaw.h"
#include <QVBoxLayout>

#include "core/editing/Edits.h"
#include "core/model/rule/NamedRules.h"
#include "ui/rules/WorldRule.h"
#include "ui/widgets/Prompts.h"

namespace rainbow {
namespace {

QPushButton *buttonFor(QAction *action)
{
    auto *button = new QPushButton(action->text());
    button->setObjectName(action->objectName() + "-button");
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

} // namespace

RuleDock::RuleDock(Tabs &tabs, QAction *editFile, QAction *newFile)
    : m_documents(tabs), m_current(tabs.current()), m_editFile(buttonFor(editFile)),
      m_shape(new ChoiceBox<Grid::Shape>("gridShape", {{Grid::Shape::Unbounded, Tr::tr("Unbounded")},
                                                       {Grid::Shape::Plane, Tr::tr("Walled plane")},
                                                       {Grid::Shape::Torus, Tr::tr("Torus")},
                                                       {Grid::Shape::Klein, Tr::tr("Klein bottle")},
                                                       {Grid::Shape::CrossSurface, Tr::tr("Cross-surface")},
                                                       {Grid::Shape::Sphere, Tr::tr("Sphere")}})),
      m_width(described(spinBox("gridWidth", 0, Grid::maxSide, 200), Tr::tr("Width"))),
      m_height(described(spinBox("gridHeight", 0, Grid::maxSide, 120), Tr::tr("Height"))),
      m_engine(new ChoiceBox<Engine>("engine", {{Engine::Auto, Tr::tr("Automatic")},
                                                {Engine::Cells, Tr::tr("Cells")},
                                                {Engine::Convolution, Tr::tr("Convolution")},
                                                {Engine::Tiles, Tr::tr("Tiles")},
                                                {Engine::HashLife, "HashLife"}}))
{
    for (const NamedRule &named : namedRules()) {
        m_named->addItem(Tr::data(named.name), named.rule);
        m_named->setItemData(m_named->count() - 1, plainToolTip(Tr::data(named.description)),
                             Qt::ToolTipRole);
    }
    m_text->setObjectName("ruleText");
    m_text->setMaxLength(1 << 22);
    m_tabs->addTab(Tr::tr("Counts"));
    m_tabs->addTab(Tr::tr("Kernel"));
    auto *size = new QHBoxLayout;
    for (QSpinBox *side : {m_width, m_height}) {
        side->setSpecialValueText(QString(QChar(0x221e)));
        side->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        size->addWidget(side, 1);
        connect(side, &QSpinBox::valueChanged, this, &RuleDock::requestGrid);
    }
    // One place holds the words or the problem, with room for either, so that little below it moves.
    auto *notes = new QWidget;
    notes->setLayout(rowOf({m_description, m_problem}));
    notes->layout()->setContentsMargins({});
    for (QLabel *label : {m_description, m_problem}) {
        label->setAlignment(Qt::AlignTop);
        label->setMinimumHeight(6 * fontMetrics().lineSpacing() + 2);
    }
    for (QLabel *label : {m_description, m_problem, m_tableText}) {
        QSizePolicy policy = label->sizePolicy();
        policy.setHorizontalPolicy(QSizePolicy::Ignored);
        label->setSizePolicy(policy);
    }
    m_tableText->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_more = new Fold(Tr::tr("More settings"), makeRareSettings(newFile));

    QFormLayout *grid = formLayout();
    grid->addRow(Tr::tr("Shape"), m_shape);
    grid->addRow(Tr::tr("Size"), size);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(9, 0, 9, 9);
    layout->addWidget(plainLabel("section", Tr::tr("How cells change")));
    layout->addWidget(described(m_named, Tr::tr("Named rules")));
    layout->addWidget(described(m_text, Tr::tr("The rule, such as B3/S23, 23/3 or HighLife")));
    layout->addWidget(m_editFile);
    layout->addWidget(m_counts->countsView());
    layout->addWidget(notes);
    layout->addWidget(m_settings);
    layout->addWidget(plainLabel("section", Tr::tr("Grid")));
    layout->addLayout(grid);
    layout->addWidget(m_more);
    layout->addWidget(m_tableText);
    layout->addStretch();

    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(500);
    connect(&m_typingPause, &QTimer::timeout, this, [this] { readText(false); });
    connect(m_text, &QLineEdit::textEdited, &m_typingPause, qOverload<>(&QTimer::start));
    connect(m_text, &QLineEdit::returnPressed, this, [this] { readText(true); });
    connect(m_text, &QLineEdit::editingFinished, this, [this] { readText(false); });
    connect(m_named, &QComboBox::activated, this, [this] { requestLaw(m_named->currentData().toString()); });
    connect(m_settings, &RuleEditor::requested, this, &RuleDock::requestLaw);
    connect(m_tabs, &QTabBar::currentChanged, this, &RuleDock::presentEditor);
    connect(m_shape, &QComboBox::activated, this, &RuleDock::requestGrid);

    connect(m_engine, &QComboBox::activated, this, &RuleDock::chooseEngine);
    connect(&m_current, &CurrentDocument::switched, this, &RuleDock::enterDocument);
    connect(&m_current, &CurrentDocument::statusChanged, this, &RuleDock::followStatus);
    connect(&m_current, &CurrentDocument::remarked, this, &RuleDock::noteRemark);
    connect(&m_current, &CurrentDocument::undoChanged, this, [this] {
        // Unless it is about the text that is still there, the problem's cause may be gone.
        if (!m_text->isModified())
            allow({});
    });
    enterDocument();
    followStatus();
}

QWidget *RuleDock::makeRareSettings(QAction *newFile)
{
    auto *settings = new QWidget;
    QFormLayout *form = formLayout(settings);
    form->setContentsMargins({});
    m_tabs->setAccessibleName(Tr::tr("How the rule is edited"));
    form->addRow(m_tabs);
    for (RuleEditor *editor : m_editors) {
        editor->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        form->addRow(editor);
        connect(editor, &RuleEditor::requested, this, &RuleDock::requestEditedLaw);
        connect(editor, &RuleEditor::rejected, this, &RuleDock::allow);
    }
    form->addRow(Tr::tr("Engine"), m_engine);
    form->addRow(buttonFor(newFile));
    alignForms(settings);
    return settings;
}

void RuleDock::enterDocument()
{
    m_typingPause.stop();
    m_text->setModified(false);
    m_reported = m_current->status().rule;
    m_rule = m_reported;
    present();
}

void RuleDock::noteRemark(const Document::Remark &remark)
{
    // The worker may have refused the rule that is shown.
    if (remark.isFailure) {
        m_rule = m_reported;
        present();
    }
}

void RuleDock::chooseEngine()
{
    if (allow(refusal(m_engine->value(), m_rule, m_current->status().inheritance)))
        m_current->worker().setEngine(m_engine->value());
    followStatus();
}

void RuleDock::followStatus()
{
    const Status &status = m_current->status();

    m_engine->setValue(status.engineChoice);
    m_engine->setItemText(0, status.engineName.isEmpty() || status.engineChoice != Engine::Auto
                                 ? Tr::tr("Automatic")
                                 : Tr::tr("Automatic: %1").arg(status.engineName));
    if (std::exchange(m_reported, status.rule) != status.rule && m_rule != status.rule) {
        m_rule = status.rule;
        m_text->setModified(false);
        present();
    }
}

void RuleDock::present()
{
    allow({});
    const NamedRule *named = nameOfRule(m_rule.law().text);
    m_named->setCurrentIndex(m_named->findData(m_rule.law().text));
    m_named->setPlaceholderText(m_rule.law().styles() ? m_rule.law().text : Tr::tr("Your own rule"));
    m_description->setText(m_rule.law().inWords() + (named ? ' ' + Tr::data(named->description) : QString()));

    if (!m_text->isModified() || !m_text->hasFocus()) {
        m_text->setText(m_rule.toString());
        m_text->setCursorPosition(0);
    }
    const Grid &grid = m_rule.grid();
    m_shape->setValue(grid.shape);
    for (const auto &[box, side] : {std::pair{m_width, grid.width}, {m_height, grid.height}}) {
        const QSignalBlocker blocker(box);
        box->setEnabled(!grid.isUnbounded() && (box == m_width || grid.shape != Grid::Shape::Sphere));
        box->setValue(grid.isUnbounded() ? box->value() : static_cast<int>(side));
    }
    const QSignalBlocker blocker(m_tabs);
    const QString description = m_rule.law().description();
    m_tableText->setText(description.left(20'000));
    m_editFile->setVisible(!m_rule.law().source().isEmpty());
    m_tableText->setVisible(!description.isEmpty());
    for (const int tab : {0, 1})
        m_tabs->setTabEnabled(tab, m_editors.at(tab)->present(m_rule));
    m_tabs->setVisible(m_tabs->isTabEnabled(0) || m_tabs->isTabEnabled(1));
    m_tabs->setCurrentIndex(m_rule.law().statedKernel() ? 1 : 0);
    m_counts->countsView()->setVisible(m_tabs->isTabEnabled(0));
    m_settings->setVisible(m_settings->present(m_rule));
    // For these rules, that is where the editor is.
    if (m_tabs->isTabEnabled(0) ? m_counts->showsArrangements() : m_tabs->isTabEnabled(1))
        m_more->open();
    presentEditor();
}

void RuleDock::presentEditor()
{
    for (const int tab : {0, 1})
        m_editors.at(tab)->setVisible(m_tabs->currentIndex() == tab && m_tabs->isTabEnabled(tab));
}

bool RuleDock::allow(const QString &reason)
{
    m_problem->setText(capitalized(reason));

    m_problem->setVisible(!reason.isEmpty());
    m_description->setVisible(reason.isEmpty());
    return reason.isEmpty();
}

void RuleDock::readText(bool isConfirmed)
{
    m_typingPause.stop();
    if (!m_text->isModified())
        return;
    QStringList warnings;
    const Result<Rule> rule = find(m_text->text(), warnings);
    if (rule && !warnings.isEmpty())
        m_current->remark(Tr::tr("warning: %1").arg(warnings.join('\n')));
    if (const QString dispute = disputeOver(m_text->text().section(':', 0, 0)); rule && !dispute.isEmpty())
        m_current->remark(capitalized(dispute));
    // On the way to ":T100" lies ":T1", which would cut off nearly every cell; on the way to
    // "B36/S23History" lies a rule with no marks; and a running world would live under each.
    const Status &status = m_current->status();
    const bool losesStates = rule && !keepsEveryState(m_rule, *rule);
    const bool replacesLaterEdit = wouldReplaceLaterEdit(*m_current);
    const bool mayCost = rule && *rule != m_rule &&
                         (rule->grid() != m_rule.grid() || losesStates || replacesLaterEdit ||
                          status.isRunning || status.goal);
    if (mayCost && !isConfirmed) {
        allow({});
        const QString offer =
            losesStates ? Tr::tr("Press Enter to use this rule, which lacks some of the present states.")
                        : Tr::tr("Press Enter to use this rule.");
        m_description->setText(offer + ' ' + rule->law().inWords());
        return;
    }
    m_text->setModified(!rule || (!isConfirmed && m_text->hasFocus()));
    apply(rule);
}

void RuleDock::requestLaw(const QString &spelling)
{
    m_text->setModified(false);
    apply(Rule::parse(spelling + m_rule.toString().mid(m_rule.law().text.size())));
}

/// History and its kin stay on, for as long as the rule can have them.
void RuleDock::requestEditedLaw(const QString &spelling)
{
    const std::optional<Marking> marking = m_rule.law().marking();
    const QString marked = marking ? withMarking(spelling, *marking) : spelling;
    requestLaw(Rule::parse(marked) ? marked : spelling);
}

Result<Rule> RuleDock::find(const QString &text, QStringList &warnings) const
{
    const RuleSearch search = searchBeside(*m_current, m_documents.ruleSearch());
    const bool isSameLaw = text.section(':', 0, 0).trimmed() == m_rule.law().text;
    return attempt([&] {
        return isSameLaw ? Rule::parseWith(text, [this](const QString &) { return m_rule.sharedLaw(); })
                         : search.parse(text, &warnings);
    });
}

void RuleDock::requestGrid()
{
    const Grid::Shape shape = m_shape->value();
    Grid grid = shape == m_rule.grid().shape ? m_rule.grid() : Grid{shape};
    grid.width = m_width->value();
    grid.height = shape == Grid::Shape::Sphere ? grid.width : m_height->value();
    m_text->setModified(false);
    apply(m_rule.withGrid(grid));
}

void RuleDock::apply(const Result<Rule> &rule)
{
    const QString reason =
        rule ? refusal(Engine::Auto, *rule, m_current->status().inheritance) : rule.error().message;
    if (reason.isEmpty() && m_rule != *rule) {
        m_rule = *rule;
        m_current->edit(edits::setRule(*rule));
    }
    if (reason.isEmpty() || !m_text->isModified())
        present();
    allow(reason);
}

} // namespace rainbow
