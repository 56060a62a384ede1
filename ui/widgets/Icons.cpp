#include "ui/widgets/Icons.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace rainbow {
namespace {

class ThemedIconEngine : public QIconEngine
{
public:
    explicit ThemedIconEngine(QString name) : m_name(std::move(name)) {}

    QIconEngine *clone() const override { return new ThemedIconEngine(m_name); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QSize actualSize(const QSize &room, QIcon::Mode, QIcon::State) override
    {
        return QSize(1, 1).scaled(room, Qt::KeepAspectRatio);
    }

    QPixmap pixmap(const QSize &room, QIcon::Mode mode, QIcon::State state) override
    {
        const QSize size = actualSize(room, mode, state);
        const QString color =
            QGuiApplication::palette()
                .color(mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active, QPalette::WindowText)
                .name();
        const QString key = m_name + color + QString::number(size.width());
        QPixmap pixmap;
        QFile file(":/icons/" + m_name + ".svg");
        if (QPixmapCache::find(key, &pixmap) || !file.open(QIODevice::ReadOnly))
            return pixmap;
        pixmap = QPixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        QSvgRenderer(file.readAll().replace("currentColor", color.toLatin1())).render(&painter);
        painter.end();
        QPixmapCache::insert(key, pixmap);
        return pixmap;
    }

private:
    QString m_name;
};

} // namespace

QIcon themedIcon(const QString &name)
{
    return QIcon(new ThemedIconEngine(name));
}

QIcon untintedIcon(const QPixmap &pixmap)
{
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

} // namespace rainbow
