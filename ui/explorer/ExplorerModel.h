#pragma once

#include "core/analysis/RuleSurvey.h"
#include "core/engines/Automaton.h"
#include "ui/jobs/Jobs.h"
#include "ui/widgets/FlatModel.h"

#include <QImage>
#include <QTimer>

namespace rainbow {

/// Small live worlds, one for each of some rules. They run on another thread, and only while it is active.
class ExplorerModel : public FlatModel
{
public:
    static constexpr int side = 96;

    ExplorerModel();

    /// Each runs the middle of `cells`; or if there are none, a soup in the palette's colours.
    void explore(const std::vector<Rule> &rules, const Pattern &cells, const Palette &palette,
                 Color background);
    /// A long spelling is shortened to where it differs from this one.
    void compareWith(const QString &spelling) { m_center = spelling; }
    void setActive(bool isActive);
    const Rule &rule(int row) const { return m_rows.at(row).rule; }

    static QStringList starredRules();
    void toggleStar(int row);

private:
    struct Row {
        Rule rule;
        QImage picture{};
        std::optional<Behavior> behavior{};
    };
    class RulePreview;
    using RulePreviews = std::vector<std::unique_ptr<RulePreview>>;

    int rows() const override { return static_cast<int>(m_rows.size()); }
    QVariant value(int row, int column, int role) const override;
    void tick();

    QString m_center;
    std::vector<Row> m_rows;
    std::shared_ptr<RulePreviews> m_previews; ///< Only the job touches what is in it.
    QStringList m_starred = starredRules();
    QTimer m_timer;
    Jobs m_jobs;
};

} // namespace rainbow
