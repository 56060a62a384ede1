#include "ui/widgets/FilePrompts.h"

#include "core/export/PngSequenceSink.h"
#include "ui/widgets/Prompts.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QListView>
#include <QRegularExpression>
#include <QSettings>

namespace rainbow {
namespace {

QFileDialog *fileDialog(QWidget *parent, const QString &title, const UsePath &use)
{
    auto *dialog = new QFileDialog(parent, title, QSettings().value("lastFolder").toString());
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, [=](const QStringList &paths) {
        for (const QString &path : paths) {
            QSettings().setValue("lastFolder", QFileInfo(path).path());
            // Queued, so that the dialog has gone before the next one comes.
            QMetaObject::invokeMethod(
                parent, [=] { use(path); }, Qt::QueuedConnection);
        }
    });
    return dialog;
}

void askExisting(QFileDialog *dialog, QFileDialog::FileMode mode, const QString &kind,
                 const QStringList &patterns)
{
    dialog->setNameFilters({kind + " (" + patterns.join(' ') + ')', Tr::tr("All files") + " (*)"});
    dialog->setFileMode(mode);
    present(dialog);
}

QString nameToWrite(const QString &typed, Purpose purpose, const FileType &chosen)
{
    QString path = formatOfPath(typed, purpose) ? typed : typed + '.' + chosen.extensions.first();
    if (formatOfPath(path, purpose) == Format::PngFrames && !isPngSequencePath(path))
        return withoutExtension(path) + "-%04d.png";
    return path;
}

/// Empty if nothing is in the way.
QString questionAbout(const QString &path, Purpose purpose)
{
    if (formatOfPath(path, purpose) == Format::PngFrames) {
        const std::vector<ExistingFrame> frames = existingFrames(path);
        if (frames.empty())
            return {};
        return Tr::tr("There are frames of this name already, from “%1” to “%2”. Replace that whole run?")
            .arg(QFileInfo(frames.front().path).fileName(), QFileInfo(frames.back().path).fileName());
    }
    return QFileInfo::exists(path)
               ? Tr::tr("“%1” already exists. Replace it?").arg(QFileInfo(path).fileName())
               : QString();
}

} // namespace

void askOpenPath(QWidget *parent, const QString &title, const QString &kind, const QStringList &patterns,
                 const UsePath &use)
{
    askExisting(fileDialog(parent, title, use), QFileDialog::ExistingFile, kind, patterns);
}

void askOpenPaths(QWidget *parent, const QString &title, const QString &kind, const QStringList &patterns,
                  const UsePath &use)
{
    QFileDialog *dialog = fileDialog(parent, title, use);
    askExisting(dialog, QFileDialog::ExistingFiles, kind, patterns);
    // Qt's own dialog selects whatever a half-typed path names, and can leave it selected to the end.
    if (const auto *name = dialog->findChild<QLineEdit *>("fileNameEdit"))
        QObject::connect(name, &QLineEdit::textEdited, dialog->findChild<QListView *>("listView"),
                         &QListView::clearSelection);
}

void askFolder(QWidget *parent, const QString &title, const UsePath &use)
{
    QFileDialog *dialog = fileDialog(parent, title, use);
    dialog->setFileMode(QFileDialog::Directory);
    present(dialog);
}

void askDestination(QWidget *parent, const QString &title, const QString &suggestion, Purpose purpose,
                    const UseDestination &use)
{
    const std::vector<FileType> types = fileTypes(purpose);
    const Format suggested = formatOfPath(suggestion, purpose).value_or(types.front().format);
    const auto chosen = std::make_shared<FileType>(fileType(suggested));
    QFileDialog *dialog = fileDialog(parent, title, [=](const QString &typed) {
        // A system's dialog may leave the suggested extension standing when another type is chosen.
        const bool isLeftOver = chosen->format != suggested && formatOfPath(typed, purpose) == suggested;
        const QString path = nameToWrite(isLeftOver ? withoutExtension(typed) : typed, purpose, *chosen);
        const QString question = questionAbout(path, purpose);
        if (question.isEmpty()) {
            use(Destination::fresh(path));
            return;
        }
        const Answer another{Tr::tr("Choose Another…"), QMessageBox::ActionRole,
                             [=] { askDestination(parent, title, typed, purpose, use); }};
        const Answer replace{Tr::tr("Replace"), QMessageBox::DestructiveRole, [=] { use(path); }};
        const Answer cancel{Tr::tr("Cancel"), QMessageBox::RejectRole};
        const bool areFrames = formatOfPath(path, purpose) == Format::PngFrames;
        if (const std::optional<ExistingFrame> other = areFrames ? firstOthersFrame(path) : std::nullopt)
            ask(parent, other->complaint(), Tr::tr("It will not be replaced. Choose another name or folder."),
                {another, cancel});
        else
            ask(parent, question, {}, {another, replace, cancel});
    });
    QStringList filters;
    std::ranges::transform(types, std::back_inserter(filters), &FileType::filter);
    QObject::connect(dialog, &QFileDialog::filesSelected, dialog, [=] {
        if (const qsizetype row = filters.indexOf(dialog->selectedNameFilter()); row >= 0)
            *chosen = types.at(row);
    });
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    // A system's own dialog would ask about the name as it was typed, and not as it will be written.
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    dialog->setNameFilters(filters);
    dialog->selectNameFilter(chosen->filter());
    dialog->selectFile(suggestion);
    present(dialog);
}

QString fileNameFor(const QString &name, Format format)
{
    static const QRegularExpression unwanted(R"([/\\:*?"<>|])");
    return withoutExtension(name.simplified()).remove(unwanted).left(80) + '.' +
           fileType(format).extensions.first();
}

} // namespace rainbow
