#include "ui/finding/FindDock.h"

#include "ui/document/SelectedPart.h"
#include "ui/widgets/CardDelegate.h"
#include "ui/widgets/Prompts.h"

namespace rainbow {
namespace {

QString headingOfAnswers(const finding::Question &question)
{
    switch (question.kind) {
    case finding::Kind::Parent:
        return Tr::tr("The smallest parent so far");
    case finding::Kind::Still:
        return Tr::tr("The smallest still life so far");
    case finding::Kind::Oscillator:
        return Tr::tr("Oscillators of period %1").arg(question.period);
    case finding::Kind::Ship:
        return Tr::tr("Spaceships of period %1").arg(question.period);
    default:
        return Tr::tr("Collisions, by what they leave");
    }
}

} // namespace

FindDock::FindDock(const Workspace &workspace, Toolbox &toolbox)
    : action(workspace.actions.add("find-pattern", Tr::tr("Find a Parent, Oscillator or Ship…"),
                                   "Ctrl+Shift+F")),
      m_workspace(workspace), m_toolbox(toolbox), m_pinTool(workspace),
      m_view(CardDelegate::makeView("finds", Tr::tr("What was found"), m_model, 72))
{
    auto *unpin = new QPushButton(Tr::tr("Clear Pins"));
    m_pin->setObjectName("pinCells");
    m_pin->setCheckable(true);
    m_pin->setToolTip(Tr::tr("Click a cell once if it must be live, and twice if it must be dead."));
    m_form = new FindForm(m_pin, unpin);
    setFocusProxy(m_form);
    m_find->setObjectName("startFinding");
    m_next->setObjectName("findNext");
    m_place->setObjectName("placeFind");
    m_open->setObjectName("openFind");
    m_time->setWordWrap(false);
    m_view->setMinimumHeight(90);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_form);
    layout->addLayout(rowOf({m_find, m_next, m_time}));
    layout->addWidget(m_status);
    layout->addWidget(m_heading);
    layout->addWidget(m_view, 1);
    QHBoxLayout *uses = rowOf({m_place, m_open});
    uses->setStretch(1, 1);
    layout->addLayout(uses);

    connect(m_pin, &QPushButton::clicked, this, &FindDock::setPinning);
    connect(unpin, &QPushButton::clicked, this, [this] { m_pinTool.clear(); });
    connect(m_form, &FindForm::changed, this, [this] {
        m_isFormAsAsked = false;
        showPins();
        refresh();
    });
    connect(m_find, &QPushButton::clicked, this, &FindDock::findOrStop);
    connect(m_next, &QPushButton::clicked, &m_runner, &FindRunner::goOn);
    connect(m_place, &QPushButton::clicked, this, &FindDock::place);
    connect(m_open, &QPushButton::clicked, this, &FindDock::openInTab);
    connect(m_view, &QListView::activated, this, &FindDock::place);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this, &FindDock::refresh);
    connect(&m_runner, &FindRunner::found, this, &FindDock::show);
    connect(&m_runner, &FindRunner::changed, this, &FindDock::refresh);
    connect(&m_ticker, &QTimer::timeout, this, &FindDock::refresh);
    refresh();
}

bool FindDock::event(QEvent *event)
{
    // Escape stops a search before it does anything in the window.
    if (event->type() == QEvent::ShortcutOverride && m_runner.isRunning() &&
        static_cast<QKeyEvent *>(event)->key() == Qt::Key_Escape) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void FindDock::keyPressEvent(QKeyEvent *event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && m_form->isAncestorOf(focusWidget()) && !(m_runner.isRunning() && m_isFormAsAsked))
        ask();
    else if (event->key() == Qt::Key_Escape && m_runner.isRunning())
        m_runner.stop();
    else
        QWidget::keyPressEvent(event);
}

void FindDock::findOrStop()
{
    if (m_runner.isRunning())
        m_runner.stop();
    else
        ask();
}

void FindDock::ask()
{
    Document &document = *m_workspace.current;
    emit document.finishing();
    document.worker().pause();
    if (m_form->needsBox() && document.selection().isEmpty())
        selectBox();
    withSelectedPart(document, [this, &document](const PatternFile &part) {
        start(document, part.world, document.selection());
    });
}

/// Around any pins, or else in the middle of the view.
void FindDock::selectBox()
{
    constexpr Coord usualSide = 13;
    const Pins &pins = m_workspace.current->state<Pins>();
    const Rect pinned = pins.live.bounds().united(pins.dead.bounds());
    const Camera &camera = m_workspace.canvas().camera();
    const Point middle = pinned.isEmpty() ? camera.cellAt(camera.middle()) : pinned.center();
    m_workspace.current->setSelection(Rect::spanning(middle, middle).grown(usualSide / 2).united(pinned));
}

