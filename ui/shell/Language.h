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
    /// Qt's colour dialog is in American English, and the program in British.
    class BritishSpelling : public QTranslator
    {
    public:
        bool isEmpty() const override { return false; }
        QString translate(const char *context, const char *source, const char *, int) const override;
    };

    BritishSpelling m_british;
    QTranslator m_ours;
    QTranslator m_qts;
};

} // namespace rainbow
