#include "ui/rules/MarkingActions.h"

#include "core/editing/Edits.h"
#include <QMenu>

namespace rainbow {

MarkingActions::MarkingActions(const Workspace &workspace)
    : menu(workspace.actions.addMenu("convert", Tr::tr("Marks and Trails"))->menuAction()),
      m_current(workspace.current)
{
    const auto add = [&](const char *id, const QString &text, const QString &key,
                         std::optional<Marking> marking) {
        menu->menu()->addAction(m_group.addAction(
            workspace.actions.addToggle(id, text, key, this, [this, marking] { convert(marking); })));
    };
    add("to-plain", Tr::tr("None (the Plain Rule)"), "Ctrl+J", {});
    add("to-history", Tr::tr("Trails and Marked Cells (History)"), "Ctrl+H", Marking::History);
    add("to-super", Tr::tr("Trails and Many Kinds of Mark (Super)"), {}, Marking::Super);
    add("to-investigator", Tr::tr("Walls, Sources and Probes (Investigator)"), {}, Marking::Investigator);
    connect(&m_current, &CurrentDocument::statusChanged, this, &MarkingActions::refresh);
}

void MarkingActions::convert(std::optional<Marking> marking)
{
    m_current->edit(
        {Tr::tr("Change Rule"), [marking](World &world) {
             const LawPtr plain = withoutMarks({{}, world.rule}).rule.sharedLaw();
             return edits::setRule(
                        {marking ? std::make_shared<MarkedLaw>(plain, *marking) : plain, world.rule.grid()})
                 .apply(world);
         }});
}

void MarkingActions::refresh()
{
    const Law &law = m_current->status().rule.law();
    const std::optional<Marking> marking = law.marking();
    menu->setEnabled(marking || MarkedLaw::suits(law));
    m_group.setEnabled(menu->isEnabled());
    m_group.actions().at(marking ? static_cast<int>(*marking) + 1 : 0)->setChecked(true);
}

} // namespace rainbow
