#pragma once

#include "ui/widgets/Actions.h"

namespace rainbow {

/// A command, and where the window has it: a menu and its submenus, a dock, or a toolbar.
struct ListedCommand {
    Actions::Command command;
    QStringList place;

    /// With its submenu's title, where it has one.
    QString fullTitle() const { return (place.mid(1) << command.title).join(" › "); }
    QString keys() const;
};

using CommandList = std::vector<ListedCommand>;

} // namespace rainbow
