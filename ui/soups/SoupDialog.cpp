#include "ui/soups/SoupDialog.h"

#include "core/model/ValueText.h"
#include "core/render/Shot.h"
#include "ui/widgets/PictureShapes.h"
#include "ui/widgets/SoupChoices.h"

#include <QRandomGenerator>

namespace rainbow {
namespace {

constexpr int longestSoupSide = 16384;

/// Some 200 cells across, and if possible so that whole cells fill the picture exactly.
QSize cellsFor(QSize picture)
{
    const int usual = std::max(std::max(picture.width(), picture.height()) / 240, 4);
    for (int pixels = usual; pixels < 2 * usual; ++pixels) {
        if (picture.width() % pixels == 0 && picture.height() % pixels == 0)
            return picture / pixels;
    }
    return {(picture.width() + usual - 1) / usual, (picture.height() + usual - 1) / usual};
}

} // namespace

SoupDialog::SoupDialog(const Soup &first, Rule rule, const Look &look, QWidget *parent)
    : QDialog(parent), m_rule(std::move(rule)), m_look(look), m_palette(first.palette),
      m_width(spinBox("width", 1, longestSoupSide, first.area.width)),
      m_height(spinBox("height", 1, longestSoupSide, first.area.height)),
      m_seed(spinBox("seed", 0, std::numeric_limits<int>::max(), first.seed)),
      m_symmetry(new ChoiceBox<SoupSymmetry>("soupSymmetry")),
      m_painting(new ChoiceBox("soupPainting", paintingChoices()))
{
    m_density->setRange(0, 100);
    m_density->setValue(100 * first.density);
    m_density->setSuffix(" %");
    m_painting->setValue(first.painting);
    for (const auto &[symmetry, text] : symmetryChoices())
        m_symmetry->add(SoupSymmetry::of(symmetry), text);
    for (const auto &[symmetry, text] : catagolueChoices())
        m_symmetry->add(symmetry, text);
    m_symmetry->setValue(SoupSymmetry::of(first.symmetry));
    m_shape->add({}, Tr::tr("Any"));
    for (const PictureShape &shape : pictureShapes())
        m_shape->add(cellsFor(shape.size), shape.name);
    QToolButton *reseed = iconButton("randomize", Tr::tr("Another seed"));

    QFormLayout *form = formLayout();
    form->addRow(Tr::tr("Rule"), plainLabel("soupRule", excerpt(m_rule.law().text)));
    form->addRow(Tr::tr("Shape"), m_shape);
    form->addRow(Tr::tr("Width"), m_width);
    form->addRow(Tr::tr("Height"), m_height);
    form->addRow(QString(), m_wraps);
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
    connect(m_shape, &QComboBox::activated, this, &SoupDialog::takeShape);
    for (const QSpinBox *box : {m_width, m_height})
        connect(box, &QSpinBox::valueChanged, this, &SoupDialog::forgetShape);
    connect(reseed, &QToolButton::clicked, this, &SoupDialog::drawSeed);
    refresh();
}

Soup SoupDialog::soup() const
{
    const int side = std::min(m_width->value(), m_height->value());
    const SoupSymmetry symmetry = m_symmetry->value();
    const Rect area = needsSquare(symmetry.symmetry) ? symmetry.areaOf(side, side)
                                                     : symmetry.areaOf(m_width->value(), m_height->value());
    return {
        area,      m_density->value() / 100, static_cast<std::uint64_t>(m_seed->value()), m_painting->value(),
        m_palette, symmetry.symmetry};
}

Rule SoupDialog::rule() const
{
    const Rect area = soup().area;
    return m_wraps->isChecked()
               ? m_rule.withGrid({Grid::Shape::Torus, area.width, area.height}).value_or(m_rule)
               : m_rule;
}

void SoupDialog::takeShape()
{
    const QSize cells = m_shape->value();
    if (cells.isEmpty())
        return;
    m_width->setValue(cells.width());
    m_height->setValue(cells.height());
    m_shape->setValue(cells);
    m_wraps->setChecked(true);
}

void SoupDialog::forgetShape()
{
    m_shape->setValue({});
}

void SoupDialog::drawSeed()
{
    m_seed->setValue(QRandomGenerator::global()->bounded(1'000'000));
}

void SoupDialog::refresh()
{
    // A soup that is larger than the grid needs a grid of its own.
    const bool fits = m_rule.grid().rect().contains(soup().area);
    m_wraps->setEnabled(fits);
    m_wraps->setChecked(m_wraps->isChecked() || !fits);
    m_preview->request([now = soup(), size = m_preview->size(), look = m_look] {
        return thumbnail({now.cells(), {}}, size, look);
    });
}

} // namespace rainbow
