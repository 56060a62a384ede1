#include "core/formats/Formats.h"
#include "core/formats/ViewerScript.h"
#include "core/formats/viewer/Post.h"
#include "tests/support/Worlds.h"
#include <QTest>

using namespace rainbow;
using namespace rainbow::test;

namespace {

QByteArray textOfPost(const Post &post)
{
    TextOutput output(maxFileBytes, nullptr, 0);
    writePost(post, output);
    return output.take();
}

} // namespace

class TestPosts : public QObject
{
    Q_OBJECT

private slots:
    void labelsAndTheCameraMoveWithTheCells()
    {
        const Notes notes{
            "A glider", "Me", {"Look:", R"([[ ZOOM 8 X 21 LABEL 21 -9 8 "a X 1" ARROW 20 -10 22 -8 8 ]])"}};
        const QByteArray text = textOfPost({{cellsOf(glider, {20, -10}), Rule()}, notes});
        QCOMPARE(text, "#N A glider\n#O Me\n#C [[ Y 9 ]]\n#C Look:\n"
                       "#C [[ ZOOM 8 X 0 LABEL 1 1 8 \"a X 1\" ARROW 0 0 2 2 8 ]]\n"
                       "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n");
        QCOMPARE(ViewerScript::of(must(readPattern(text)).notes.comments).labels.at(0).place, QPointF(1, 1));
    }

    void aSelectionKeepsOnlyWhatLiesInIt()
    {
        const Notes notes{
            {}, {}, {R"([[ LABEL 0 0 8 "out" ]])", R"([[ X 1 Y 1 STEP 2 LABEL 19 21 8 "in" ]])"}};
        const PatternFile file =
            must(readPattern(textOfPost({{cellsOf(glider, {20, 20}), Rule()}, notes, {18, 18, 9, 9}})));
        COMPARE_CELLS(file.world.cells, cellsOf(glider, {2, 2}));
        QCOMPARE(file.notes.comments, QStringList{R"([[ STEP 2 LABEL 1 3 8 "in" ]])"});
    }

    void onABoundedGridAllStaysInPlace()
    {
        for (const Point corner : {Point{-10, -8}, Point{7, 5}, Point{-1, 3}}) {
            const World world{cellsOf(glider, corner), ruleOf("B3/S23:P20,16")};
            const Notes notes{{}, {}, {R"([[ X 2 Y 3 LABEL -4 5 8 "a" ]])"}};
            const PatternFile file = must(readPattern(textOfPost({world, notes})));
            COMPARE_CELLS(file.world.cells, world.cells);
            QCOMPARE(file.notes.comments, notes.comments);
        }
    }

    void aTravellingLabelIsWhereItHasGotTo()
    {
        World world{cellsOf(glider, {10, 10}), Rule()};
        world.generation = 40;
        const Notes notes{{}, {}, {R"([[ TRACK 1/4 1/4 LABEL 1 1 8 "a" LABEL 1 1 8 FIXED "b" ]])"}};
        const ViewerScript script =
            ViewerScript::of(must(readPattern(textOfPost({world, notes}))).notes.comments);
        QCOMPARE(script.labels.at(0).place, QPointF(1, 1));
        QCOMPARE(script.labels.at(1).place, QPointF(-9, -9));
    }

    void anAlternatingRuleGoesOnWithTheRightStep()
    {
        const World world = after({cellsOf(acorn), ruleOf("B3/S23|B2/S23")}, 3);
        const World back = must(readPattern(textOfPost({world, {}}))).world;
        QCOMPARE(count(after(back, 5).cells), count(after(world, 5).cells));
    }
};

RAINBOW_TEST(TestPosts, QCoreApplication)
#include "tst_posts.moc"
