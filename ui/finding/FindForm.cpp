#include "ui/finding/FindForm.h"

#include "ui/widgets/SoupChoices.h"

namespace rainbow {
namespace {

using finding::Kind;

QString hintFor(Kind kind)
{
    switch (kind) {
    case Kind::Parent:
        return Tr::tr("Cells that turn into the selection, or into the whole world if nothing is selected.");
    case Kind::Still:
        return Tr::tr("The fewest cells to add to the selection, so that it never changes.");
    case Kind::Oscillator:
        return Tr::tr("A pattern that comes back again and again. Select a box for it to fit in. A symmetry "
                      "makes the search far quicker.");
    case Kind::Ship:
        return Tr::tr("A pattern that travels. Select a box for it to fit in.");
    default:
        return Tr::tr("Gliders that come from afar, and crash into something new.");
    }
}

} // namespace

FindForm::FindForm(QAbstractButton *pin, QAbstractButton *unpin)
    : m_kind(new ChoiceBox<Kind>("findKind", {{Kind::Parent, Tr::tr("A parent")},
                                              {Kind::Oscillator, Tr::tr("An oscillator")},
                                              {Kind::Ship, Tr::tr("A spaceship")},
                                              {Kind::Still, Tr::tr("A still life")},
                                              {Kind::Collision, Tr::tr("A collision")}})),
      m_debris(new QCheckBox(Tr::tr("It may leave debris around it"))),
      m_symmetry(new ChoiceBox("findSymmetry", symmetryChoices())), m_pins(rowOf({pin, unpin})),
      m_strike(new ChoiceBox<Strike>("findStrike",
                                     {{Strike::TwoGliders, Tr::tr("Two gliders")},
                                      {Strike::ThreeGliders, Tr::tr("Three gliders")},
                                      {Strike::OneOnSelection, Tr::tr("The selection and a glider")},
                                      {Strike::TwoOnSelection, Tr::tr("The selection and two gliders")}})),
      m_aim(new ChoiceBox<Aim>("findAim", {{{}, Tr::tr("Anything")}, {{true}, Tr::tr("The selection")}}))
{
    QMap<QString, const LibraryEntry *> objects;
    for (const LibraryEntry &entry : libraryEntries()) {
        if (!entry.apgcode.isEmpty() && libraryEntryFor(entry.apgcode, Rule()) == &entry)
            objects[Tr::data(entry.name)] = &entry;
    }
    for (const QString &name : objects.keys())
        m_aim->add({false, objects[name]}, name);
    m_debris->setObjectName("findDebris");
    m_margin->setToolTip(Tr::tr("How many cells beyond the selection it may reach."));
    m_pins->setStretch(1, 1);
    // Qt 6.4 crushes the rows of a form that has both hidden rows and wrapped text, so the hint stands apart.
    QFormLayout *heading = formLayout();
    heading->addRow(Tr::tr("Look for"), m_kind);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(heading);
    layout->addWidget(m_hint);
    layout->addLayout(m_form);
    m_form->addRow(Tr::tr("Generations back"), m_back);
    m_form->addRow(Tr::tr("Room around it"), m_margin);
    m_form->addRow(m_debris);
    m_form->addRow(Tr::tr("Period"), m_period);
    m_form->addRow(Tr::tr("Moves right by"), m_right);
    m_form->addRow(Tr::tr("Moves down by"), m_down);
    m_form->addRow(Tr::tr("Symmetry"), m_symmetry);
    m_form->addRow(m_pins);
    m_form->addRow(Tr::tr("Of"), m_strike);
    m_form->addRow(Tr::tr("That leaves"), m_aim);
    alignForms(this);

    connect(m_kind, &QComboBox::currentIndexChanged, this, &FindForm::showWhatApplies);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &FindForm::suggestEasyOne);
    setFocusProxy(m_kind);
    for (const QComboBox *box : findChildren<QComboBox *>())
        connect(box, &QComboBox::currentIndexChanged, this, &FindForm::changed);
    for (const QSpinBox *box : findChildren<QSpinBox *>())
        connect(box, &QSpinBox::valueChanged, this, &FindForm::changed);
    connect(m_debris, &QCheckBox::toggled, this, &FindForm::changed);
    showWhatApplies();
}

void FindForm::showWhatApplies()
{
    m_hint->setText(hintFor(kind()));
    const auto showIf = [this](bool applies, std::initializer_list<QWidget *> fields) {
        for (QWidget *field : fields)
            m_form->setRowVisible(field, applies);
    };
    showIf(kind() == Kind::Parent, {m_back, m_debris});
    showIf(kind() == Kind::Parent || kind() == Kind::Still, {m_margin});
    showIf(needsBox(), {m_period, m_symmetry});
    showIf(kind() == Kind::Ship, {m_right, m_down});
    showIf(kind() == Kind::Collision, {m_strike, m_aim});
    m_form->setRowVisible(m_pins, hasPins());
}

/// So that a first try has an answer at once.
void FindForm::suggestEasyOne()
{
    m_period->setValue(kind() == Kind::Ship ? 4 : 2);
    m_right->setValue(1);
    m_down->setValue(1);
    m_symmetry->setValue(Symmetry::None);
}

void FindForm::askForCollision(finding::Question &question) const
{
    const Strike strike = m_strike->value();
    const Aim aim = m_aim->value();
    const bool hitsSelection = strike == Strike::OneOnSelection || strike == Strike::TwoOnSelection;
    if ((hitsSelection || aim.isSelection) && question.world.cells.isEmpty())
        throw Failure(Tr::tr("select an object first"));
    question.gliders = (strike == Strike::ThreeGliders || strike == Strike::TwoOnSelection ? 3 : 2) -
                       (hitsSelection ? 1 : 0);
    if (hitsSelection)
        question.struck = question.world.cells;
    if (!aim.isSelection)
        question.world.cells = aim.entry ? aim.entry->open().world.cells : Pattern();
}

finding::Question FindForm::question(const World &selected, const Rect &box) const
{
    // A number that is still being typed counts.
    for (QSpinBox *spin : findChildren<QSpinBox *>())
        spin->interpretText();
    finding::Question question{.kind = kind(),
                               .world = selected,
                               .box = box,
                               .margin = m_margin->value(),
                               .back = m_back->value(),
                               .allowsDebris = m_debris->isChecked(),
                               .period = m_period->value(),
                               .move = {m_right->value(), m_down->value()},
                               .symmetry = m_symmetry->value()};
    if (kind() == Kind::Collision)
        askForCollision(question);
    // However loosely it was selected, the room counts from its cells, unless debris must keep clear.
    const bool hasDebris = kind() == Kind::Parent && question.allowsDebris;
    if (!needsBox() && !hasDebris)
        question.box = {};
    return question;
}

} // namespace rainbow
