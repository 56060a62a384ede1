#include "core/model/rule/FadingLaw.h"
#include "core/model/rule/NamedRules.h"
#include "tests/support/Worlds.h"

#include <QTest>

using namespace rainbow;
using namespace rainbow::test;

class TestRule : public QObject
{
    Q_OBJECT

private slots:
    void spellings_data()
    {
        QTest::addColumn<QString>("canonical");
        const auto rows = [](const char *canonical, std::initializer_list<const char *> texts) {
            for (const char *text : texts)
                QTest::newRow(text) << canonical;
        };
        rows("B3/S23", {"B3/S23", "23/3", "S23/B3", "b3s23", "B3/23", " B3 / S32 ", "B33/S223",
                        "conway's life", "B3/S23:T0,0", "23/3/2"});
        rows("B2/S", {"/2", "B2/S", "B2", "SEEDS"});
        rows("B3678/S34678", {"Day & Night", "day and night"});
        rows("B34/S34", {"34 Life"});
        rows("B2-a/S12", {"B2nkiec_S12"});
        rows("B3/S2-i34q", {"B3/S2acekn34q", "tlife"});
        rows("B2/S345/C4", {"345/2/4", "B2/S345/4", "B2/S345/C4", "B2/S345/G4", "g4b2s345", "StarWars"});
        rows("B34/S12/C3H", {"12/34/3H"});
        rows("B13/S012V", {"b13/s012v"});
        rows("W110", {"w110"});
        rows("LifeHistory", {"B3/S23History", "lifehistory", "23/3 HISTORY"});
        rows("B36/S23Super:T9,9", {"HighLifeSuper:T9"});
        rows("B2o/S2m34H", {"b2-mp/s2m3omp4h"});
        rows("B3/S23|B36/S23", {"Life | HighLife"});
        rows("Nobili32", {"JvN-32", "nobili32"});
        rows("R5,C0,M1,S34..58,B34..45,NM", {"5,34,45,34,58", "r5,c2,m1,s34..58,b34..45,nm", "Bosco"});
        rows("R3,C2,S0,7-12,B8,12", {"R3,C2,S0,7-9,10-12,B12,8,NM"});
        rows("R1,C2,S,B3,NW111909111", {"R1,C2,S,B3,NW010101810081010101"});
        rows("B3/S23:T40,40", {"Life:t40"});
        rows("B3/S23:K30,20*", {"B3/S23:K30,20"});
        rows("B3/S23:K30*+1,20", {"B3/S23:K30*+5,20"});
        rows("B3/S23:T30,20-2", {"B3/S23:T30,20-2"});
        rows("B3/S23:S30", {"B3/S23:s30"});
    }

    void spellings()
    {
        QFETCH(QString, canonical);
        QCOMPARE(ruleOf(QTest::currentDataTag()).toString(), canonical);
    }

