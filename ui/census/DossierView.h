#pragma once

#include "core/analysis/Dossier.h"

#include <QTextBrowser>

namespace rainbow {

/// An object's name, apgcode and measures, which can be selected and copied. Its rules are links.
class DossierView : public QTextBrowser
{
    Q_OBJECT

public:
    DossierView();

    void show(const Dossier &dossier);

signals:
    void ruleChosen(const QString &rule);

private:
    void follow(const QUrl &link);

    QString m_apgcode;
};

} // namespace rainbow
