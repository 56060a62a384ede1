#pragma once

#include "ui/document/Document.h"

namespace rainbow {

/// One way of seeing a document: a camera, and the frames that the worker renders for it. A document may have
/// any number, which go when it does.
class View : public QObject
{
    Q_OBJECT

public:
    /// With no camera, the first canvas that shows it frames the world at `cellPixels`, or fits it if that is
    /// 0.
    View(Document &document, const std::optional<Camera> &camera, int cellPixels = 0);
    /// The one that the document's tab keeps.
    static View &ofTab(const Document &document);
    /// For any other, once it is no longer shown.
    void close();

    Document &document() const { return m_document; }
    ViewId id() const { return m_id; }
    const std::optional<Camera> &camera() const { return m_camera; }
    void setCamera(const Camera &camera);
    int firstCellPixels() const { return m_firstCellPixels; }
    /// The newest, which may be for an earlier camera.
    Frame frame() const { return m_document.worker().frame(m_id); }

    bool followsPattern = false;

private:
    void send();

    Document &m_document;
    ViewId m_id;
    std::optional<Camera> m_camera;
    int m_firstCellPixels;
    bool m_isClosed = false;
};

/// Where a document stands in its window's split, so that the split comes back with the tabs.
struct SplitPlace {
    QList<int> panes;
    bool isLinked = false;
    bool isCompared = false; ///< It is a copy that was made for a comparison.
};

} // namespace rainbow
