#pragma once

#include "core/formats/FormatTable.h"
#include "core/render/Shot.h"
#include "ui/export/SizePicker.h"
#include "ui/widgets/Preview.h"

#include <QDialog>
#include <QTimer>

namespace rainbow {

/// What to put in a picture or an animation, with a preview and an estimate of the file. It remembers its
/// settings.
class ExportDialog : public QDialog
{
public:
    enum class Kind { Picture, Animation };

    /// `view` is what the canvas shows.
    ExportDialog(Kind kind, Shot view, const Rect &selection, Resources resources, QWidget *parent);

    Format format() const { return m_format->value(); }
    /// They throw if the picture would be too large.
    Shot shot() const noexcept(false);
    Recording recording() const noexcept(false);

private:
    enum class Area { View, Whole, Selection };

    void addAnimationRows(QFormLayout &form);
    QString settingsGroup() const { return m_kind == Kind::Picture ? "exportPicture" : "exportAnimation"; }
    void loadSettings();
    void saveSettings() const;
    Rect area() const;
    Framing framing() const;
    void offerScales();
    void refresh();
    void estimate();

    Kind m_kind;
    Shot m_view;
    Rect m_selection;
    Resources m_resources;
    Preview *m_preview = new Preview;
    ChoiceBox<Format> *m_format = new ChoiceBox<Format>("format");
    ChoiceBox<Area> *m_area = new ChoiceBox<Area>("area");
    std::optional<SizePicker> m_size;
    QCheckBox *m_grid;
    QCheckBox *m_afterImages;
    QCheckBox *m_transparent = nullptr; ///< For a picture only; the next four are for an animation.
    QCheckBox *m_loops = nullptr;
    QSpinBox *m_generations = nullptr;
    QSpinBox *m_step = nullptr;
    QSpinBox *m_rate = nullptr;
    QLabel *m_summary = plainLabel("estimate");
    QDialogButtonBox *m_buttons;
    QTimer m_calm;
    Jobs m_jobs;
};

} // namespace rainbow
