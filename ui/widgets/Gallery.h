#pragma once

#include "ui/jobs/Jobs.h"
#include "ui/widgets/FlatModel.h"

#include <QDialog>
#include <QImage>
#include <QListView>
#include <QTabBar>
#include <QVBoxLayout>

namespace rainbow {

/// Things to choose from, each with a picture and a line. A click chooses one.
class Gallery : public QDialog
{
    Q_OBJECT

public:
    /// Pictures are drawn at this size, and shown at half of it.
    static constexpr QSize pictureSize{448, 252};

    struct Tile {
        QString title;
        QString description;
        std::function<QImage(Task *)> picture; ///< Called on another thread. It may throw Failure.
        int group = 0;
    };

    /// With `groups`, it shows one at a time.
    Gallery(const QString &title, const std::vector<Tile> &tiles, const QStringList &groups, QWidget *parent);

    /// Under the tiles.
    void addFoot(QLayout *foot) { m_layout->addLayout(foot); }
    /// Shows which tile of the first group is in use.
    void mark(int row) { m_view->setCurrentIndex(m_model.index(row, 0)); }

signals:
    void chosen(std::size_t index);

private:
    /// Its pictures are made one after the other, those of the first group first.
    class Model : public FlatModel
    {
    public:
        Model(const std::vector<Tile> &tiles, qreal pixelRatio);
        void showGroup(int group);
        std::size_t tileAt(int row) const { return m_shown.at(row); }

    private:
        int rows() const override { return static_cast<int>(m_shown.size()); }
        QVariant value(int row, int column, int role) const override;

        std::vector<Tile> m_tiles;
        std::vector<QImage> m_pictures;
        std::vector<std::size_t> m_shown;
        Jobs m_jobs;
    };

    void showGroup(int group);
    void choose(const QModelIndex &index);

    Model m_model;
    QVBoxLayout *m_layout = new QVBoxLayout(this);
    QTabBar *m_groups = new QTabBar;
    QListView *m_view = new QListView;
};

} // namespace rainbow
