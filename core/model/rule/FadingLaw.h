#pragma once

#include "core/model/rule/Law.h"

namespace rainbow {

/// Life and its kin: only state 1 is live, and a cell that does not survive fades through any further states.
///
/// A rule with B0 acts on the cells that differ from its background, so a step can depend on the generation's
/// parity.
struct FadingLaw : Law {
    /// The part of inWords() that is not about fading.
    virtual QString birthAndSurvival() const = 0;

    unsigned nextState(const Surroundings &around, Generation generation) const final;
    bool fades() const final { return true; }
    QString inWords() const final;
};

/// A table of what the live cells of a 3×3 square lead to.
struct LifeLaw final : FadingLaw {
    enum class Notation { Counts, Map, Wolfram };

    /// Whoever makes one then spells it.
    LifeLaw(Notation writtenAs, const Transitions &written, Neighborhood places, int stateCount);

    Notation notation;
    Transitions table; ///< As written, B0 included.
    QString fileText;  ///< What Golly reads, where that differs.

    int periodInTime() const override { return m_steps[0] == m_steps[1] ? 1 : 2; }
    const Transitions *bitTable(Generation generation) const override { return &m_steps[generation & 1]; }
    std::optional<Kernel> kernel(Generation generation) const override;
    QString birthAndSurvival() const override;
    std::optional<Transitions> statedTable() const override { return table; }
    QStringList variations() const override;
    GollyAlgorithm gollyAlgorithm() const override { return GollyAlgorithm::Life; }
    QString gollySpelling(const Grid &) const override { return fileText.isEmpty() ? text : fileText; }

private:
    std::array<Transitions, 2> m_steps;
};

/// Larger than Life: a weighted sum of the cells within a range.
struct KernelLaw final : FadingLaw {
    KernelLaw(Kernel written, int stateCount);

    Kernel stated;                  ///< As written, B0 included.
    bool startsAtEvenPlace = false; ///< In its notation, a file's first cell is a triangle that points down.

    /// Whether it has B0, and so stands for the cells that differ from the background.
    bool hidesBackground() const
    {
        return states == 2 && stated.birth.contains(0) && stated.stateWeights.empty();
    }

    int range() const override { return stated.range; }
    int reach() const override { return stated.reach(); }
    bool isLocal() const override { return stated.isLocal(); }
    bool fillsEmptySpace() const override { return m_steps[0].birth.contains(stated.sumOfEmptySpace()); }
    bool bearsOrphans() const override { return fillsEmptySpace() || !stated.stateWeights.empty(); }
    std::vector<Point> parentOffsets(Generation generation, int phase) const override;
    int periodInTime() const override;
    int periodInSpace() const override { return tiling == Tiling::Triangles ? 2 : 1; }
    int phaseAt(Point place) const override
    {
        return tiling == Tiling::Triangles ? static_cast<int>((place.x ^ place.y) & 1) : 0;
    }
    const Transitions *bitTable(Generation generation) const override
    {
        return isLocal() ? &m_tables[generation & 1] : nullptr;
    }
    Point cornerAtOrBefore(Point place, Generation) const override
    {
        return place - Point{startsAtEvenPlace ? phaseAt(place) : 0, 0};
    }
    std::optional<Kernel> kernel(Generation generation) const override { return m_steps[generation & 1]; }
    QString birthAndSurvival() const override;
    std::optional<Transitions> statedTable() const override;
    std::optional<Kernel> statedKernel() const override { return stated; }
    QStringList variations() const override;
    GollyAlgorithm gollyAlgorithm() const override { return GollyAlgorithm::LargerThanLife; }
    QString gollySpelling(const Grid &grid) const override;

private:
    std::array<Kernel, 2> m_steps;
    std::array<Transitions, 2> m_tables;
};

/// One law steps from even generations, and another from odd ones.
struct AlternatingLaw final : FadingLaw {
    /// Throws Failure unless the two are alike enough.
    AlternatingLaw(const LawPtr &even, const LawPtr &odd) noexcept(false);

    const FadingLaw &from(Generation generation) const { return *m_parts[generation & 1]; }

    int range() const override { return from(0).range(); }
    int reach() const override { return from(0).reach(); }
    bool isLocal() const override { return from(0).isLocal() && from(1).isLocal(); }
    bool fillsEmptySpace() const override { return false; }
    bool bearsOrphans() const override { return from(0).bearsOrphans() || from(1).bearsOrphans(); }
    std::vector<Point> parentOffsets(Generation generation, int phase) const override
    {
        return from(generation).parentOffsets(generation, phase);
    }
    int periodInTime() const override { return from(0).text == from(1).text ? 1 : 2; }
    int periodInSpace() const override { return from(0).periodInSpace(); }
    int phaseAt(Point place) const override { return from(0).phaseAt(place); }
    Point cornerAtOrBefore(Point place, Generation generation) const override
    {
        return from(0).cornerAtOrBefore(place, generation);
    }
    const Transitions *bitTable(Generation generation) const override
    {
        return isLocal() ? from(generation).bitTable(0) : nullptr;
    }
    std::optional<Kernel> kernel(Generation generation) const override { return from(generation).kernel(0); }
    QString birthAndSurvival() const override;

private:
    std::array<std::shared_ptr<const FadingLaw>, 2> m_parts;
};

} // namespace rainbow
