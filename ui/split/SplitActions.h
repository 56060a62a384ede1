#pragma once

#include "ui/split/CompareDialog.h"
#include "ui/split/DifferenceMarks.h"

namespace rainbow {

/// Splitting the canvas, linking its views, and comparing a world with itself. It is also the row of buttons
/// that shows while the canvas is split.
class SplitActions : public QWidget
{
public:
    explicit SplitActions(const Workspace &workspace);

    QAction *oneView;
    QAction *twoViews;
    QAction *fourViews;
    QAction *link;
    QAction *overlay;
    QAction *nextView;
    QAction *compare;

private:
    Split &split() const { return m_workspace.canvases.split(); }
    void showOne();
    void showSeveral(int count);
    void activateNext();
    void askToCompare();
    void openCopies(Document &original, const PatternFile &file,
                    const std::vector<CompareDialog::Variant> &variants);
    /// Those that hold no work of the user's.
    void closeCopies(const QList<Document *> &documents);
    void refresh();

    Workspace m_workspace;
    Lockstep m_lockstep;
    DifferenceMarks m_differences;
    QPointer<Document> m_original; ///< Of the comparison.
};

} // namespace rainbow
