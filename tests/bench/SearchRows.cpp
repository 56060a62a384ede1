#include "tests/bench/Rows.h"

namespace rainbow::bench {

void addSearchRows(Report &report, const Scratch &scratch)
{
    for (const QString rule : {"Life", "HighLife", "tlife"}) {
        report.row("Search: 20,000 soups under " + rule, [&] {
            const auto search = [&](const char *threads) {
                return cli({"search", "--rule", rule, "--soups", "20000", "--threads", threads});
            };
            const std::vector<Cost> costs =
                race({bgolly(scratch.soup(2048, 0.25), 1000, "QuickLife", 1000), search("1"), search("2")});
            report.note("bgolly's Life soup", costs[0].toString());
            report.atLeast("soups in that time, one thread", 20'000 * costs[0].seconds / costs[1].seconds,
                           3300, "");
            report.atLeast("speed of two threads over one", costs[1].seconds / costs[2].seconds, 1.8, "×");
        });
    }
    if (report.isAskedFor("Million")) {
        report.row("Million soups", [&] {
            report.atMost("memory", costOf(cli({"search", "--soups", "1e6"}), 3600).megabytes, 200, " MB");
        });
    }
}

} // namespace rainbow::bench
