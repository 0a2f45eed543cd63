#include "core/battle/import/showdown.h"
#include "tests/support/scenarios.h"
#include "tests/support/suites.h"

namespace playbench::test {

class BattleImportTest : public QObject {
    Q_OBJECT

private slots:
    void aNicknameCanBeAnything() {
        for (const QByteArray nickname :
             {"[RBY] Zap", "-Zap-", "===", "Level: 5", "a @ b", "Zap (2)", "Tauros", "<3"}) {
            const QByteArray text =
                "Tauros\n- Body Slam\n\n" + nickname + " (Jolteon) (M)\nLevel: 50\n- Rest";
            const battle::Team team = fromText(text).as<battle::Scenario>().teams[battle::Player];
            QCOMPARE(team.size(), 2);
            QCOMPARE(team[1].nickname + team[1].species, nickname + "Jolteon");
        }
    }

    void readsShowdownsVariants_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("plain");
        QTest::newRow("slashes") << "Onix\n- Dig / Bind" << "Onix\n- Dig";
        QTest::newRow("dashes") << "Onix\n- Dig\n---\nAbra\n- Teleport" << "Onix\n- Dig\n\nAbra\n- Teleport";
        QTest::newRow("newer") << "Onix\n[No Ability]\n- Dig\n- \nEVs: 252+ Atk / - Def (Lonely)"
                               << "Onix\nEVs: 252 Atk\n- Dig";
        QTest::newRow("older") << "Onix\nEVs: 8 SAtk / 8 SDef / 40 Spd\n- Dig"
                               << "Onix\nEVs: 8 SpA / 40 Spe\n- Dig";
        QTest::newRow("DVs") << "Onix\nDVs: 3 Atk / 9 Spc\n- Dig" << "Onix\nIVs: 6 Atk / 18 SpA\n- Dig";
        QTest::newRow("packed") << QString(importFixture("battle/packed.txt").bytes)
                                << "Bull (Tauros)\nLevel: 80\nEVs: 252 Atk\nIVs: 2 Atk\n- Body Slam\n- Hyper "
                                   "Beam\nChansey\n- Soft-Boiled";
    }
    void readsShowdownsVariants() {
        QFETCH(const QString, text);
        QFETCH(const QString, plain);
        QCOMPARE(*battle::parseTeam({"a", text}), *battle::parseTeam({"b", plain}));
    }

    void doubtsAreNoted() {
        QCOMPARE(codesOf(battle::parseTeam({"a", "Onix\n- Surf / Dig\n- Dig"}).problems()),
                 QStringList({"slashed-moves", "not-learned"}));
        QVERIFY(!errorsOf(tryText("Garchomp\n- Dig")).contains("Did you mean"));
    }

    void aSlashedMoveCanBeChosen() {
        const auto firstMove = [](const ImportOptions& options) {
            return fromText("Starmie\n- Surf / Hydro Pump\n", options)
                .as<battle::Scenario>()
                .teams[0]
                .first()
                .moves.first()
                .name;
        };
        QCOMPARE(firstMove({}), "Surf");
        QCOMPARE(firstMove({.aliases = {{"Starmie: Surf / Hydro Pump", "Hydro Pump"}}}), "Hydro Pump");
        QCOMPARE(*battle::parseTeam({"a", "Starmie\n- Surf / Blizzard\n- Blizzard / Psychic\n- Surf"}),
                 *battle::parseTeam({"b", "Starmie\n- Blizzard\n- Psychic\n- Surf"}));
    }

    void aMistypedLevelIsNotSkipped() {
        VERIFY_CONTAINS(errorsOf(tryText("Onix\nLevle: 50\n- Dig\n")), "Did you mean “Level”?");
        QCOMPARE(fromText("Onix\nLvl: 50\nRole: lead\n- Dig\n").as<battle::Scenario>().teams[0].first().level,
                 50);
    }

    void onlyTheChosenTeamOfABackupMustBeRight() {
        const QByteArray backup = "=== [gen9ou] New ===\nGarchomp\n- Dig\n=== [gen1ou] A ===\nOnix\n- "
                                  "Dig\n=== [gen1ou] B ===\nAbra\n- Teleport\n";
        const AnyScenario usual = fromText(backup);
        QCOMPARE(usual.as<battle::Scenario>().teams[0].first().species, "Onix");
        QCOMPARE(codesOf(usual.notes), QStringList({"which-team", "which-team"}));
        const AnyScenario open = example("battle-league");
        const AnyScenario next =
            must(addInputs(open, {{"backup", backup}}, {.settings = {{"team", "B"}, {"side", "rival"}}}));
        QCOMPARE(next.as<battle::Scenario>().teams[0], open.as<battle::Scenario>().teams[0]);
        QCOMPARE(next.as<battle::Scenario>().teams[1].first().species, "Abra");
        VERIFY_CONTAINS(errorsOf(tryText(backup, {.settings = {{"team", "New"}}})), "Garchomp");
    }

    void anAliasIsKept() {
        const AnyScenario first = fromText("Onix\n- Excavar", {.aliases = {{"Excavar", "Dig"}}});
        const AnyScenario second =
            must(loadScenario({{"saved", writeScenario(first)}, {"team", "Diglett\n- excavar"}}));
        QCOMPARE(second.as<battle::Scenario>().teams[0].first().moves.first().name, "Dig");
    }

    void noStatExperienceCopiesAsOnePoint() {
        battle::Team team = *battle::parseTeam({"a", "Onix\n- Dig"});
        team.first().statExp.fill(0);
        QCOMPARE(battle::formatTeam(team), "Onix\nEVs: 1 HP\n- Dig\n");
        QCOMPARE(*battle::parseTeam({"a", battle::formatTeam(team)}), team);
    }
};

PLAYBENCH_SUITE(BattleImportTest)

} // namespace playbench::test

#include "battle_import_test.moc"
