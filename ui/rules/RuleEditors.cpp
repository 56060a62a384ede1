#include "ui/rules/RuleEditors.h"
#include "core/model/rule/Hensel.h"
#include "core/model/rule/MarkedLaw.h"

#include "core/base/Bits.h"
#include "core/model/rule/CountNotation.h"
#include "core/model/rule/RangeNotation.h"
#include "ui/widgets/Prompts.h"

#include <QHeaderView>

namespace rainbow {
namespace {

constexpr std::array neighborhoodChoices{mooreNeighbors, hexagonalNeighbors, vonNeumannNeighbors};

QTableView *conditionView(const char *name, const QString &title, ConditionModel &model, int rowHeight)
{
    auto *view = new QTableView;
    view->setObjectName(name);
    view->setAccessibleName(title);
    view->setModel(&model);
    view->setItemDelegate(new ConditionDelegate(view));
    view->setShowGrid(false);
    view->setTabKeyNavigation(false);
    view->setSelectionMode(QAbstractItemView::NoSelection);
    view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view->horizontalHeader()->hide();
    view->horizontalHeader()->setMinimumSectionSize(12);
    view->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    view->verticalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    view->setFixedHeight(2 * rowHeight);
    return view;
}

void setQuietly(QSpinBox *box, int value)
{
    const QSignalBlocker blocker(box);
    box->setValue(value);
}

} // namespace

CountEditor::CountEditor()
    : m_neighborhood(
          new ChoiceBox<Neighborhood>("neighborhood", {{mooreNeighbors, Tr::tr("Eight (Moore)")},
                                                       {hexagonalNeighbors, Tr::tr("Six (hexagonal)")},
                                                       {vonNeumannNeighbors, Tr::tr("Four (von Neumann)")}})),
      m_states(spinBox("states", 2, Law::maxStates)), m_arrangementCount(comboBox("arrangementCount")),
      m_arrangementView(conditionView("arrangements", Tr::tr("Arrangements"), m_arrangements, 42)),
      m_countsView(conditionView("counts", Tr::tr("Counts"), m_counts, 28))
{
    QFormLayout *form = formLayout(this);
    form->setContentsMargins({});
    form->addRow(Tr::tr("Neighbours"), m_neighborhood);
    form->addRow(Tr::tr("States"), m_states);
    form->addRow(Tr::tr("Shapes of"), m_arrangementCount);
    form->addRow(m_arrangementView);
    m_arrangementCount->addItems({Tr::tr("Choose a count…"), Tr::tr("1 neighbour")});
    for (int count = 2; count < 8; ++count)
        m_arrangementCount->addItem(Tr::tr("%1 neighbours").arg(count));
    m_arrangementCount->setToolTip(
        Tr::tr("Choose among the ways in which this many neighbours can lie (Hensel letters)."));
    m_states->setToolTip(
        Tr::tr("With more than two, cells fade through the extra states before they are dead."));
    connect(&m_counts, &ConditionModel::requested, this, &RuleEditor::requested);
    connect(&m_arrangements, &ConditionModel::requested, this, &RuleEditor::requested);
    connect(m_neighborhood, &QComboBox::activated, this, &CountEditor::respell);
    connect(m_states, &QSpinBox::valueChanged, this, &CountEditor::respell);
    connect(m_arrangementCount, &QComboBox::currentIndexChanged, this, &CountEditor::showArrangements);
}

bool CountEditor::present(const Rule &rule)
{
    // A MAP or a kernel may say what counts can say.
    const Law &law = rule.law().unmarked() ? *rule.law().unmarked() : rule.law();
    const std::optional<Transitions> stated = law.statedTable();
    if (!stated || std::ranges::count(neighborhoodChoices, law.neighbors) == 0)
        return false;
    const Transitions &table = *stated;
    m_law = countLaw(table, law.neighbors, law.states);
    if (law.fillsEmptySpace() || parseCounts(m_law.text).value().table != table)
        return false;
    m_counts.setLaw(m_law);
    m_neighborhood->setValue(law.neighbors);
    setQuietly(m_states, law.states);
    m_states->setEnabled(!rule.law().marking());
    if (m_arrangementCount->currentIndex() == 0)
        m_arrangementCount->setCurrentIndex(firstPartialCount());
    showArrangements();
    return true;
}

/// The least count of which only some arrangements apply; 0 if there is none.
int CountEditor::firstPartialCount() const
{
    for (int count = 0; count < m_counts.columnCount(); ++count) {
        for (const int row : {0, 1}) {
            if (m_counts.index(row, count).data(Qt::CheckStateRole) == Qt::PartiallyChecked)
                return count;
        }
    }
    return 0;
}

void CountEditor::showArrangements()
{
    m_arrangementCount->setEnabled(m_law.neighbors != vonNeumannNeighbors);
    m_arrangementView->setVisible(
        !henselLetters(m_arrangementCount->currentIndex(), m_law.neighbors).empty());
    m_arrangements.setLaw(m_law, m_arrangementCount->currentIndex());
}

void CountEditor::respell()
{
    const Neighborhood neighbors = m_neighborhood->value();
    const Transitions sameCounts = tabulate([&](Neighborhood cells) {
        const int count = countBits(cells & neighbors);
        return count < m_counts.columnCount() &&
               m_counts.index(cells & centerBit ? 1 : 0, count).data(Qt::CheckStateRole) != Qt::Unchecked;
    });
    emit requested(
        countLaw(neighbors == m_law.neighbors ? m_law.table : sameCounts, neighbors, m_states->value()).text);
}

KernelEditor::KernelEditor()
    : m_range(described(spinBox("range", 1, Kernel::maxRange), Tr::tr("Range"))),
      m_shape(described(new ChoiceBox<Kernel::Shape>(
                            "shape", {{Kernel::Shape::Square, Tr::tr("Square")},
                                      {Kernel::Shape::Diamond, Tr::tr("Diamond")},
                                      {Kernel::Shape::Disc, Tr::tr("Disc")},
                                      {Kernel::Shape::TightDisc, Tr::tr("Tight disc")},
                                      {Kernel::Shape::Cross, Tr::tr("Cross")},
                                      {Kernel::Shape::Saltire, Tr::tr("Saltire")},
                                      {Kernel::Shape::Star, Tr::tr("Star")},
                                      {Kernel::Shape::Hash, Tr::tr("Hash")},
                                      {Kernel::Shape::Checkerboard, Tr::tr("Checkerboard")},
                                      {Kernel::Shape::AlignedCheckerboard, Tr::tr("Aligned checkerboard")},
                                      {Kernel::Shape::Hexagon, Tr::tr("Hexagon")},
                                      {Kernel::Shape::Asterisk, Tr::tr("Asterisk")},
                                      {Kernel::Shape::Tripod, Tr::tr("Tripod")},
                                      {Kernel::Shape::Triangle, Tr::tr("Triangle")},
                                      {Kernel::Shape::Weighted, Tr::tr("Weighted")}}),
                        Tr::tr("Shape"))),
      m_states(spinBox("kernelStates", 2, Law::maxStates)), m_birth(new QLineEdit), m_survival(new QLineEdit),
      m_view(makeWeightsView()), m_openWeights(new QPushButton(Tr::tr("Edit the Weights…")))
{
    m_birth->setObjectName("birthSums");
    m_survival->setObjectName("survivalSums");
    QFormLayout *form = formLayout(this);
    form->setContentsMargins({});
    form->addRow(m_view);
    form->addRow(m_openWeights);
    form->addRow(Tr::tr("Range"), rowOf({m_shape, m_range}));
    form->addRow(Tr::tr("Birth"), described(m_birth, Tr::tr("The sums that give birth, such as 3,6-8")));
    form->addRow(Tr::tr("Survival"),
                 described(m_survival, Tr::tr("The sums that keep a cell alive, its own weight included")));
    form->addRow(Tr::tr("States"), m_states);
    connect(m_openWeights, &QPushButton::clicked, this, &KernelEditor::openWeights);
    connect(&m_model, &KernelModel::requested, this, &KernelEditor::request);
    connect(m_range, &QSpinBox::valueChanged, this, &KernelEditor::reshape);
    connect(m_shape, &QComboBox::activated, this, &KernelEditor::reshape);
    connect(m_states, &QSpinBox::valueChanged, this, [this] { request(m_model.kernel()); });
    for (QLineEdit *field : {m_birth, m_survival})
        connect(field, &QLineEdit::editingFinished, this, [this, field] {
            if (field->isModified())
                request(m_model.kernel());
        });
}

QTableView *KernelEditor::makeWeightsView()
{
    auto *view = new QTableView;
    view->setObjectName("weights");
    view->setAccessibleName(Tr::tr("Weights"));
    view->setModel(&m_model);
    view->setTabKeyNavigation(false);
    view->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::SelectedClicked |
                          QAbstractItemView::AnyKeyPressed);
    for (QHeaderView *header : {view->horizontalHeader(), view->verticalHeader()}) {
        header->hide();
        header->setMinimumSectionSize(header->orientation() == Qt::Horizontal ? 22 : 18);
        header->setSectionResizeMode(QHeaderView::Stretch);
    }
    return view;
}

