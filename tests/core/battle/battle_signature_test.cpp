#include "core/battle/rules/replay.h"
#include "core/battle/search/policy.h"
#include "tests/support/battles.h"
#include "tests/support/suites.h"

#include <QCryptographicHash>

namespace playbench::test {

using namespace battle;

class BattleSignatureTest : public QObject {
    Q_OBJECT

private slots:
    /// Saved battles replay through the engine's order of draws. If this changes, so do they: a change that
    /// is only meant to tidy or to speed up must leave it alone.
    void seededBattlesPlayAsTheyDid() {
        QCryptographicHash signature(QCryptographicHash::Sha256);
        for (quint64 seed = 0; seed < 3'000; ++seed) {
            Random random(seed);
            const Replay start = replay(variedBattle(random));
            const Policy policy = seed % 2 == 0 ? Policy::Random : Policy::Smart;
            for (State state = start.state; outcomeOf(state) == Outcome::Ongoing;) {
                const Choice player = choose(start.setup, state, Player, policy, random);
                const Choice rival = choose(start.setup, state, Rival, Policy::Random, random);
                play(start.setup, state, {player, rival}, random);
                for (const SideState& side : state.sides)
                    signature.addData(QByteArray::number(side.member().hp) + ',');
            }
            signature.addData(QByteArray::number(random.next()));
        }
        QCOMPARE(signature.result().toHex().left(16), "082270250483f9bb");
    }
};

PLAYBENCH_SUITE(BattleSignatureTest)

} // namespace playbench::test

#include "battle_signature_test.moc"
