#pragma once

#include "ui/split/Lockstep.h"
#include "ui/widgets/Forms.h"

namespace rainbow {

/// While two worlds lie over each other, shows where they differ, with a legend.
class DifferenceMarks : public QFrame
{
public:
    /// For what is only in the first, only in the second, in both but unlike, and alike.
    static constexpr std::array<Color, 4> colors{0xff9a1f, 0x2fb8ff, 0xff4fd8, 0x6a6f80};

    DifferenceMarks(const Workspace &workspace, const Lockstep &lockstep);

private:
    struct Marked {
        World world;
        std::array<Population, 4> counts{};
    };
    /// The revisions, the generations, the view and the background.
    using Subject = std::tuple<quint64, quint64, Generation, Generation, Rect, Color>;

    bool isWanted() const;
    void followSplit();
    void ask();
    void compare(const World &first, const World &second, const Rect &view);
    void present(const Result<Marked> &marked);

    Workspace m_workspace;
    StillLayer &m_layer;
    std::array<QLabel *, 4> m_lines{};
    std::optional<Subject> m_subject;
    std::unique_ptr<QObject> m_question; ///< Exists while a comparison is being made.
    bool m_isStale = false;
    Jobs m_jobs;
};

} // namespace rainbow