void KernelEditor::openWeights()
{
    auto *dialog = new QDialog(window());
    QTableView *view = makeWeightsView();
    view->setMinimumSize(560, 480);
    QFormLayout *form = formLayout();
    form->addRow(view);
    layOutDialog(dialog, Tr::tr("Weights"), form, {})->setStandardButtons(QDialogButtonBox::Close);
    rainbow::present(dialog);
}

bool KernelEditor::present(const Rule &rule)
{
    const Law &law = rule.law();
    std::optional<Kernel> kernel = law.statedKernel();
    if (!kernel && law.periodInTime() == 1)
        kernel = law.kernel(0);
    if (!kernel)
        return false;
    m_model.setKernel(*kernel);
    // A larger one would have to scroll, inside a dock that scrolls.
    constexpr int widestInPlace = 11;
    m_view->setFixedHeight(std::clamp(kernel->side() * 18 + 4, 88, 202));
    m_view->setVisible(kernel->side() <= widestInPlace);
    m_openWeights->setVisible(kernel->side() > widestInPlace);
    setQuietly(m_range, kernel->range);
    setQuietly(m_states, rule.states());
    m_shape->setValue(kernel->shape);
    m_birth->setText(spellSums(kernel->birth));
    m_survival->setText(spellSums(kernel->survival));
    return true;
}