    void mistakes_data()
    {
        QTest::addColumn<QString>("cause");
        const std::initializer_list<std::pair<const char *, const char *>> rows{
            {"B39/S23", "a cell has at most 8 neighbours"},
            {"B5/S2V", "at most 4"},
            {"B7/S2H", "at most 6"},
            {"B2z/S", "2z"},
            {"B2-/S", "minus"},

            {"Banks-I", "Banks-I"},
            {"MyRule7", "unknown rule"},
            {"23/3/300", "states"},
            {"B03/S23/4", "B0"},
            {"W31", "finite width"},
            {"MAPabc", "86"},
            {"R501,C2,S1,B1", "range"},
            {"R2,C2,S1,B1,NQ", "NQ"},

            {"R2,C2,S1,B1,N@5A", "6 hex digits"},
            {"R11,C2,S1,B1,NG", "range 10"},
            {"Life++", "unknown rule"},
            {"R2,C2,S30,B1", "at most 24"},
            {"R2,C3,S1,B0", "bounded"},
            {"B2c/S2H", "2c"},
            {"M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15:T9,8", "even"},
            {"M0,8,4,3", "16 numbers"},
            {"M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,16", "“16”"},
            {"M1,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15", "bounded grid"},
            {"2PCA4,1,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15", "first is 0"},
            {"R11/T3/C3/NM", "from 1 to 10"},
            {"R1/T3/C3/NM:K8*,8", "no shift"},
            {"Neumann,2010", "32 digits"},
            {"NW1,XX2", "“XX2”"},
            {"R1,I4,S2-3,B3,NM", "integer"},
            {"R1,D0,S2-3,B3,NM", "deficient"},
            {"R2,B7-8,S6-9,G1-2-3,N+", "extended Generations"},
            {"R1,G3,L1,B3,S2-3,RB6,RS5,NM", "regenerating"},
            {"R1,B3,S2-3,F0,K2,L0-8,NM", "BSFKL"},
            {"B45/S34LE", "at most 3"},
            {"B3/S23|B2/S34H", "same neighbours"},
            {"B03/S23|B3/S23", "B0"},
            {"W30History", "History follows only"},
            {"R2,C2,S1,B1:K9*,9", "above range 1"},
            {"R1,C2,S1,B1,NW11", "9 weights"},
            {"B3/S23:Q4", "not a grid"},
            {"B3/S23:S4,5", "sphere"},
            {"B3/S23:T4+1,5+1", "one side"},
            {"B3/S23:K0*,5", "infinite"},
            {"B3/S23:T3000000000", "at most"},
            {" ", "empty"}};
        for (const auto &[text, cause] : rows)
            QTest::newRow(text) << cause;
    }

    void mistakes()
    {
        QFETCH(QString, cause);
        VERIFY_FAILS(Rule::parse(QTest::currentDataTag()), cause);
    }

    void spellingsParseBackToTheSameRule()
    {
        for (unsigned seed = 0; seed < 900; ++seed) {
            const Rule rule = ruleOf(Dice(seed).rule(static_cast<Dice::Family>(seed % Dice::familyCount)));
            for (const QString &text : {rule.toString(), rule.toFileString()}) {
                const Rule again = ruleOf(text);
                // A rule may be respelled for Golly, and must then only act the same.
                QVERIFY2(again == rule || text != rule.toString(), qPrintable(text));
                QCOMPARE(again.states(), rule.states());
                if (!rule.law().bitTable(0))
                    continue;
                for (const Generation generation : {0, 1})
                    QVERIFY2(*again.law().bitTable(generation) == *rule.law().bitTable(generation),
                             qPrintable(text));
                QVERIFY(!again.law().as<KernelLaw>() || again.law().as<KernelLaw>()->stated.weights ==
                                                            rule.law().as<KernelLaw>()->stated.weights);
            }
        }
    }

    void namedRulesAreCanonicalAndDistinct()
    {
        QVERIFY(namedRules().size() >= 40);
        for (const NamedRule &named : namedRules()) {
            QCOMPARE(ruleOf(named.name).toString(), named.rule);
            QCOMPARE(nameOfRule(named.rule), &named);
            QVERIFY(named.density > 0 && named.density < 1 && !named.description.isEmpty());
        }
    }

    void signsAfterANameCount()
    {
        QCOMPARE(ruleOf("conway++").toString(), "B3/S234c");
        QCOMPARE(ruleOf("Conway--").toString(), "B3/S2-ei3");
        QCOMPARE(ruleOf("High-Life").toString(), "B36/S23");
    }

    void antiLifeIsStoredAsLife()
    {
        const Rule anti = ruleOf("B0123478/S01234678");
        QCOMPARE(anti.law().periodInTime(), 1);
        QVERIFY(*anti.law().bitTable(0) == *Rule().law().bitTable(0));
    }
};

RAINBOW_TEST(TestRule, QCoreApplication)
#include "tst_rule.moc"
