#include "ui/rules/RuleWatcher.h"

#include "core/editing/Edits.h"

#include <QFileInfo>

namespace rainbow {
namespace {

/// The offer that the user has turned down.
struct Declined {
    QString message;
    QString source;
};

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
    m_calm.start();
}

void RuleWatcher::check()
{
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty())
        m_watcher.removePaths(old);
    if (!m_watched || m_watched->source().isEmpty())
        return;
    RuleSearch search;
    if (const QString &pattern = m_workspace.current->origin().path; !pattern.isEmpty())
        search.folders << QFileInfo(pattern).absolutePath();
    for (const QString &path : search.pathsFor(m_watched->text)) {
        const QFileInfo file(path);
        if (const QString there = file.exists() ? path : file.path(); QFileInfo::exists(there))
            m_watcher.addPath(there);
    }
    m_jobs.abandonAll();
    m_jobs.run(
        {}, [search, law = m_watched](Task *) { return search.otherLawNamedAs(*law); },
        [this](const Result<std::optional<OtherLaw>> &other) { present(other); });
}

void RuleWatcher::present(const Result<std::optional<OtherLaw>> &other)
{
    const OtherLaw found = other.value_or(std::nullopt).value_or(OtherLaw());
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
    const Result<Rule> rule = attempt([&] { return Rule(m_other, document.status().rule.grid()); });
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
