#pragma once

#include "ui/canvas/Canvas.h"

#include <QFrame>

namespace rainbow {

/// Over the canvas: Life's rule, how colour is inherited, and three things to try.
class Welcome : public QFrame
{
    Q_OBJECT

public:
    explicit Welcome(Canvas &canvas);

    void present();
    /// Only the first time that the program starts.
    void presentOnce();

signals:
    void lessonWanted();
    void whyWanted();
    void presetsWanted();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void center();
    void dismiss();

    Canvas &m_canvas;
};

} // namespace rainbow
