#include "ui/shell/Language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>

namespace rainbow {

QList<std::pair<QString, QString>> Language::available()
{
    return {{"en", "English"}, {"de", "Deutsch"}, {"es", "Español"}, {"zh_CN", "简体中文"}};
}

QString Language::BritishSpelling::translate(const char *context, const char *source, const char *, int) const
{
    return qstrcmp(context, "QColorDialog") == 0 ? QString::fromUtf8(source).replace("olor", "olour")
                                                 : QString();
}

Language::Language(const QString &code)
{
    const QLocale locale = code.isEmpty() ? QLocale::system() : QLocale(code);
    QLocale::setDefault(locale);
    // Qt would pass over a first choice of English, which has no file, for the user's second choice.
    const QLocale spoken(locale.uiLanguages().value(0));
    if (!m_ours.load(spoken, "rainbowlife", "_", ":/i18n")) {
        QCoreApplication::installTranslator(&m_british);
        return;
    }
    if (m_qts.load(spoken, "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qts);
    QCoreApplication::installTranslator(&m_ours);
}

} // namespace rainbow
