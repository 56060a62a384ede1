#pragma once

#include "core/base/Bits.h"
#include "core/engines/states/LawAnswers.h"
#include "core/model/World.h"

#include <span>

namespace rainbow {

/// A square of cells as one state and one colour each. A cell that is stepped must have all its neighbours in
/// it.
struct StatePlane {
    static constexpr int spare = 16;

    std::uint8_t *states; ///< At the cell (0, 0), with `spare` more bytes after the last.
    Color *colors;        ///< Null in a world of one colour.
    int stride;           ///< 16, or at least 64.
};

/// Steps chosen cells under any local law. The law is asked about each 3×3 square once, and its answer is
/// kept, so a table of any size or symmetry needs no preparation and soon runs as fast as any other. Threads
/// may share one.
class StateStepper
{
public:
    StateStepper(LawPtr law, Inheritance inheritance);

    /// Steps the cells of `marked`, which has a word for each row from 0, and leaves in it those that
    /// changed.
    void step(const StatePlane &plane, std::span<Row> marked) const;
    /// Turns changed cells into those that can see a change, as far as they lie in the same rows and columns.
    void spread(std::span<Row> marked) const;

private:
    // These two write the next states to rows of 64, and leave the cells that change marked.
    void findInTable(const StatePlane &plane, std::span<Row> marked, std::uint8_t *next) const;
    void findByHash(const StatePlane &plane, std::span<Row> marked, std::uint8_t *next) const;
    [[gnu::noinline]] unsigned askLaw(const std::uint8_t *cell, int stride) const;
    Color nextColor(const StatePlane &plane, int index, unsigned next) const;

    LawPtr m_law;
    Inheritance m_inheritance;
    std::uint64_t m_ringMask = 0; ///< The bytes of the eight places that are neighbours.
    std::shared_ptr<LawAnswers> m_answers;
};

} // namespace rainbow
