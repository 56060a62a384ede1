#include "ui/widgets/Fold.h"

#include "ui/widgets/Icons.h"

#include <QVBoxLayout>

namespace rainbow {

Fold::Fold(const QString &title, QWidget *content)
{
    m_heading->setObjectName("fold");
    m_heading->setText(title);
    m_heading->setCheckable(true);
    m_heading->setIconSize({12, 12});
    m_heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_heading);
    layout->addWidget(content);
    const auto unfold = [this, content](bool isOpen) {
        m_heading->setIcon(themedIcon(isOpen ? "unfolded" : "folded"));
        content->setVisible(isOpen);
    };
    connect(m_heading, &QToolButton::toggled, this, unfold);
    unfold(false);
}

} // namespace rainbow
