#pragma once

#include "core/formats/PatternFile.h"

// The lessons that come with the program. Their words are untranslated.

namespace rainbow {

struct LessonPage {
    /// A cell that is outlined, or has a sign on it.
    struct Mark {
        Point cell;
        QString sign; ///< Empty for an outline.
    };

    QString text;
    bool isQuestion = false;   ///< The class predicts, and the pages after it show.
    std::vector<World> worlds; ///< At their start; two stand side by side.
    Generation generation = 0;
    Rect view;
    std::vector<Mark> marks;
    std::optional<Point> birth; ///< The cell whose parents and sum are shown.
};

struct Lesson {
    QString name;
    QString description;
    std::vector<LessonPage> pages;
    World thumbnailWorld;
    Generation thumbnailGeneration = 0; ///< How far to run that world for a picture of the lesson.
};

/// In the order that they build on each other.
const std::vector<Lesson> &lessons();
/// Plain and sharp, for a projector.
Appearance lessonAppearance();

} // namespace rainbow
