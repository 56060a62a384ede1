#pragma once

#include "ui/autosave/StoredTab.h"
#include "ui/document/Tabs.h"

// From a document to a StoredTab, and back.

namespace rainbow {

/// As of the document's last known moment. It shares with the snapshot before it each file that is still
/// true.
StoredTab snapshotOf(Document &document);
/// Whether the last snapshot still has all of the document's work.
bool isSnapshotCurrent(Document &document);
/// Of a world that has no document yet.
StoredTab snapshotOf(const PatternFile &file);

/// Its cells are not read until they are needed.
Document &reopen(const StoredTab &tab, Tabs &tabs);

} // namespace rainbow