void KernelEditor::reshape()
{
    const Kernel &old = m_model.kernel();
    Kernel kernel = Kernel::shaped(m_shape->value(), m_range->value(), old.weightAt(0, 0) != 0);
    if (kernel.shape == Kernel::Shape::Weighted) {
        kernel.tiling = old.tiling;
        kernel.stateWeights = old.stateWeights;
        for (int i = 0; i < kernel.side() * kernel.side(); ++i) {
            const int dx = i % kernel.side() - kernel.range;
            const int dy = i / kernel.side() - kernel.range;
            kernel.weights[i] =
                std::max(std::abs(dx), std::abs(dy)) <= old.reach() ? old.weightAt(dx, dy) : 0;
        }
    }
    // A plain shape weighs the cell itself as 0 or 1, so the survival sums move with that weight.
    SumSet survival;
    const int change = kernel.weightAt(0, 0) - old.weightAt(0, 0);
    for (const Interval sums : old.survival.intervals())
        survival.add({std::max(sums.low + change, 0), std::max(sums.high + change, 0)});
    m_survival->setText(spellSums(survival));
    request(kernel);
}

void KernelEditor::request(Kernel kernel)
{
    const Result<QString> spelling = attempt([&] {
        kernel.birth = parseSums(m_birth->text());
        kernel.survival = parseSums(m_survival->text());
        return spellRange(kernel, m_states->value());
    });
    if (spelling)
        emit requested(*spelling);
    else
        emit rejected(spelling.error().message);
}

} // namespace rainbow
