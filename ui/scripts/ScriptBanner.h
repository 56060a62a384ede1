#pragma once

#include "ui/scripts/ScriptRunner.h"
#include "ui/widgets/Forms.h"
#include <QFrame>

namespace rainbow {

/// A strip over the canvas while a script runs, with what it says and a button to stop it.
class ScriptBanner : public QFrame
{
public:
    explicit ScriptBanner(ScriptRunner &runner);

private:
    QLabel *m_message = plainLabel("scriptMessage");
    QTimer m_delay;
};

} // namespace rainbow
