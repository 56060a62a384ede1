#pragma once

#include "core/base/Stopwatch.h"
#include "core/base/Task.h"
#include "core/scripting/Layer.h"
#include <QSet>
#include <QTemporaryDir>

namespace rainbow::script {

struct Script {
    QString name;   ///< For errors.
    QString folder; ///< Where relative paths start.
    QByteArray text;
    RuleSearch rules{};
    bool isTyped = false; ///< In the console: an expression's value is printed.

    static Script fromFile(const QString &path, const RuleSearch &rules) noexcept(false);
};

/// The error with which a script is stopped. Scripts that are written for Golly look for it.
inline constexpr auto stopWord = "GOLLY: ABORT SCRIPT";

/// Golly's overlay is a second canvas for scripts to paint on.
QString noOverlayMessage();

QString userScriptFolder();
/// Empty if Golly is not installed.
QString gollyScriptFolder();

/// One run of a script: its layers and settings, and when the host sees them.
class Session
{
public:
    static constexpr int mostLayers = 100;

    Session(const Script &given, Host &runsIn, Resources allowed, Task &cancelledBy) noexcept(false);

    Layer &layer() { return *layers[current]; }
    void setCurrent(int index) noexcept(false);
    /// In place of the current layer's world, which the host keeps unless the script made it.
    void startAfresh(const PatternFile &file, const QString &name, const QString &path = {}) noexcept(false);
    void addLayer(LayerState state) noexcept(false);
    void deleteLayer() noexcept(false);
    void advance(Layer &layer, Generation count) noexcept(false);

    /// The current layer's.
    Camera camera() noexcept(false);

    QString resolve(const QString &path) const;
    RuleSearch rules() const;
    /// By one of Golly's names.
    QString folder(const QString &name) noexcept(false);
    void setFolder(const QString &name, const QString &path) noexcept(false);
    /// Asks before it replaces a file that is the user's. `format` is as for Host::checkWriting().
    QString pathToWrite(const QString &path, std::optional<Format> format) noexcept(false);
    /// Throws the Failure that ends the script, if the user cancels.
    QString ask(const Question &question) noexcept(false);
    /// Nothing if the user cancels.
    std::optional<QString> offer(const Question &question) noexcept(false);

    void noteChange() { m_hasChanged = true; }
    bool hasChanged() const { return m_hasChanged; }
    /// Shows the layers soon, or now.
    void update() noexcept(false);
    void showIfDue() noexcept(false);
    void showNow() noexcept(false);

    /// Whether the user has asked it to stop, and it has not yet been allowed to tidy up.
    bool isStopping() const { return task.isCancelled() && (!mayTidyUp || isOverdue()); }
    /// Whether the moment that it gets to tidy up is over.
    bool isOverdue() const { return sinceStop && sinceStop->seconds() > 0.05; }
    [[noreturn]] void stop();

    const Script &script;
    Host &host;
    const Resources resources;
    Task &task;
    QString home; ///< The folder of the script that is running, which may be one that g.open has started.
    std::vector<std::unique_ptr<Layer>> layers;
    int current = 0;
    Color pen = white; ///< For cells that come with no colour.
    bool updatesItself = false;
    bool hasExited = false;
    bool mayTidyUp = false;
    bool hasDefinedInheritance = false;
    std::optional<Stopwatch> sinceStop;
    QString lastError;                ///< As given to g.continue.
    std::optional<Error> lastFailure; ///< Of one of our functions.
    QString cursor = "Draw";
    std::map<QString, qint64> options;
    std::map<QString, Color> colors;
    QSet<QString> ownFiles;

private:
    void settleView() noexcept(false);

    std::map<QString, QString> m_folders;
    int m_firstOwnId = 0;
    int m_nextId = 0;
    int m_shownId = 0;
    std::vector<int> m_deleted;
    std::vector<LayerState> m_left;
    std::optional<QTemporaryDir> m_temporary;
    Stopwatch m_clock;
    bool m_hasChanged = false;
    bool m_isUpdateWanted = false;
    double m_nextShowing = 0;
};

} // namespace rainbow::script
