#include "ui/commands/CommandList.h"

namespace rainbow {

QString ListedCommand::keys() const
{
    QStringList spelled;
    for (const QKeySequence &key : command.action->shortcuts())
        spelled << key.toString(QKeySequence::NativeText);
    return spelled.join("   ");
}

} // namespace rainbow
