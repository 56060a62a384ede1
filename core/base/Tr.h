#pragma once

#include <QCoreApplication>

namespace rainbow {

/// The one translation context: every visible string goes through Tr::tr().
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(rainbow::Tr)

public:
    /// Translates a name or description from one of the bundled data files.
    static QString data(const QString &text)
    {
        return QCoreApplication::translate("data", text.toUtf8().constData());
    }
};

} // namespace rainbow
