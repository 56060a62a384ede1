#include "ui/commands/CommandPalette.h"

#include "core/base/Tr.h"
#include "ui/widgets/Forms.h"

#include <QApplication>
#include <QBrush>
#include <QItemSelectionModel>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

namespace rainbow {

namespace {

enum EntryRole { KindRole = Qt::UserRole, KeysRole, IsEnabledRole };

/// Less is better; nothing if it does not match.
std::optional<int> rankOf(const CommandPalette::Entry &entry, const QString &query, const QStringList &words)
{
    const auto holdsAll = [&words](const QString &text) {
        return std::ranges::all_of(
            words, [&text](const QString &word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    const int penalty = entry.isMinor ? 4 : 0;
    if (entry.title.compare(query, Qt::CaseInsensitive) == 0)
        return penalty / 2;
    if (entry.title.startsWith(query, Qt::CaseInsensitive))
        return 1 + penalty;
    if (holdsAll(entry.title))
        return 2 + penalty;
    if (holdsAll(entry.title + ' ' + entry.kind + ' ' + entry.otherWords))
        return 3 + penalty;
    return {};
}

class EntryDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        return {0, option.fontMetrics.height() + 12};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        painter->save();
        if (option.state & QStyle::State_Selected) {
            QColor fill = option.palette.highlight().color();
            fill.setAlpha(90);
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(Qt::NoPen);
            painter->setBrush(fill);
            painter->drawRoundedRect(option.rect, 5, 5);
        }
        QRect room = option.rect.adjusted(8, 0, -8, 0);
        const auto write = [&](const QString &text, Qt::Alignment side, const QBrush &color) {
            const QString fitted = option.fontMetrics.elidedText(text, Qt::ElideRight, room.width());
            painter->setPen(color.color());
            painter->drawText(room, static_cast<int>(side | Qt::AlignVCenter) | Qt::TextSingleLine, fitted);
            return option.fontMetrics.horizontalAdvance(fitted) + 12;
        };
        const QBrush &muted = option.palette.placeholderText();
        const QBrush &strong = index.data(IsEnabledRole).toBool() ? option.palette.text() : muted;
        room.setRight(room.right() - write(index.data(KeysRole).toString(), Qt::AlignRight, strong));
        room.setLeft(room.left() + write(index.data().toString(), Qt::AlignLeft, strong));
        write(index.data(KindRole).toString(), Qt::AlignLeft, muted);
        painter->restore();
    }
};

} // namespace

void CommandPalette::Model::setEntries(Entries entries)
{
    update(false, [&] { m_entries = std::move(entries); });
}

QVariant CommandPalette::Model::value(int row, int, int role) const
{
    switch (role) {
    case Qt::DisplayRole:
        return at(row).title;
    case KindRole:
    case Qt::AccessibleDescriptionRole:
        return at(row).kind;
    case KeysRole:
        return at(row).keys;
    case IsEnabledRole:
        return at(row).isEnabled;
    default:
        return {};
    }
}

CommandPalette::CommandPalette(Entries entries, Interpret interpret, QWidget &window)
    : QFrame(&window), m_entries(std::move(entries)), m_interpret(std::move(interpret)),
      m_focusBefore(window.focusWidget()), m_hint(plainLabel("hint"))
{
    setObjectName("commandPalette");
    setAttribute(Qt::WA_NoMousePropagation);
    m_field->setObjectName("commandSearch");
    m_field->setPlaceholderText(Tr::tr("A command, rule, preset, pattern, script or page of the manual"));
    m_field->setAccessibleName(m_field->placeholderText());
    m_field->installEventFilter(this);
    m_list->setObjectName("foundCommands");
    m_list->setAccessibleName(Tr::tr("Find Anything"));
    m_list->setModel(&m_found);
    m_list->setItemDelegate(new EntryDelegate(m_list));
    m_list->setUniformItemSizes(true);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setFocusProxy(m_field);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_field);
    layout->addWidget(m_list);
    layout->addWidget(m_hint);
    connect(m_field, &QLineEdit::textChanged, this, &CommandPalette::search);
    connect(m_list, &QListView::clicked, this, [this](const QModelIndex &index) {
        choose(index, QGuiApplication::keyboardModifiers() & Qt::ShiftModifier);
    });
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &CommandPalette::showHint);
    search();

    resize(QSize(620, 400).boundedTo(window.size() - QSize(20, 50)));
    move((window.width() - width()) / 2, 30);
    show();
    m_field->setFocus();
}

void CommandPalette::search()
{
    constexpr std::size_t mostShown = 400;
    const QString typed = m_field->text().simplified();
    // The program's English is British.
    const bool isBritish = Tr::tr("Colour") == "Colour";
    const QString query = isBritish ? QString(typed).replace("color", "colour", Qt::CaseInsensitive) : typed;
    const QStringList words = query.split(' ', Qt::SkipEmptyParts);
    std::multimap<int, const Entry *> ranked;
    for (const Entry &entry : m_entries) {
        if (const std::optional<int> rank = rankOf(entry, query, words))
            ranked.emplace(*rank, &entry);
    }
    Entries found = m_interpret(typed);
    for (const auto &[rank, entry] : ranked) {
        if (found.size() < mostShown)
            found.push_back(*entry);
    }
    m_found.setEntries(std::move(found));
    m_list->setCurrentIndex(m_found.index(0, 0));
    showHint();
}

void CommandPalette::showHint()
{
    const QModelIndex index = m_list->currentIndex();
    if (!index.isValid())
        m_hint->setText(Tr::tr("Nothing was found."));
    else if (!m_found.at(index.row()).isEnabled)
        m_hint->setText(Tr::tr("This cannot be done just now."));
    else if (m_found.at(index.row()).stamp)
        m_hint->setText(Tr::tr("Enter opens it, and Shift+Enter stamps it into this world."));
    else
        m_hint->setText(Tr::tr("The arrows choose, Enter does it, and Esc closes."));
}

bool CommandPalette::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::FocusOut &&
        static_cast<QFocusEvent *>(event)->reason() != Qt::PopupFocusReason)
        dismiss();
    return event->type() == QEvent::KeyPress && handleKey(*static_cast<QKeyEvent *>(event));
}

bool CommandPalette::handleKey(QKeyEvent &key)
{
    switch (key.key()) {
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        QCoreApplication::sendEvent(m_list, &key);
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        choose(m_list->currentIndex(), key.modifiers() & Qt::ShiftModifier);
        return true;
    case Qt::Key_Escape:
        dismiss();
        return true;
    default:
        return false;
    }
}

void CommandPalette::choose(const QModelIndex &index, bool stamps)
{
    if (!index.isValid() || !m_found.at(index.row()).isEnabled)
        return;
    const Entry entry = m_found.at(index.row());
    dismiss();
    (stamps && entry.stamp ? entry.stamp : entry.run)();
}

void CommandPalette::dismiss()
{
    m_field->removeEventFilter(this);
    if (m_focusBefore && window()->focusWidget() == m_field)
        m_focusBefore->setFocus();
    hide();
    deleteLater();
}

} // namespace rainbow
