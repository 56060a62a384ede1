#include "ui/rules/RuleWatcher.h"

#include "core/editing/Edits.h"
#include "core/model/rule/NamedRules.h"
#include "ui/rules/WorldRule.h"
#include "ui/widgets/Prompts.h"

#include <QFileInfo>

namespace rainbow {
namespace {

/// The offer that the user has turned down.
struct Declined {
    QString message;
    QString source;
};

/// What the file of the rule's name held when it could last be read; empty if there was none.
struct SeenRuleFile {
    std::optional<QString> source;
};

/// The folder of the user's rules is made only when the first is saved.
QString nearestExisting(QString path)
{
    while (!QFileInfo::exists(path) && QFileInfo(path).path() != path)
        path = QFileInfo(path).path();
    return path;
}

} // namespace

RuleWatcher::RuleWatcher(const Workspace &workspace)
    : m_workspace(workspace), m_take(new QPushButton(Tr::tr("Use That Rule")))
{
    setObjectName("banner");
    m_take->setObjectName("takeOtherRule");
    QToolButton *close = iconButton("close", Tr::tr("Keep what is open here"));
    setLayout(rowOf({m_message, m_take, close}));
    layout()->setContentsMargins(12, 4, 6, 4);
    hide();

    m_calm.setSingleShot(true);
    m_calm.setInterval(300);
    connect(&m_calm, &QTimer::timeout, this, &RuleWatcher::check);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_calm, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_calm, qOverload<>(&QTimer::start));
    connect(&workspace.current, &CurrentDocument::leaving, this, [this] { m_watched = nullptr; });
    connect(&workspace.current, &CurrentDocument::switched, this, &RuleWatcher::followRule);
    connect(&workspace.current, &CurrentDocument::statusChanged, this, &RuleWatcher::followRule);
    connect(m_take, &QPushButton::clicked, this, &RuleWatcher::takeOther);
    connect(close, &QToolButton::clicked, this, &RuleWatcher::dismiss);
}

void RuleWatcher::followRule()
{
    const LawPtr &law = m_workspace.current->status().rule.sharedLaw();
    if (std::exchange(m_watched, law) == law)
        return;
    m_jobs.abandonAll();
    hide();
    check();
}

void RuleWatcher::check()
{
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty())
        m_watcher.removePaths(old);
    if (!m_watched || m_watched->source().isEmpty())
        return;
    const RuleSearch search = searchBeside(*m_workspace.current);
    for (const QString &path : search.pathsFor(m_watched->text))
        m_watcher.addPath(nearestExisting(path));
    m_jobs.abandonAll();
    m_jobs.run(
        {},
        [search, law = m_watched](Task *) {
            const std::optional<OtherLaw> found =
                findNamedRule(law->text) ? search.otherLawNamedAs(*law) : search.lawOnDisk(law->text);
            return found ? Finding{*found, !haveSameStatements(*found->law, *law)} : Finding();
        },
        [this](const Result<Finding> &finding) {
            if (m_watched && (!finding || !reload(finding->other)))
                present(finding);
        });
}

bool RuleWatcher::reload(const OtherLaw &file)
{
    Document &document = *m_workspace.current;
    std::optional<QString> &seen = document.state<SeenRuleFile>().source;
    // Some editors remove a file before they write it again.
    if (!file.law && seen)
        return false;
    const QString source = file.law ? file.law->source() : QString();
    const std::optional<QString> before = std::exchange(seen, source);
    if (!file.law || !before || before == source)
        return false;
    document.state<TypedRule>().isNewerThanFile = false;
    const Result<Rule> rule = ruleFor(document, file.law);
    if (before != m_watched->source() || !rule || wouldCostWork(document, *rule))
        return false;
    hide();
    document.editUnasked(edits::setRule(*rule));
    const QString news = Tr::tr("%1 has changed, and was reloaded. Undo brings back the old rule.")
                             .arg(QFileInfo(file.path).fileName());
    document.remark((QStringList{news} + file.warnings).join('\n'));
    return true;
}

void RuleWatcher::present(const Result<Finding> &other)
{
    const bool isKnown = m_workspace.current->state<TypedRule>().isNewerThanFile;
    const OtherLaw found = other && other->differs && !isKnown ? other->other : OtherLaw();
    m_other = found.law;
    if (!other)
        m_message->setText(Tr::tr("%1. This world keeps its old rule.").arg(other.error().message));
    else if (m_other && found.path.isEmpty())
        m_message->setText(
            Tr::tr("This world has its own copy of %1, and not the built-in rule.").arg(m_other->text));
    else
        m_message->setText(
            Tr::tr("The rule in %1 differs from the copy that this world runs.").arg(found.path));
    m_take->setVisible(m_other != nullptr);
    const Declined &declined = m_workspace.current->state<Declined>();
    const bool isDeclined =
        declined.message == m_message->text() && declined.source == (m_other ? m_other->source() : QString());
    setVisible((!other || m_other) && !isDeclined);
}

void RuleWatcher::takeOther()
{
    Document &document = *m_workspace.current;
    const Result<Rule> rule = ruleFor(document, m_other);
    if (rule)
        document.edit(edits::setRule(*rule));
    else
        document.remark(capitalized(rule.error().message));
    m_workspace.canvas().setFocus();
}

void RuleWatcher::dismiss()
{
    m_workspace.current->state<Declined>() = {m_message->text(), m_other ? m_other->source() : QString()};
    hide();
    m_workspace.canvas().setFocus();
}

} // namespace rainbow
