#include "ui/commands/KeysDialog.h"

#include "core/base/Tr.h"
#include "ui/commands/KeyPrompt.h"
#include "ui/widgets/Prompts.h"

#include <QHash>
#include <QHeaderView>

namespace rainbow {

KeysDialog::KeysDialog(CommandList commands, Actions &actions, QWidget *parent)
    : QDialog(parent), m_commands(std::move(commands)), m_actions(actions),
      m_scheme(
          new ChoiceBox<KeyMap::Scheme>("keyScheme", {{KeyMap::Scheme::Usual, Tr::tr("Rainbow Life's keys")},
                                                      {KeyMap::Scheme::Golly, Tr::tr("Golly's keys")}})),
      m_set(new QPushButton(Tr::tr("Change the Key…"))), m_remove(new QPushButton(Tr::tr("No Key"))),
      m_restore(new QPushButton(Tr::tr("Usual Key")))
{
    m_search->setObjectName("keySearch");
    m_search->setPlaceholderText(Tr::tr("Search for a command or a key"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_scheme->setValue(actions.keyMap().scheme);
    listCommands();
    QFormLayout *form = formLayout();
    form->addRow(rowOf({m_search, described(m_scheme, Tr::tr("The keys to start from"))}));
    form->addRow(m_list);
    form->addRow(plainLabel("hint", Tr::tr("Keys without Ctrl act while the canvas has the focus. The wheel "
                                           "zooms, and a drag with the middle or right button pans.")));
    QDialogButtonBox *buttons = layOutDialog(this, Tr::tr("Keyboard Shortcuts"), form, {});
    buttons->setStandardButtons(QDialogButtonBox::Close);
    for (QPushButton *button : {m_set, m_remove, m_restore})
        buttons->addButton(button, QDialogButtonBox::ResetRole);
    m_set->setDefault(true);
    resize(QSize(680, 620).boundedTo(parent->size()));

    connect(m_search, &QLineEdit::textChanged, this, &KeysDialog::filter);
    connect(m_scheme, &QComboBox::activated, this,
            [this] { change([this](KeyMap &map) { map.scheme = m_scheme->value(); }); });
    connect(m_list, &QTreeWidget::currentItemChanged, this, &KeysDialog::offerButtons);
    connect(m_list, &QTreeWidget::itemDoubleClicked, this, &KeysDialog::askKey);
    connect(m_set, &QPushButton::clicked, this, &KeysDialog::askKey);
    connect(m_remove, &QPushButton::clicked, this, [this] {
        change([this](KeyMap &map) { map.chosen[chosen()->command.action->objectName()] = {}; });
    });
    connect(m_restore, &QPushButton::clicked, this, [this] {
        change([this](KeyMap &map) { map.chosen.remove(chosen()->command.action->objectName()); });
    });
    showKeys();
}

void KeysDialog::listCommands()
{
    m_list->setObjectName("keys");
    m_list->setAccessibleName(Tr::tr("Keyboard Shortcuts"));
    m_list->setHeaderLabels({Tr::tr("Command"), Tr::tr("Keys")});
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->resizeSection(1, 200);
    m_list->setUniformRowHeights(true);
    m_list->setAllColumnsShowFocus(true);
    m_list->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    QHash<QString, QTreeWidgetItem *> groups;
    for (const ListedCommand &listed : m_commands) {
        QTreeWidgetItem *&group = groups[listed.place.first()];
        if (!group) {
            group = new QTreeWidgetItem(m_list, {listed.place.first()});
            group->setFont(0, bold);
        }
        m_rows << new QTreeWidgetItem(group, {listed.fullTitle()});
    }
    m_list->expandAll();
}

void KeysDialog::showKeys()
{
    for (qsizetype index = 0; index < m_rows.size(); ++index)
        m_rows[index]->setText(1, m_commands[index].keys());
    offerButtons();
}

void KeysDialog::filter()
{
    const QStringList words = m_search->text().split(' ', Qt::SkipEmptyParts);
    QTreeWidgetItem *first = nullptr;
    for (int group = 0; group < m_list->topLevelItemCount(); ++group)
        m_list->topLevelItem(group)->setHidden(true);
    for (QTreeWidgetItem *row : m_rows) {
        const QString text = row->text(0) + ' ' + row->text(1) + ' ' + row->parent()->text(0);
        const bool matches = std::ranges::all_of(
            words, [&text](const QString &word) { return text.contains(word, Qt::CaseInsensitive); });
        row->setHidden(!matches);
        if (matches)
            row->parent()->setHidden(false);
        if (matches && !first)
            first = row;
    }
    m_list->setCurrentItem(first);
}

void KeysDialog::offerButtons()
{
    const ListedCommand *listed = chosen();
    m_set->setEnabled(listed);
    m_remove->setEnabled(listed && !listed->keys().isEmpty());
    m_restore->setEnabled(listed && m_actions.keyMap().chosen.contains(listed->command.action->objectName()));
}

const ListedCommand *KeysDialog::chosen() const
{
    const qsizetype index = m_rows.indexOf(m_list->currentItem());
    return index < 0 ? nullptr : &m_commands[index];
}

void KeysDialog::askKey()
{
    const ListedCommand *listed = chosen();
    if (!listed)
        return;
    auto *prompt = new KeyPrompt(listed->fullTitle(), this);
    connect(prompt, &QDialog::accepted, this, [this, listed, prompt] { offerKey(*listed, prompt->key()); });
    present(prompt);
}

void KeysDialog::offerKey(const ListedCommand &command, const QKeySequence &key)
{
    const auto holder = std::ranges::find_if(m_commands, [&key](const ListedCommand &other) {
        return other.command.action->shortcuts().contains(key);
    });
    if (holder == m_commands.end() || &*holder == &command) {
        giveKey(command, key);
        return;
    }
    ask(this,
        Tr::tr("%1 is the key for “%2”.").arg(key.toString(QKeySequence::NativeText), holder->fullTitle()),
        Tr::tr("Use it for “%1” instead?").arg(command.fullTitle()),
        {{Tr::tr("Use It"), QMessageBox::AcceptRole, [this, &command, key] { giveKey(command, key); }},
         {Tr::tr("Cancel"), QMessageBox::RejectRole}});
}

void KeysDialog::giveKey(const ListedCommand &command, const QKeySequence &key)
{
    change([&](KeyMap &map) {
        for (Keys &keys : map.chosen)
            keys.removeAll(key);
        map.chosen[command.command.action->objectName()] = {key};
    });
}

void KeysDialog::change(const std::function<void(KeyMap &)> &apply)
{
    KeyMap map = m_actions.keyMap();
    apply(map);
    map.save();
    m_actions.setKeyMap(map);
    showKeys();
    emit changed();
}

} // namespace rainbow
