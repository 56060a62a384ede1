#include "ui/shell/RecoveryOffer.h"

#include "ui/widgets/Prompts.h"

namespace rainbow {

void offerRecovery(QWidget &window, const std::function<Opener &(const QString &)> &openerFor)
{
    const std::vector<std::shared_ptr<RecoveryFile>> copies = RecoveryFile::abandoned();
    if (copies.empty())
        return;
    constexpr qsizetype mostListed = 12;
    QStringList lines;
    for (const auto &copy : copies) {
        const QString name = copy->label().name.simplified().left(80);
        lines << QString("%1 (%2)").arg(name.isEmpty() ? Tr::tr("Untitled") : name,
                                        QLocale().toString(copy->time(), QLocale::ShortFormat));
    }
    if (lines.size() > mostListed)
        lines = lines.first(mostListed) << "…";
    const auto recover = [openerFor, copies] {
        for (const auto &copy : copies)
            openerFor(copy->label().origin.path).recover(copy);
    };
    const auto discard = [copies] {
        for (const auto &copy : copies)
            copy->setKept(false);
    };
    ask(&window, Tr::tr("Rainbow Life did not close properly, and there is unsaved work. Recover it?"),
        lines.join('\n'),
        {{Tr::tr("Recover"), QMessageBox::AcceptRole, recover},
         {Tr::tr("Discard"), QMessageBox::DestructiveRole, discard},
         {Tr::tr("Not Now"), QMessageBox::RejectRole}});
}

} // namespace rainbow
