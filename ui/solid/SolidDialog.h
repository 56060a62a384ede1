#pragma once

#include "core/ancestry/Past.h"
#include "ui/solid/SolidStage.h"
#include "ui/widgets/ChoiceBox.h"

#include <QDialog>

namespace rainbow {

/// A part of a run as a solid in space and time. Accepting it asks for an export.
class SolidDialog : public QDialog
{
public:
    enum class Span { UpToNow, FromNow };
    /// How it was left.
    struct Pose {
        SolidView view; ///< Without its solid.
        int layers = 200;
        std::optional<Span> span; ///< If one was chosen.
    };

    SolidDialog(Past past, const Rect &area, const Look &look, const Pose &pose, int threads,
                QWidget *parent);

    const SolidStage &stage() const { return *m_stage; }
    Pose pose() const;

private:
    void rebuild();

    Past m_past;
    Rect m_area;
    SolidStage *m_stage;
    QSpinBox *m_layers;
    ChoiceBox<Span> *m_span;
    std::optional<Span> m_chosenSpan;
    QLabel *m_summary = plainLabel("hint");
    QPushButton *m_export;
    Jobs m_jobs;
};

} // namespace rainbow
