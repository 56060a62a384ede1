#include "ui/split/CompareDialog.h"

#include "core/choice/EngineChoice.h"
#include "core/model/InheritanceKinds.h"
#include "core/model/rule/NamedRules.h"
#include "ui/document/Split.h"
#include "ui/palettes/InheritancePicture.h"
#include "ui/widgets/CardDelegate.h"
#include "ui/widgets/Forms.h"
#include "ui/widgets/Prompts.h"

#include <QGridLayout>
#include <QListWidgetItem>

namespace rainbow {

namespace {

QString titleOfRule(const Rule &rule)
{
    const NamedRule *named = nameOfRule(rule.law().text);
    return named ? Tr::data(named->name) : rule.law().text.left(40);
}

} // namespace

CompareDialog::CompareDialog(Rule rule, Inheritance inheritance, bool usesStart, QWidget *parent)
    : QDialog(parent), m_rule(std::move(rule)), m_inheritance(inheritance), m_problem(plainLabel("problem")),
      m_usesStart(new QCheckBox(Tr::tr("Begin at this world's start, and not at the present generation")))
{
    listInheritances();
    listRules();
    m_typed->setObjectName("otherRules");
    m_typed->setPlaceholderText(Tr::tr("Or type rules, such as B36/S23"));
    m_typed->setAccessibleName(m_typed->placeholderText());
    auto *columns = new QGridLayout;
    columns->setHorizontalSpacing(12);
    columns->addWidget(plainLabel("heading", m_inheritances->accessibleName()), 0, 0);
    columns->addWidget(m_inheritances, 1, 0, 2, 1);
    columns->addWidget(plainLabel("heading", m_rules->accessibleName()), 0, 1);
    columns->addWidget(m_rules, 1, 1);
    columns->addWidget(m_typed, 2, 1);
    QFormLayout *form = formLayout();
    form->addRow(plainLabel(
        "hint", Tr::tr("Choose up to three. Each gets a copy of this world, and they run side by side.")));
    form->addRow(columns);
    m_usesStart->setObjectName("usesStart");
    m_usesStart->setChecked(usesStart);
    form->addRow(m_usesStart);
    form->addRow(m_problem);
    m_compare = layOutDialog(this, Tr::tr("Compare"), form, Tr::tr("Compare"))->button(QDialogButtonBox::Ok);

    for (QListWidget *list : {m_inheritances, m_rules}) {
        list->setSelectionMode(QAbstractItemView::MultiSelection);
        list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        connect(list, &QListWidget::itemSelectionChanged, this, &CompareDialog::refresh);
        connect(list, &QListWidget::itemDoubleClicked, this, [this](QListWidgetItem *item) {
            item->setSelected(true);
            m_compare->click();
        });
    }
    connect(m_typed, &QLineEdit::textChanged, this, &CompareDialog::refresh);
    refresh();
}

void CompareDialog::listInheritances()
{
    m_inheritances->setObjectName("otherInheritances");
    m_inheritances->setAccessibleName(Tr::tr("Other inheritances"));
    m_inheritances->setItemDelegate(new CardDelegate(m_inheritances));
    m_inheritances->setIconSize(inheritancePictureSize);
    m_inheritances->setMinimumSize(450, 6 * (inheritancePictureSize.height() + 8) + 6);
    m_others = allInheritances();
    std::erase(m_others, m_inheritance);
    for (const Inheritance other : m_others) {
        auto *item = new QListWidgetItem(titleOf(other), m_inheritances);
        item->setData(CardDelegate::DetailRole, Tr::tr(other.kind().description.constData()));
        requestPictureOf(other, m_jobs,
                         [item](const QImage &picture) { item->setData(Qt::DecorationRole, picture); });
    }
}

void CompareDialog::listRules()
{
    m_rules->setObjectName("otherNamedRules");
    m_rules->setAccessibleName(Tr::tr("Other rules"));
    m_rules->setMinimumWidth(270);
    for (const NamedRule &named : namedRules()) {
        if (named.rule == m_rule.law().text)
            continue;
        auto *item = new QListWidgetItem(Tr::data(named.name), m_rules);
        item->setData(Qt::UserRole, named.rule);
        item->setToolTip(plainToolTip(named.rule + '\n' + Tr::data(named.description)));
    }
}

Result<std::vector<CompareDialog::Variant>> CompareDialog::variants() const
{
    QStringList spellings = m_typed->text().split(' ', Qt::SkipEmptyParts);
    for (const QListWidgetItem *item : m_rules->selectedItems())
        spellings << item->data(Qt::UserRole).toString();
    std::vector<Variant> all{{{}, m_rule, m_inheritance}};
    for (const QListWidgetItem *item : m_inheritances->selectedItems())
        all.push_back({{}, m_rule, m_others.at(m_inheritances->row(item))});
    const bool inheritancesDiffer = all.size() > 1;
    if (std::ssize(all) + spellings.size() > Split::mostViews)
        return failure(Tr::tr("there is room for three others at most"));
    for (const QString &spelling : spellings) {
        const Result<Rule> rule = Rule::parse(spelling);
        if (!rule)
            return failure(rule.error().message);
        all.push_back({{},
                       rule->grid().isUnbounded() ? rule->withGrid(m_rule.grid()).value_or(*rule) : *rule,
                       m_inheritance});
    }
    for (Variant &variant : all) {
        if (const QString reason = refusal(Engine::Auto, variant.rule, variant.inheritance);
            !reason.isEmpty())
            return failure(reason);
        QStringList parts{spellings.isEmpty() ? QString() : titleOfRule(variant.rule),
                          inheritancesDiffer ? titleOf(variant.inheritance) : QString()};
        parts.removeAll(QString());
        variant.name = parts.join(" · ");
    }
    return all;
}

void CompareDialog::refresh()
{
    const Result<std::vector<Variant>> chosen = variants();
    m_problem->setText(chosen ? QString() : capitalized(chosen.error().message));
    m_compare->setEnabled(chosen && chosen->size() > 1);
}

} // namespace rainbow
