#include "core/battle/model/pokemon.h"
#include "tests/ui/user.h"
#include "ui/battle/battle_page.h"
#include "ui/common/tables/record_table.h"

#include <QApplication>
#include <QClipboard>
#include <QListWidget>

namespace playbench::test {

using namespace battle;

class BattleTabTest : public QObject {
    Q_OBJECT

    struct Trainer : User {
        Trainer() : User("battle") {}
        BattlePage& battle = page<BattlePage>();

        [[nodiscard]] QString button(int number) const {
            return find("command" + QString::number(number)).accessibleName();
        }
        void finishAnimation() { battle.playback().advance(1'000); }
        void pasteTeam(const QString& side, const QString& text) {
            QApplication::clipboard()->setText(text);
            pickFrom(side + "Menu", {"Paste Showdown"});
        }
    };

private slots:
    void playTheExerciseAndExportIt() {
        Trainer user;
        user.showTable("log");
        QCOMPARE(user.button(3), "Flamethrower 1/1 108–128 damage · ×2");
        user.click("command3");
        user.battle.playback().pause();
        user.battle.playback().seek(0.65);
        const double draining = user.battle.field().shownHp(Rival);
        user.finishAnimation();
        QVERIFY(draining < 250 && draining > user.battle.field().shownHp(Rival));
        QCOMPARE(user.button(3), "Flamethrower 0/1 No uses left");
        VERIFY_CONTAINS(user.text("arithmetic"), "Flamethrower, by Charmander:");
        VERIFY_CONTAINS(user.text("arithmetic"), "Fire against Grass: 64 × 2 = 128.");

        user.press("3 2 2 2");
        user.finishAnimation();
        QCOMPARE(user.battle.field().message(), "You win the battle!");
        QCOMPARE(user.exported("log", "event"), "hit|hit|hit|hit|faint|win");
        QCOMPARE(user.exported("log", "pp_left"), "0|4|3|2||");
        QVERIFY(user.exportCsv("log").endsWith(
            "4,rival,Bulbasaur,,faint,,145,0,,,\r\n4,player,Charmander,,win,,145,0,,,\r\n"));

        user.press("Ctrl+Z");
        QCOMPARE(user.button(2), "Ember 3/5 47–56 damage · ×2 · KO");
        user.press("2");
        user.click("rematch");
        QVERIFY(user.battle.scenario().turns.isEmpty() && user.battle.scenario().seed != 1);
    }

    void theAnalysisIsCompactOnScreenAndWholeInTheCsv() {
        Trainer user;
        const auto copied = [&user] {
            User::rightClick(*user.page().results().view().viewport(), {5, 5}, {"Copy the whole"});
            return QApplication::clipboard()->text().split('\n');
        };
        user.showTable("damage");
        QCOMPARE(copied().at(0), "Move\tDamage\t% HP\tHits");
        QCOMPARE(copied().at(3), "Flamethrower\t108–128\t43–51\t2–3");
        QVERIFY(user.exported("damage", "max_share").contains("|0.512000"));

        user.pasteTeam("player", "Gengar\n- Night Shade\n- Hypnosis\n");
        user.pasteTeam("rival", "Alakazam\n- Fire Blast\n- Seismic Toss\n");
        user.showTable("targets");
        VERIFY_CONTAINS(copied().value(1), "Alakazam\tNight Shade\t100\t100\t0%");
        user.choose("attacker", "The rival's Alakazam");
        QCOMPARE(user.exported("targets", "move"), "Fire Blast|Seismic Toss");
    }

    void editingRestartsInOneStep() {
        Trainer user;
        user.press("1");
        User::click(user.find<QListWidget>("playerTeam"), 0);
        user.type("level", "10");
        QVERIFY(user.battle.scenario().turns.isEmpty());
        VERIFY_CONTAINS(user.text("notice"), "Undo brings its turns back");
        User::type(user.find<RecordTable>("moves"), 0, 2, "100");
        user.choose("type1", "Normal");
        QCOMPARE(user.button(1), "Scratch 10/10 17–21 damage");
        user.click("editChart");
        User::click(user.find<TableView>("typeChart"), static_cast<int>(Type::Normal),
                    1 + static_cast<int>(Type::Grass));
        QCOMPARE(user.button(1), "Scratch 10/10 35–42 damage · ×2");
        for (int step = 0; step < 4; ++step)
            user.click("undo");
        QCOMPARE(user.battle.scenario().turns.size(), 1);
    }

    void teamsSwitchingAndOdds() {
        Trainer user;
        user.pasteTeam("player", "Magikarp\nLevel: 5\n- Splash\n\nTauros\n- Swift\n- Growl\n");
        user.pasteTeam("rival", "Mew\n- Swift\n");
        VERIFY_CONTAINS(user.text("verdict"), "Your chance is about");
        VERIFY_CONTAINS(user.button(1), "wins ");
        user.press("1");
        VERIFY_CONTAINS(user.button(1), "Tauros 353 HP");
        user.press("1");
        QVERIFY(user.button(2).startsWith("Growl 61/61"));
        user.press("Ctrl+Z Ctrl+Z");
        user.pickFrom("switch", {"Tauros"});
        QCOMPARE(user.exported("log", "pokemon"), "Tauros|Mew");

        user.onDialog([&user](QDialog& preview) {
            preview.reject();
            QCOMPARE(
                user.text("importNotes"),
                "Pasted text, line 2: There is no move “Swiff” in the first games. Did you mean “Swift”?");
        });
        user.pasteTeam("rival", "Mew\n- Swiff\n");
        user.pickFrom("export", {"Copy your team"});
        QCOMPARE(QApplication::clipboard()->text(),
                 "Magikarp\nLevel: 5\n- Splash\n\nTauros\n- Swift\n- Growl\n");
    }

    void aPastedSetAsksForItsMoveAndFacesAnExpert() {
        Trainer user;
        user.onDialog([&user](QDialog& preview) {
            user.choose("ask-Starmie: Surf / Hydro Pump", "Hydro Pump");
            User::acceptPreview(preview);
        });
        QApplication::clipboard()->setText("Starmie\n- Surf / Hydro Pump\n- Recover\n");
        user.press("Ctrl+V");
        QVERIFY(user.button(1).startsWith("Hydro Pump"));
        QCOMPARE(user.battle.scenario().plays[Rival], Policy::Expert);
    }

    void pickersAndFinePoints() {
        Trainer user;
        user.choose("rules", "Red and Blue");
        User::click(user.find<QListWidget>("playerTeam"), 0);
        user.type("species", "starm");
        QCOMPARE(user.battle.scenario().teams[Player][0].species, "Starmie");
        user.type("species", "mr mime");
        QCOMPARE(user.battle.scenario().teams[Player][0].moves.size(), 4);
        QVERIFY(user.button(1).startsWith("Psychic"));
        user.type("move1", "hi jump kick");
        user.type("hp", "39%");
        const Pokemon whenTyped = user.battle.scenario().teams[Player][0];
        user.type("uses1", "2");
        user.click("substitute");
        user.click("finePoints");
        user.type("fine-2-1", "0");
        user.type("fine-2-3", "2");
        user.choose("status", "Burned");
        const Pokemon pokemon = user.battle.scenario().teams[Player][0];
        QCOMPARE(pokemon.moves[0].name, "High Jump Kick");
        QCOMPARE(qRound(100.0 * pokemon.hp.value_or(0) / maxHpOf(whenTyped, Rules::Gen1)), 39);
        QVERIFY(pokemon.moves[0].ppLeft == 2 && pokemon.effects[HasSubstitute]);
        QVERIFY(pokemon.dvs[0] == 0 && pokemon.stages[0] == 2 && pokemon.status == Status::Burn);
    }

    void buttonsShowTheLikelyHitAndWhatWouldFail() {
        Trainer user;
        user.pasteTeam("player", "Victreebel\n- Razor Leaf\n- Stun Spore\n- Rest\n- Swords Dance\n");
        user.pasteTeam("rival", "Chansey\n- Splash\n");
        const QString critical = user.exported("damage", "critical_min").section('|', 0, 0);
        VERIFY_CONTAINS(user.button(1), ' ' + critical + "–");
        VERIFY_CONTAINS(user.button(3), "Would fail now");
        QVERIFY(!user.button(2).contains("ail") && !user.button(4).contains("ail"));
        user.battle.document().edit({}, [](Scenario& next) { next.teams[Rival][0].status = Status::Burn; });
        VERIFY_CONTAINS(user.button(2), "Fails: has a status");
    }

    void buttonsTellTheTruth() {
        Trainer user;
        user.type("thinking", "200");
        user.pasteTeam("player", "Snorlax\n- Self-Destruct\n- Rest\n- Hyper Beam\n");
        user.paste("Jynx\n- Pound\n");
        QCOMPARE(user.battle.scenario().teams[Rival][0].species, "Jynx");
        VERIFY_CONTAINS(user.button(1), "KO · user faints");
        VERIFY_CONTAINS(user.button(2), "Heals if hit first");
        VERIFY_CONTAINS(user.button(3), "hits 89%");
        user.battle.document().edit({},
                                    [](Scenario& next) { next.teams[Player][0].status = Status::Freeze; });
        QVERIFY(user.button(1).startsWith("Stay Frozen") && !user.find("command2").isVisible());
    }

    void buildChoosesForBothSides() {
        Trainer user;
        user.type("thinking", "200");
        user.pasteTeam("player", "Mew\n- Psychic\n");
        user.pasteTeam("rival",
                       "Zubat\nLevel: 5\n- Splash\n- Quick Attack\n\nOnix\n- Splash\n\nAbra\n- Splash\n");
        user.choose("rivalChoice", "Rival: Quick Attack");
        user.click("command1");
        user.choose("rivalChoice", "Rival: to Abra");
        VERIFY_CONTAINS(user.exported("log", "move"), "Quick Attack");
        QCOMPARE(user.exported("log", "pokemon").section('|', -1), "Abra");
    }

    void aPastedReplayOpensOnItsReview() {
        Trainer user;
        QFile log(PLAYBENCH_SOURCE_DIR "/tests/fixtures/imports/replay/forfeit.log");
        QVERIFY(log.open(QFile::ReadOnly));
        user.paste(log.readAll());
        QVERIFY(user.battle.scenario().isImported());
        QCOMPARE(user.page().results().currentName(), "review");
        user.battle.document().edit({}, [](Scenario& next) { next.thinking = 200; });
        user.showTable("review");
        QVERIFY(user.page().results().isFinal());
        QCOMPARE(user.page().results().table().rowCount, user.battle.scenario().turns.size());
        QVERIFY(!user.page().results().table().note.english().contains("first look"));

        for (const int row : {4, 2}) {
            User::click(user.page().results().view(), row, 0);
            QCOMPARE(user.page().results().currentRow(), row);
        }

        // Jynx showed three moves, and the rival's third member never came out.
        user.battle.playback().rewind();
        user.click("playFromHere");
        const auto& choices = user.find<QComboBox>("rivalChoice");
        QVERIFY(choices.findText("Rival: Lovely Kiss") > 0);
        QVERIFY(choices.findText("?", Qt::MatchEndsWith) > 0);
    }

    void aNewcomerPicksATeamAndClimbs() {
        Trainer user;
        user.setMode(Mode::Play);
        user.onDialog([](QDialog& dialog) {
            auto& gallery = *dialog.findChild<QListWidget*>("gallery");
            for (const char* name : {"Tauros", "Zapdos", "Starmie"})
                User::click(gallery, gallery.row(gallery.findItems(name, Qt::MatchExactly).first()));
            dialog.findChild<QAbstractButton*>("applyDecision")->click();
        });
        user.click("ladder");
        QCOMPARE(user.battle.mode(), Mode::Play);
        QCOMPARE(user.battle.scenario().teams[Player][0].species, "Tauros");
        QCOMPARE(user.text("movesSeen"), "");
        QVERIFY(!user.button(1).contains("wins"));
        user.battle.document().edit({}, [](Scenario& next) { next.seed = 1; });
        for (int turn = 0; turn < 60 && !user.find("rematch").isVisible(); ++turn)
            user.press("1");
        QVERIFY(user.find("nextRival").isVisible());
        user.battle.document().edit({}, [](Scenario& next) { next.thinking = 200; });
        user.click("reviewBattle");
        QCOMPARE(user.page().results().currentName(), "review");
    }

    void aReopenedBattleCanBePlayedAgainFromAnyTurn() {
        Trainer user;
        user.openExample("battle-exercise-played");
        const qsizetype turns = user.battle.scenario().turns.size();
        user.click("rewind");
        user.click("stepForward");
        QVERIFY(!user.find("command1").isEnabled() && user.find("command1").isVisible());
        const QString hpThen = user.exported("log", "rival_hp").section('|', 0, 0);
        user.showTable("damage");
        QCOMPARE(columnOf(user.page().results().table(), "defender_hp").section('|', 0, 0), hpThen);
        QVERIFY(user.page().showsThePast());
        user.click("playFromHere");
        QCOMPARE(user.battle.scenario().turns.size(), 1);
        QVERIFY(user.find("command1").isEnabled() && !user.find("playFromHere").isVisible());
        user.press("Ctrl+Z");
        QCOMPARE(user.battle.scenario().turns.size(), turns);
        user.click("realBattle");
        QCOMPARE(user.battle.scenario().rules, Rules::Gen1);
    }

    void anExpertAnswersAndTheReviewFindsTheMistake() {
        Trainer user;
        user.type("thinking", "3000");
        user.pasteTeam("player", "Starmie\n- Splash\n- Surf\n\nZapdos\n- Thunderbolt\n");
        user.pasteTeam("rival", "Rhydon\n- Earthquake\n");
        user.choose("rivalPlays", "Expert");
        VERIFY_CONTAINS(user.text("verdict"), "best move is Surf.");
        // A second press, while the rival thinks, does not replace the first.
        user.find<QAbstractButton>("command1").click();
        QVERIFY(!user.find("command2").isEnabled());
        User::settle();
        user.finishAnimation();
        QCOMPARE(user.exported("log", "user").left(14), "Starmie|Rhydon");
        QVERIFY(user.find<QListWidget>("playerTeam").item(0)->text() != "Starmie: 323 of 323 HP");
        user.showTable("matchups");
        User::click(user.page().results().view(), 1, 1);
        QCOMPARE(user.text("pair"), "Zapdos against Rhydon");
        user.battle.document().edit({}, [](Scenario& next) {
            next.teams[Player].removeLast();
            next.teams[Player][0].hp = 50;
            next.turns = {{{Order{"Splash"}, Order{"Earthquake"}}}};
        });
        user.showTable("review");
        VERIFY_CONTAINS(static_cast<LineChart&>(user.find("chanceChart")).data().flags.value(0), "Splash −");
        User::click(user.page().results().view(), 0);
        VERIFY_CONTAINS(user.button(2), "Surf");
        VERIFY_CONTAINS(user.button(2), "wins ");
    }

    void aTeamIsOneRunOfNames() {
        Trainer user;
        user.choose("rules", "Red and Blue");
        user.onDialog([&user](QDialog& dialog) {
            for (const char* name : {"snorlax", "char", "iz", "nobody", "starm", "mew", "zam, tauros"}) {
                QTest::keyClicks(dialog.focusWidget(), name);
                QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
                if (name == QString("char"))
                    VERIFY_CONTAINS(user.text("set2"), "Charmander, Charmeleon, Charizard");
            }
        });
        user.pickFrom("playerMenu", {"Type a team"});
        const Scenario typed = user.battle.scenario();
        QCOMPARE(typed.teams[Player].size(), 6);
        QCOMPARE(typed.teams[Player][1].species + typed.teams[Player][3].species, "CharizardMew");
        QVERIFY(user.button(1).startsWith("Body Slam") && typed.clauses[SleepClause]);
        user.pickFrom("rivalMenu", {"Random team"});
        QCOMPARE(user.find<QListWidget>("rivalTeam").count(), 6);
    }

    void aSavedBattleReopensWhereItWas() {
        Trainer user;
        user.press("1 2");
        user.finishAnimation();
        const QString message = user.battle.field().message();
        user.onFileDialog("b.playbench");
        user.press("Ctrl+S Ctrl+N");
        user.onFileDialog("b.playbench");
        user.click("open");
        QCOMPARE(user.battle.field().message(), message);
        user.click("stepBack");
        VERIFY_CONTAINS(user.battle.field().message(), "uses Scratch");
    }
};

PLAYBENCH_SUITE(BattleTabTest)

} // namespace playbench::test

#include "battle_tab_test.moc"
