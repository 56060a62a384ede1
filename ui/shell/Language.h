#pragma once

#include <QTranslator>

namespace rainbow {

/// Translates the program, and Qt's own dialogs, for as long as it exists.
class Language
{
public:
    /// Codes with their names, each in its own language.
    static QList<std::pair<QString, QString>> available();

    /// An empty code follows the system.
    explicit Language(const QString &code);

private:
    QTranslator m_ours;
    QTranslator m_qts;
};

} // namespace rainbow
