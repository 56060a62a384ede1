#include "ui/document/LookCommand.h"

#include "core/base/Tr.h"

namespace rainbow {
namespace {

// A WorldCommand's is 1.
constexpr int firstSliderCommandId = 2;

} // namespace

Look withAppearanceOf(const Look &other, Look look)
{
    look.background = other.background;
    look.afterImages = other.afterImages;
    look.shape = other.shape;
    look.glow = other.glow;
    look.coloring = other.coloring;
    look.exposure = other.exposure;
    look.finish = other.finish;
    return look;
}

LookCommand::LookCommand(const Look &before, const Look &after, Show show)
    : QUndoCommand(Tr::tr("Change Look")), m_before(before), m_after(after), m_show(std::move(show))
{
    int id = firstSliderCommandId;
    for (int Look::*slider : {&Look::glow, &Look::afterImages, &Look::exposure}) {
        Look slid = before;
        slid.*slider = after.*slider;
        if (slid == after)
            m_id = id;
        ++id;
    }
}

bool LookCommand::mergeWith(const QUndoCommand *other)
{
    m_after = static_cast<const LookCommand *>(other)->m_after;
    setObsolete(withAppearanceOf(m_after, m_before) == m_before);
    return true;
}

} // namespace rainbow
