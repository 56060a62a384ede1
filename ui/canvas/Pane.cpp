#include "ui/canvas/Pane.h"

#include "core/model/ValueText.h"

#include <QVBoxLayout>

namespace rainbow {

Pane::Pane(CanvasArea &area, Tabs &tabs, Split &split, qsizetype place)
    : m_tabs(tabs), m_canvas(new Canvas(area))
{
    QToolButton *close = iconButton("close", Tr::tr("Close this view"));
    close->setObjectName("closePane");
    close->setIconSize({10, 10});
    m_generation->setWordWrap(false);
    m_generation->setToolTip(Tr::tr("Generation"));
    m_generation->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_generation->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_header->setObjectName("paneHeader");
    QHBoxLayout *row =
        rowOf({described(m_choice, Tr::tr("The tab that this view shows")), m_generation, close});
    row->setStretchFactor(m_choice, 3);
    row->setStretchFactor(m_generation, 1);
    row->setContentsMargins(3, 3, 3, 3);
    m_header->setLayout(row);
    m_header->hide();
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_header);
    layout->addWidget(m_canvas, 1);

    connect(m_choice, &QComboBox::activated, this,
            [&tabs, &split, place](int row) { split.replace(place, *tabs.all()[row]); });
    connect(close, &QToolButton::clicked, this, [&split, place] { split.removeAt(place); });
    connect(&tabs, &Tabs::changed, this, &Pane::listTabs);
}

void Pane::setView(View &view)
{
    m_canvas->setView(view);
    disconnect(m_following);
    m_following = connect(&view.document(), &Document::statusChanged, this, &Pane::showStatus);
}

void Pane::setHeaderShown(bool isShown)
{
    m_header->setVisible(isShown);
    listTabs();
    showStatus();
}

void Pane::markCurrent(bool isCurrent)
{
    m_header->setProperty("current", isCurrent);
    m_header->style()->unpolish(m_header);
    m_header->style()->polish(m_header);
    m_header->update();
}

void Pane::listTabs()
{
    if (m_header->isHidden() || !m_canvas->hasView())
        return;
    QStringList names;
    for (const Document *document : m_tabs.all())
        names << document->displayName().simplified().left(60);
    if (std::exchange(m_names, names) != names) {
        m_choice->clear();
        m_choice->addItems(names);
    }
    m_choice->setCurrentIndex(static_cast<int>(m_tabs.all().indexOf(&m_canvas->document())));
}

void Pane::showStatus()
{
    if (!m_header->isHidden() && m_canvas->hasView())
        m_generation->setText(grouped(m_canvas->document().status().generation));
}

} // namespace rainbow
