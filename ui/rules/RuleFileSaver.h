#pragma once

#include "core/formats/io/Disk.h"
#include "core/formats/rules/RuleSearch.h"

#include <QMap>
#include <QWidget>

namespace rainbow {

/// Writes rule files. Each is named after its rule, since it could not be found otherwise.
class RuleFileSaver : public QObject
{
    Q_OBJECT

public:
    explicit RuleFileSaver(QWidget &window) : m_window(window) {}

    /// Where the search would find it, if that can be written; otherwise among the user's own rules.
    static QString usualFolder(const QString &name, const RuleSearch &search);
    /// Asks before it replaces any file but the one that it last wrote there.
    void save(const QString &folder, const QString &name, const QString &text);

signals:
    void saved(const QString &path);

private:
    void write(const Destination &destination, const QByteArray &bytes);

    QWidget &m_window;
    QMap<QString, Fingerprint> m_written;
};

} // namespace rainbow
