#pragma once

#include "core/model/Inheritance.h"

#include <QStringList>
#include <functional>
#include <optional>
#include <vector>

namespace rainbow {

// Every inheritance is described once, here; engines, files, menus and tests all read these descriptions.

/// "average", "tone", "drift", "drift:18" and so on, or the name of a registered cell class.
std::optional<Inheritance> inheritanceNamed(const QString &name);
QString nameOf(Inheritance inheritance);

/// The five sums of some parents.
struct ParentSums : ColorSums {
    unsigned greatest = 0; ///< Of each parent's greatest channel.
    unsigned least = 0;

    constexpr void addWithExtremes(Color color)
    {
        add(color);
        greatest += std::max({redOf(color), greenOf(color), blueOf(color)});
        least += std::min({redOf(color), greenOf(color), blueOf(color)});
    }
};

/// One inheritance, or a family of them that differ in a strength.
struct InheritanceKind {
    /// What an engine must know of the parents, which decides the engines that can run it.
    enum class Needs { Nothing, ChannelSums, FiveSums, EachParent, CellObjects };
    static constexpr int mostStrength = 255;

    QString name;
    QByteArray title;       ///< Untranslated, as is
    QByteArray description; ///< its one line.
    Needs needs = Needs::Nothing;
    Color (*fromSums)(const ParentSums &, int strength) = nullptr;
    std::function<Color(std::span<const Color>)> fromParents{};
    Color (*countsAs)(Color parent) = nullptr; ///< If a parent does not always count as its own colour.
    int usualStrength = 0;                     ///< 0 if it has none.
    QByteArray recipe{}; ///< Of a script's kind: the Lua from which it can be made again.

    /// Only then can fromParents throw Failure.
    bool isScripted() const { return !recipe.isEmpty(); }
    bool isFromSums() const { return fromSums; }
    Color counted(Color parent) const { return countsAs ? countsAs(parent) : parent; }
    ParentSums sumsOf(std::span<const Color> parents) const;
};

/// One of each kind, at its usual strength.
std::vector<Inheritance> allInheritances();
/// For help and messages.
QStringList inheritanceNames();
/// Before any thread is started. A name that is taken, or could not stand in a file, ends the program.
Inheritance addInheritance(const InheritanceKind &kind);

/// At any time. It hides any script's kind of that name, whose worlds keep what they have.
Inheritance addScriptedInheritance(const InheritanceKind &kind) noexcept(false);

} // namespace rainbow
