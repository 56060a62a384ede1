#include "ui/soups/SoupDialog.h"

#include "core/render/Shot.h"
#include "ui/widgets/SoupChoices.h"

#include <QRandomGenerator>

namespace rainbow {
namespace {

constexpr Coord longestSoupSide = 16384;

} // namespace

SoupDialog::SoupDialog(const Soup &first, const Rect &room, QWidget *parent)
    : QDialog(parent), m_palette(first.palette),
      m_width(spinBox("width", 1, std::min(room.width, longestSoupSide), first.area.width)),
      m_height(spinBox("height", 1, std::min(room.height, longestSoupSide), first.area.height)),
      m_seed(spinBox("seed", 0, std::numeric_limits<int>::max(), first.seed)),
      m_symmetry(new ChoiceBox("soupSymmetry", symmetryChoices())),
      m_painting(new ChoiceBox("soupPainting", paintingChoices()))
{
    m_density->setRange(0, 100);
    m_density->setValue(100 * first.density);
    m_density->setSuffix(" %");
    m_painting->setValue(first.painting);
    QToolButton *reseed = iconButton("randomize", Tr::tr("Another seed"));

    QFormLayout *form = formLayout();
    form->addRow(Tr::tr("Width"), m_width);
    form->addRow(Tr::tr("Height"), m_height);
    form->addRow(Tr::tr("Density"), m_density);
    form->addRow(Tr::tr("Seed"), rowOf({described(m_seed, Tr::tr("Seed")), reseed}));
    form->addRow(Tr::tr("Symmetry"), m_symmetry);
    form->addRow(Tr::tr("Painting"), m_painting);
    layOutDialog(this, Tr::tr("New Soup"), form, Tr::tr("Create"), m_preview);

    for (const QSpinBox *box : {m_width, m_height, m_seed})
        connect(box, &QSpinBox::valueChanged, this, &SoupDialog::refresh);
    connect(m_symmetry, &QComboBox::currentIndexChanged, this, &SoupDialog::refresh);
    connect(m_painting, &QComboBox::currentIndexChanged, this, &SoupDialog::refresh);
    connect(m_density, &QDoubleSpinBox::valueChanged, this, &SoupDialog::refresh);
    connect(reseed, &QToolButton::clicked, this, &SoupDialog::drawSeed);
    refresh();
}

Soup SoupDialog::soup() const
{
    const int side = std::min(m_width->value(), m_height->value());
    const Rect area = m_symmetry->value() >= Symmetry::FourFold
                          ? Rect::centered(side, side)
                          : Rect::centered(m_width->value(), m_height->value());
    return {
        area,      m_density->value() / 100, static_cast<std::uint64_t>(m_seed->value()), m_painting->value(),
        m_palette, m_symmetry->value()};
}

void SoupDialog::drawSeed()
{
    m_seed->setValue(QRandomGenerator::global()->bounded(1'000'000));
}

void SoupDialog::refresh()
{
    m_preview->request([now = soup(), size = m_preview->size()] {
        return thumbnail({now.cells(), {}}, size, black);
    });
}

} // namespace rainbow
