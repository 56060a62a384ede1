#pragma once

#include "core/finding/Question.h"
#include "core/library/Library.h"
#include "ui/widgets/ChoiceBox.h"

#include <QCheckBox>

namespace rainbow {

/// The Find dock's questions. It shows only those that the kind of search has.
class FindForm : public QWidget
{
    Q_OBJECT

public:
    /// The two buttons are those for pins.
    FindForm(QAbstractButton *pin, QAbstractButton *unpin);

    finding::Kind kind() const { return m_kind->value(); }
    bool needsBox() const { return kind() == finding::Kind::Oscillator || kind() == finding::Kind::Ship; }
    bool hasPins() const { return needsBox() || kind() == finding::Kind::Still; }
    /// About `selected`, which is what lies in `box`.
    finding::Question question(const World &selected, const Rect &box) const noexcept(false);

signals:
    void changed();

private:
    enum class Strike { TwoGliders, ThreeGliders, OneOnSelection, TwoOnSelection };
    struct Aim {
        bool isSelection = false;
        const LibraryEntry *entry = nullptr;

        friend bool operator==(const Aim &, const Aim &) = default;
    };

    void showWhatApplies();
    void suggestEasyOne();
    void askForCollision(finding::Question &question) const noexcept(false);

    QFormLayout *m_form = formLayout();
    ChoiceBox<finding::Kind> *m_kind;
    QLabel *m_hint = plainLabel("hint");
    QSpinBox *m_back = spinBox("findBack", 1, finding::Question::mostBack, 1);
    QSpinBox *m_margin = spinBox("findMargin", 0, finding::Question::mostMargin, 3);
    QCheckBox *m_debris;
    QSpinBox *m_period = spinBox("findPeriod", 1, finding::Question::mostPeriod, 3);
    QSpinBox *m_right =
        spinBox("findRight", -finding::Question::mostPeriod, finding::Question::mostPeriod, 0);
    QSpinBox *m_down = spinBox("findDown", -finding::Question::mostPeriod, finding::Question::mostPeriod, 1);
    ChoiceBox<Symmetry> *m_symmetry;
    QHBoxLayout *m_pins;
    ChoiceBox<Strike> *m_strike;
    ChoiceBox<Aim> *m_aim;
};

} // namespace rainbow
