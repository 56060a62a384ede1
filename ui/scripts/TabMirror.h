#pragma once

#include "core/scripting/Host.h"
#include "ui/canvas/Workspace.h"
#include <QPointer>

namespace rainbow {

/// Makes the tabs follow a script's layers. All that it does to one document is one undo step.
///
/// A world is replaced only while it is as the script last left it, so whatever the user does meanwhile
/// stays.
class TabMirror : public QObject
{
    Q_OBJECT

public:
    TabMirror(const Workspace &workspace, QString label);

    /// Pauses the tabs, and gives them as layers.
    void gather(const std::function<void(const script::Layout &)> &use);
    /// Unless it is the last, a layout passes over the documents that are still taking in the one before.
    void follow(const script::Layout &layout, bool isLast);
    bool isBehind() const { return m_isBehind; }

signals:
    /// A tab was closed or changed by someone else.
    void lost();

private:
    struct Tab {
        QPointer<Document> document;
        script::LayerState shown;
        Appearance firstAppearance;
        quint64 stroke = 0;
        bool isScriptsOwn = false;
    };

    void gatherFrom(QList<QPointer<Document>> left, script::Layout layout,
                    const std::function<void(const script::Layout &)> &use);
    Tab &watch(Document &document, const script::LayerState &state);
    void openTab(const script::LayerState &layer);
    void update(Tab &tab, const script::LayerState &layer, bool isLast);
    void put(Tab &tab, const World &world, Edit::Kind kind);
    void closeUnlessInUse(const Tab &tab);
    void arrange(const script::Layout &layout);

    Workspace m_workspace;
    QString m_label;
    std::map<int, Tab> m_tabs; ///< By layer id.
    std::vector<int> m_order;
    int m_currentId = 0;
    bool m_isBehind = false;
};

} // namespace rainbow
