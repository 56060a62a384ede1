#pragma once

#include "ui/canvas/CanvasArea.h"

#include <QFrame>

namespace rainbow {

/// Over the canvas: Life's rule, how colour is inherited, and three things to try.
class Welcome : public QFrame
{
    Q_OBJECT

public:
    explicit Welcome(CanvasArea &canvases);

    void present();
    /// Only the first time that the program starts.
    void presentOnce();

signals:
    void lessonsWanted();
    void whyWanted();
    void presetsWanted();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void center();
    void dismiss();

    CanvasArea &m_canvases;
};

} // namespace rainbow
