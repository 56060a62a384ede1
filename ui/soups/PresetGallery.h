#pragma once

#include "ui/jobs/Jobs.h"
#include "ui/widgets/FlatModel.h"

#include <QDialog>
#include <QImage>

namespace rainbow {

/// Every preset, with a picture and a line. A click chooses one.
class PresetGallery : public QDialog
{
    Q_OBJECT

public:
    explicit PresetGallery(QWidget *parent);

signals:
    void chosen(std::size_t index);

private:
    /// Its pictures are made on another thread, one after the other.
    class Model : public FlatModel
    {
    public:
        explicit Model(qreal pixelRatio);

    private:
        int rows() const override { return static_cast<int>(m_pictures.size()); }
        QVariant value(int row, int column, int role) const override;

        std::vector<QImage> m_pictures;
        Jobs m_jobs;
    };

    void choose(const QModelIndex &index);

    Model m_model;
};

} // namespace rainbow
