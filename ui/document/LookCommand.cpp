#include "ui/document/LookCommand.h"

#include "core/base/Tr.h"

namespace rainbow {
namespace {

// A WorldCommand's is 1.
constexpr int glowCommandId = 2;
constexpr int afterImagesCommandId = 3;

} // namespace

Look withAppearanceOf(const Look &other, Look look)
{
    look.background = other.background;
    look.afterImages = other.afterImages;
    look.shape = other.shape;
    look.glow = other.glow;
    look.coloring = other.coloring;
    return look;
}

LookCommand::LookCommand(const Look &before, const Look &after, Show show)
    : QUndoCommand(Tr::tr("Change Look")), m_before(before), m_after(after), m_show(std::move(show))
{
    if (before.glow != after.glow)
        m_id = glowCommandId;
    else if (before.afterImages != after.afterImages)
        m_id = afterImagesCommandId;
}

bool LookCommand::mergeWith(const QUndoCommand *other)
{
    m_after = static_cast<const LookCommand *>(other)->m_after;
    setObsolete(withAppearanceOf(m_after, m_before) == m_before);
    return true;
}

} // namespace rainbow
