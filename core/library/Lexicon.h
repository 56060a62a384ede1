#pragma once

#include "core/base/Task.h"
#include <QStringList>
#include <vector>

namespace rainbow {

struct LexiconEntry {
    QString term;
    QString anchor; ///< By which the links of other entries name it.
    QString html;
    QStringList diagrams; ///< Each as plaintext.
};

/// Whoever shows or passes on an entry gives this with it.
QString lexiconCredit();
/// Reads the Life Lexicon's pages where Golly keeps them.
std::vector<LexiconEntry> readLexicon(const QString &folder, Task *task = nullptr) noexcept(false);

/// Without the diagrams. It needs a QGuiApplication.
QString plainTextOf(const QString &html);

} // namespace rainbow
