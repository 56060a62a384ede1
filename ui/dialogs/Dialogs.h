#pragma once

#include "core/formats/PatternFile.h"
#include "core/model/Soup.h"
#include "ui/support/Actions.h"

#include <QImage>

// The smaller dialogs. Each returns at once, and calls `use` if it is accepted.

namespace rainbow {

/// `first` gives the starting values; a soup is never larger than `room`.
void askSoup(QWidget *parent, const Soup &first, const Rect &room,
             const std::function<void(const Soup &)> &use);
void askPictureCells(QWidget *parent, const QImage &picture, const std::function<void(const Pattern &)> &use);
void askNotes(QWidget *parent, const Notes &notes, const std::function<void(const Notes &)> &use);
void showShortcuts(QWidget *parent, const Actions &actions);

} // namespace rainbow