void FindDock::start(Document &document, const World &selected, const Rect &box)
{
    Result<finding::Question> question = attempt([&] { return m_form->question(selected, box); });
    if (!question) {
        document.remark(question.error().message);
        return;
    }
    if (m_form->hasPins()) {
        question->pinnedLive = document.state<Pins>().live;
        question->pinnedDead = document.state<Pins>().dead;
    }
    m_running = {*question, &document};
    m_isFormAsAsked = true;
    m_runner.start({*question, document.palette(), document.look().background, document.resources()});
}

void FindDock::show(const Find &find)
{
    if (m_runner.count() == 1) {
        m_model.clear();
        m_listed = m_running;
    }
    int row = 0;
    if (m_runner.improves())
        m_model.keepOnly(find);
    else
        row = m_model.add(find);
    // A gallery grows while it is being looked through.
    if (!chosen() || m_runner.question().kind != finding::Kind::Collision ||
        !m_runner.question().world.cells.isEmpty())
        m_view->setCurrentIndex(m_model.index(row, 0));
}

void FindDock::refresh()
{
    const bool isRunning = m_runner.isRunning();
    m_find->setText(isRunning ? Tr::tr("Stop") : Tr::tr("Find"));
    m_next->setText(m_runner.improves() || m_runner.count() == 0 ? Tr::tr("Go On") : Tr::tr("Next"));
    m_next->setVisible(m_runner.canGoOn() && m_isFormAsAsked);
    m_status->setText(m_runner.status());
    const bool hasStatus = isRunning || m_isFormAsAsked;
    m_status->setVisible(hasStatus);
    m_heading->setText(headingOfAnswers(m_listed.question));
    m_heading->setVisible(m_model.rowCount() > 0);
    m_time->setText(Tr::tr("%1 s").arg(locale().toString(m_runner.seconds(), 'f', 1)));
    m_time->setVisible(hasStatus);
    for (QPushButton *button : {m_place, m_open})
        button->setEnabled(chosen());
    if (!isRunning)
        m_ticker.stop();
    else if (!m_ticker.isActive())
        m_ticker.start(100);
}

void FindDock::setPinning(bool isOn)
{
    if (!isOn) {
        m_toolbox.endLoan();
        return;
    }
    m_toolbox.borrow(m_pinTool, [pin = QPointer(m_pin)] {
        if (pin)
            pin->setChecked(false);
    });
    m_workspace.current->remark(m_pin->toolTip());
}

void FindDock::showPins()
{
    const bool arePinsInUse = isVisible() && m_form->hasPins();
    m_pinTool.showPins(arePinsInUse);
    if (!arePinsInUse && m_pin->isChecked())
        m_toolbox.endLoan();
}

const Find *FindDock::chosen() const
{
    const QModelIndex index = m_view->currentIndex();
    return index.isValid() ? &m_model.at(index.row()) : nullptr;
}

void FindDock::place()
{
    const Find *find = chosen();
    if (!find)
        return;
    const World found = find->answer.world;
    if (m_runner.improves() && m_runner.count() > 0)
        m_runner.stop();
    Document &document = *m_workspace.current;
    const Rule here = withoutMarks({{}, document.status().rule}).rule;
    if (!here.hasLawOf(found.rule) ||
        !here.stepsAlikeAfter(document.status().generation - found.generation)) {
        openInTab();
        m_workspace.current->remark(Tr::tr("It would not work in that world, so it has a tab of its own."));
        return;
    }
    m_toolbox.beginPaste(found.cells);
    // What was built around cells of the world belongs just there.
    const finding::Question &question = m_listed.question;
    const bool hasPlace =
        question.kind == finding::Kind::Still || !question.struck.isEmpty() || !question.pinnedLive.isEmpty();
    if (hasPlace && m_listed.document == &document)
        m_toolbox.piece().moveTo({});
}

void FindDock::openInTab()
{
    if (const Find *find = chosen()) {
        const bool isCollision = m_listed.question.kind == finding::Kind::Collision;
        const QString title = isCollision ? Tr::tr("Collision: %1").arg(find->title.left(60)) : QString();
        m_workspace.tabs.open({find->answer.world, {}, m_workspace.current->appearance()}, {.title = title});
    }
}

} // namespace rainbow
