#pragma once

#include "ui/ancestry/AncestryBar.h"
#include "ui/ancestry/WhyThisColor.h"
#include "ui/canvas/tools/StatePicker.h"
#include "ui/canvas/tools/SwatchBar.h"
#include "ui/census/CensusDock.h"
#include "ui/classroom/ClassroomActions.h"
#include "ui/editing/ClipboardActions.h"
#include "ui/editing/PlacingBar.h"
#include "ui/editing/SelectionActions.h"
#include "ui/editing/TextActions.h"
#include "ui/editing/UndoActions.h"
#include "ui/explorer/ExplorerDock.h"
#include "ui/export/ExportActions.h"
#include "ui/files/CommentsDock.h"
#include "ui/files/DiskWatcher.h"
#include "ui/files/FileActions.h"
#include "ui/finding/FindDock.h"
#include "ui/help/Welcome.h"
#include "ui/labels/LabelActions.h"
#include "ui/lessons/LessonActions.h"
#include "ui/library/LibraryDock.h"
#include "ui/navigation/Bookmarks.h"
#include "ui/navigation/TourGuide.h"
#include "ui/navigation/ViewActions.h"
#include "ui/palettes/PaletteDock.h"
#include "ui/population/PopulationDock.h"
#include "ui/rules/BlockCuts.h"
#include "ui/rules/MarkingActions.h"
#include "ui/rules/RuleDock.h"
#include "ui/rules/RuleFileDock.h"
#include "ui/rules/RuleWatcher.h"
#include "ui/scripts/ConsoleDock.h"
#include "ui/scripts/ScriptActions.h"
#include "ui/scripts/ScriptBanner.h"
#include "ui/search/SearchDock.h"
#include "ui/shell/TabStrip.h"
#include "ui/shell/WindowActions.h"
#include "ui/solid/SolidActions.h"
#include "ui/soups/SoupActions.h"
#include "ui/soups/Sower.h"
#include "ui/split/SplitActions.h"
#include "ui/time/SlowColorBanner.h"
#include "ui/time/TimeBar.h"

namespace rainbow {

/// Everything that one window can do. Features do not know of each other; the shell joins them.
struct Features {
    Workspace workspace;

    Toolbox toolbox{workspace};
    StatePicker states{workspace};
    SwatchBar swatches{workspace};
    FileActions files{workspace};
    TabActions tabs{workspace};
    ExportActions exports{workspace};
    UndoActions history{workspace};
    ClipboardActions clipboard{workspace, toolbox};
    SelectionActions selection{workspace, toolbox};
    TextActions text{workspace, toolbox};
    SolidActions solid{workspace};
    PlacingBar placing{workspace, toolbox.piece(), selection};
    RunActions time{workspace};
    SoupActions soups{workspace};
    Sower sower{workspace};
    SplitActions split{workspace};
    ViewActions view{workspace};
    Bookmarks bookmarks{workspace};
    LabelActions labels{workspace, toolbox};
    TourGuide tour{workspace};
    MarkingActions markings{workspace};
    BlockCuts blockCuts{workspace};
    ClassroomActions classroom{workspace};
    LessonActions lessons{workspace};
    WhyThisColor why{workspace, toolbox};
    WindowActions window{workspace};
    ScriptRunner runner{workspace, toolbox};
    ScriptActions scripts{workspace, runner};

    TabStrip tabStrip{workspace.tabs, tabs};
    DiskWatcher diskWatcher{workspace};
    RuleWatcher ruleWatcher{workspace};
    SlowColorBanner slowColor{workspace};
    ScriptBanner scriptBanner{runner};
    TimeBar timeBar{workspace.current, time};
    AncestryBar ancestry{workspace, toolbox};
    Welcome welcome{workspace.canvases};
    LibraryDock library{workspace, toolbox};
    CommentsDock comments{workspace.current};
    RuleFileDock ruleFile{workspace};
    RuleDock rules{workspace.tabs, ruleFile.edit, ruleFile.create};
    PaletteDock palettes{workspace};
    CensusDock census{workspace};
    FindDock finder{workspace, toolbox};
    PopulationDock population{workspace};
    ExplorerDock explorer{workspace};
    SearchDock search{workspace};
    ConsoleDock console{runner};
};

} // namespace rainbow
