#include "ui/document/View.h"

namespace rainbow {

View::View(Document &document, const std::optional<Camera> &camera, int cellPixels)
    : QObject(&document), m_document(document), m_id(document.worker().newViewId()), m_camera(camera),
      m_firstCellPixels(cellPixels)
{
    connect(&document, &Document::lookChanged, this, &View::send);
}

View &View::ofTab(const Document &document)
{
    return *document.findChild<View *>();
}

void View::close()
{
    m_isClosed = true;
    m_document.worker().removeView(m_id);
    deleteLater();
}

void View::setCamera(const Camera &camera)
{
    m_camera = camera;
    send();
}

void View::send()
{
    if (m_camera && !m_isClosed)
        m_document.worker().setView(m_id, *m_camera, m_document.look());
}

} // namespace rainbow
