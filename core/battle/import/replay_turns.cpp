#include "core/battle/import/replay_log.h"

#include "core/battle/rules/damage.h"
#include "core/battle/rules/replay.h"
#include "core/battle/search/secrets.h"

namespace playbench::battle {
namespace {

/// The least and most HP that are shown so. Showdown rounds a percentage up, but shows 100 only for full HP.
std::pair<int, int> hpRange(const ShownHp& shown, int maxHp) {
    if (shown.points == 0 || shown.points == shown.outOf)
        return shown.points == 0 ? std::pair(0, 0) : std::pair(maxHp, maxHp);
    if (shown.outOf == maxHp)
        return {shown.points, shown.points};
    const int least = (shown.points - 1) * maxHp / shown.outOf + 1;
    const int most = shown.points + 1 == shown.outOf ? maxHp - 1 : shown.points * maxHp / shown.outOf;
    return {least, std::max(least, most)};
}

MoveId moveShownAs(const QString& name) {
    const Result<const Move*> move = findMove(name);
    return move ? static_cast<MoveId>((*move)->number) : MoveId();
}

/// Counts a turn of something whose length the log does not tell. It has not ended, so a turn is always left.
void countTurn(quint8& length, quint8& left) {
    if (left > 1)
        --left;
    else if (length > 0 && length < maxSleepTurns)
        ++length;
}

/// The line in which the side switches or begins a move, if it does.
const LogLine* actionIn(const LogStep& step, Side side) {
    const auto found = std::ranges::find_if(step.lines, [side](const LogLine& line) {
        return line.side == side && (line.kind == "switch" || line.kind == "move");
    });
    return found == step.lines.end() ? nullptr : &*found;
}

/// Turns a log's lines into events and positions. It never asks the engine what should happen.
class LogFollower {
public:
    Setup setup;
    State state;
    Events events;

    explicit LogFollower(const Scenario& scenario)
        : setup(makeSetup(scenario)), state(initialState(scenario, setup)) {}

    /// False when its HP cannot be read.
    bool follow(const LogLine& line) {
        using Reader = void (LogFollower::*)(const LogLine&);
        static const QHash<QString, Reader> readers{
            {"switch", &LogFollower::onSwitch},       {"move", &LogFollower::onMove},
            {"cant", &LogFollower::onCant},           {"faint", &LogFollower::onFaint},
            {"-damage", &LogFollower::onDamage},      {"-heal", &LogFollower::onHeal},
            {"-status", &LogFollower::onStatus},      {"-curestatus", &LogFollower::onCure},
            {"-boost", &LogFollower::onStage},        {"-unboost", &LogFollower::onStage},
            {"-start", &LogFollower::onStart},        {"-end", &LogFollower::onEnd},
            {"-activate", &LogFollower::onActivate},  {"-prepare", &LogFollower::onPrepare},
            {"-transform", &LogFollower::onTransform}};
        if (line.kind == "switch" || line.kind == "-damage" || line.kind == "-heal") {
            const std::optional<ShownHp> shown =
                parseShownHp(line.fields.value(line.kind == "switch" ? 1 : 0));
            if (!shown)
                return false;
            shown_ = *shown;
        }
        if (const Reader reader = readers.value(line.kind))
            (this->*reader)(line);
        else if (line.kind == "-crit")
            isCritical_ = true;
        else if (line.kind == "-mustrecharge")
            fighter(line.side).recharging = true;
        else if (line.kind == "-miss" || line.kind == "-immune")
            tell(line.kind == "-miss" ? EventKind::Miss : EventKind::NoEffect, user_);
        return true;
    }

    /// A move of which nothing more is said has failed.
    void endMove() {
        if (!isAnnounced_)
            tell(EventKind::Fail, user_);
        move_ = 0;
    }

    void tell(EventKind kind, Side side, int amount = 0, int detail = 0) {
        events.push_back(
            {kind, side, move_ == 0 ? side : user_, move_, !isAnnounced_, amount, detail, state});
        isAnnounced_ = true;
    }

    /// The log does not say when a trap or another lock ends, but the next turn shows who was free.
    void foresee(const LogStep& next) {
        for (const Side side : bothSides) {
            const LogLine* own = actionIn(next, side);
            const LogLine* foe = actionIn(next, other(side));
            Fighter& user = fighter(side);
            const bool switches = own && own->kind == "switch";
            const MoveId move = own && !switches ? moveShownAs(own->fields.value(0)) : MoveId();
            const bool startsAgain =
                user.lock == Lock::Trapping && move == user.lockedMove && foe && foe->kind == "switch";
            const bool choseFreely = switches ? user.lock != Lock::Trapping && user.lock != Lock::Bide
                                              : own && own->from.isEmpty() && !startsAgain;
            if (choseFreely || (user.lock == Lock::Trapping && foe && foe->kind == "move"))
                user.lock = Lock::None;
            if (switches || (own && move != state.sides[side].lastMove))
                user.recharging = false;
            if (move == setup.struggle && own->from.isEmpty())
                state.sides[side].pp() = {};
        }
    }

private:
    Fighter& fighter(Side side) { return state.sides[side].fighter; }
    Member& member(Side side) { return state.sides[side].member(); }
    [[nodiscard]] int maxHp(Side side) const { return activeBuild(setup, state, side).maxHp; }
    [[nodiscard]] const MoveData& move() const { return setup.moves[move_]; }

    /// For what is no part of a move.
    void tellApart(EventKind kind, Side side, int detail = 0) {
        endMove();
        tell(kind, side, 0, detail);
    }

    /// Takes the HP that the line shows: `expected` if that fits it, or else the middle of what does. Returns
    /// the HP lost or gained.
    int takeHp(Side side, std::optional<int> expected = {}) {
        const auto [least, most] = hpRange(shown_, maxHp(side));
        const int before = member(side).hp;
        setHp(side, expected ? std::clamp(*expected, least, most) : (least + most) / 2);
        if (shown_.points > 0)
            member(side).status = shown_.status;
        return std::abs(member(side).hp - before);
    }

    void setHp(Side side, int hp) {
        member(side).hp = hp;
        state.sides[side].standing = static_cast<quint8>(
            std::ranges::count_if(state.sides[side].members, [](const Member& each) { return each.hp > 0; }));
    }

    void lockInto(Side side, Lock lock, quint8 turns = 0) {
        fighter(side).lock = lock;
        fighter(side).lockedMove = move_;
        fighter(side).lockLength = fighter(side).lockTurns = turns;
    }

    void breakLock(Side side) {
        if (fighter(side).lock != Lock::Rage)
            fighter(side).lock = Lock::None;
    }

    void onSwitch(const LogLine& line) {
        endMove();
        if (member(line.side).status == Status::Toxic)
            member(line.side).status = Status::Poison;
        sendOut(state.sides[line.side], setup.teams[line.side][line.member], line.member);
        shown_.status = shown_.status == Status::Toxic ? Status::Poison : shown_.status;
        takeHp(line.side, member(line.side).hp);
        Fighter& foe = fighter(other(line.side));
        foe.lastUsed = 0;
        foe.lock = foe.lock == Lock::Trapping ? Lock::None : foe.lock;
        tell(EventKind::Switch, line.side);
    }

    void beginMove(Side side, MoveId id) {
        endMove();
        user_ = side;
        move_ = id;
        isAnnounced_ = isCritical_ = false;
    }

    void onMove(const LogLine& line) {
        const MoveId id = moveShownAs(line.fields.value(0));
        const bool isCalled = line.from == "Metronome" || line.from == "Mirror Move";
        if (isCalled)
            tell(EventKind::Call, line.side, 0, id);
        beginMove(line.side, id);
        SideState& own = state.sides[line.side];
        Fighter& user = own.fighter;
        own.lastMove = own.lastChosen = user.lastUsed = id;
        user.recharging = user.hidden = false;
        if (user.disableTurns > 1)
            --user.disableTurns;
        if (dealsDamage(move()) && move().effect != Effect::Counter)
            state.lastDamage = 0;
        goesOn_ = !line.from.isEmpty() && !isCalled;
        if (goesOn_ && user.lock == Lock::Charging)
            own.pp()[user.slot] -= own.pp(user.slot) > 0;
        if (!goesOn_ || user.lock == Lock::Charging)
            user.lock = Lock::None;
        if (const auto slot = std::ranges::find(user.moves, id);
            line.from.isEmpty() && slot != user.moves.end()) {
            user.slot = static_cast<quint8>(slot - user.moves.begin());
            own.pp()[user.slot] -= own.pp(user.slot) > 0;
        }
        if (move().effect == Effect::Trap)
            fighter(other(line.side)).recharging = false;
        if (move().effect == Effect::Rampage && !goesOn_)
            lockInto(line.side, Lock::Rampage, 3);
        if (user.lock == Lock::Rampage || user.lock == Lock::Trapping) {
            constexpr int longestLock = 4;
            countTurn(user.lockLength, user.lockTurns);
            user.lock = user.lockLength - user.lockTurns < longestLock ? user.lock : Lock::None;
        }
    }

    void onCant(const LogLine& line) {
        using enum EventKind;
        static const QHash<QString, EventKind> reasons{
            {"slp", Asleep},    {"frz", Frozen},        {"par", FullyParalysed}, {"partiallytrapped", Held},
            {"flinch", Flinch}, {"recharge", Recharge}, {"Disable", Disabled}};
        endMove();
        const EventKind kind = reasons.value(line.fields.value(0), Fail);
        if (kind == Asleep)
            countTurn(member(line.side).sleepLength, member(line.side).sleepTurns);
        if (kind == Recharge || kind == Flinch)
            fighter(line.side).recharging = false;
        if (kind == FullyParalysed)
            breakLock(line.side);
        tell(kind, line.side, 0, kind == Disabled ? moveShownAs(line.fields.value(1)) : 0);
    }

    void onFaint(const LogLine& line) {
        endMove();
        setHp(line.side, 0);
        tell(EventKind::Faint, line.side);
    }

    void onDamage(const LogLine& line) {
        using enum EventKind;
        static const QHash<QString, EventKind> causes{{"psn", PoisonDamage},
                                                      {"tox", PoisonDamage},
                                                      {"brn", BurnDamage},
                                                      {"leech seed", SeedDamage},
                                                      {"confusion", SelfHit}};
        const Side side = line.side;
        const auto cause = causes.constFind(line.from.toLower());
        if (cause != causes.cend()) {
            endMove();
            tell(*cause, side, *cause == SelfHit ? hitSelf(side) : wearDown(side));
        } else if (side != user_ || move_ == 0) {
            hit(side);
        } else if (move().effect == Effect::Substitute) {
            tell(Substitute, side, takeHp(side, member(side).hp - maxHp(side) / 4));
        } else if (move().effect == Effect::Crash) {
            tell(Crash, side, takeHp(side, member(side).hp - 1));
        } else {
            tell(Recoil, side, takeHp(side));
        }
    }

    int hitSelf(Side side) {
        breakLock(side);
        fighter(side).hidden = false;
        return state.lastDamage = takeHp(side);
    }

    int wearDown(Side side) {
        Fighter& victim = fighter(side);
        victim.toxicTicks += victim.badlyPoisoned && victim.toxicTicks < 255;
        return takeHp(side, member(side).hp - std::max(1, maxHp(side) / 16) *
                                                  (victim.badlyPoisoned ? victim.toxicTicks : 1));
    }

    /// What the move does on an average roll, by the stats as far as they are known.
    [[nodiscard]] int likelyDamage() const {
        if (move_ == 0 || !dealsDamage(move()))
            return 0;
        return usesFormula(move()) ? damageSteps(setup, state, user_, move(), isCritical_)
                                         .rolled((lowestRoll + highestRoll) / 2)
                                   : setDamage(setup, state, user_, move());
    }

    void hit(Side victim) {
        const bool isFixed = move().effect == Effect::FixedDamage || move().effect == Effect::LevelDamage;
        state.lastDamage =
            takeHp(victim, isFixed ? std::optional(member(victim).hp - likelyDamage()) : std::nullopt);
        tell(isCritical_ ? EventKind::Critical : EventKind::Hit, other(victim), state.lastDamage);
        afterHit();
    }

    void afterHit() {
        if (move().effect == Effect::Rage)
            lockInto(user_, Lock::Rage);
        if (move().effect == Effect::Trap && !goesOn_ && member(other(user_)).hp > 0) {
            lockInto(user_, Lock::Trapping, 1);
            fighter(user_).lockDamage = state.lastDamage;
            tell(EventKind::Trap, other(user_));
        }
    }

    void onHeal(const LogLine& line) {
        const bool recovers = move().effect == Effect::Heal;
        const int gained = takeHp(
            line.side, recovers ? std::optional(member(line.side).hp + maxHp(line.side) / 2) : std::nullopt);
        if (!events.empty() && events.back().kind == EventKind::SeedDamage && move_ == 0)
            events.back().after = state;
        else
            tell(line.from == "drain" ? EventKind::Drain : EventKind::Heal, line.side, gained);
    }

    void onStatus(const LogLine& line) {
        using enum EventKind;
        constexpr std::array kinds{Fail, Burn, Freeze, Paralyse, Poison, Toxic, Sleep};
        Member& victim = member(line.side);
        victim.status = statusShownAs(line.fields.value(0));
        if (line.isSilent)
            return;
        applyStatusPenalty(state.sides[line.side]);
        if (victim.status == Status::Sleep) {
            const bool rests = move().effect == Effect::Rest;
            victim.sleepTurns = rests ? 2 : 1;
            victim.sleepLength = rests ? 0 : 1;
            fighter(line.side).recharging = false;
        }
        if (victim.status == Status::Toxic) {
            fighter(line.side).badlyPoisoned = true;
            fighter(line.side).toxicTicks = 0;
        }
        tell(kinds[static_cast<size_t>(victim.status)], line.side);
    }

    void onCure(const LogLine& line) {
        member(line.side).sleepTurns = 0;
        const Status status = std::exchange(member(line.side).status, Status::None);
        if (status == Status::Sleep && !line.isSilent)
            tellApart(EventKind::Wake, line.side);
        else if (status == Status::Freeze && !line.isSilent)
            tell(EventKind::Thaw, line.side);
    }

    void onStage(const LogLine& line) {
        // Special comes twice, as "spa" and "spd".
        static const QStringList names{"atk", "def", "spe", "spa", "accuracy", "evasion"};
        const auto index = static_cast<int>(names.indexOf(line.fields.value(0)));
        const int stages = std::clamp(line.fields.value(1).toInt(), 0, 2 * maxStage);
        if (index < 0 || stages == 0)
            return;
        const bool rises = line.kind == "-boost";
        qint8& stage = fighter(line.side).stages[index];
        stage = static_cast<qint8>(std::clamp(stage + (rises ? stages : -stages), -maxStage, maxStage));
        if (static_cast<Stat>(index) <= Stat::Special)
            recomputeStat(fighter(line.side), static_cast<Stat>(index));
        applyStatusPenalty(state.sides[rises ? other(line.side) : line.side]);
        tell(rises ? EventKind::Raise : EventKind::Lower, line.side, 0, index);
    }

    static QString effectIn(const LogLine& line) { return line.fields.value(0).remove("move: "); }

    void onStart(const LogLine& line) {
        static const QHash<QString, std::pair<bool Fighter::*, EventKind>> flags{
            {"Reflect", {&Fighter::reflect, EventKind::Screen}},
            {"Light Screen", {&Fighter::lightScreen, EventKind::Screen}},
            {"Mist", {&Fighter::mist, EventKind::Mist}},
            {"Focus Energy", {&Fighter::focusEnergy, EventKind::Focus}},
            {"Leech Seed", {&Fighter::seeded, EventKind::Seed}}};
        const QString effect = effectIn(line);
        const Side side = line.side;
        Fighter& own = fighter(side);
        if (const auto flag = flags.constFind(effect); flag != flags.cend()) {
            own.*flag->first = true;
            tell(flag->second, side);
        } else if (effect == "Substitute") {
            own.substituteHp = maxHp(side) / 4 + 1;
        } else if (effect == "confusion") {
            own.confusionLength = own.confusionTurns = 2;
            own.lock = line.isSilent ? Lock::None : own.lock; // The end of a rampage.
            tell(EventKind::Confuse, side);
        } else if (effect == "Bide") {
            lockInto(side, Lock::Bide, 2);
            own.lockDamage = 0;
            tell(EventKind::Store, side);
        } else if (effect == "typechange") {
            own.types = fighter(other(side)).types;
            tell(EventKind::Convert, side);
        } else if (effect == "Mimic") {
            own.moves[own.slot] = moveShownAs(line.fields.value(1));
            tell(EventKind::Mimic, side, 0, own.moves[own.slot]);
        } else if (effect == "Disable") {
            constexpr int usualTurns = 4;
            const MoveId id = moveShownAs(line.fields.value(1));
            const auto slot = std::ranges::find(own.moves, id) - own.moves.begin();
            own.disabledSlot = static_cast<quint8>(slot % maxMoves);
            own.disableTurns = slot < maxMoves ? usualTurns : 0;
            tell(EventKind::Disable, side, 0, id);
        }
    }

    /// The silent ones follow Haze, which has already wiped them.
    void onEnd(const LogLine& line) {
        const QString effect = effectIn(line);
        Fighter& own = fighter(line.side);
        if (effect == "Substitute") {
            own.substituteHp = 0;
            tell(EventKind::SubstituteBreak, line.side);
        } else if (effect == "confusion" && !line.isSilent) {
            own.confusionTurns = 0;
            tellApart(EventKind::ConfusionEnd, line.side);
        } else if (effect == "Disable" && !line.isSilent) {
            own.disableTurns = 0;
            tellApart(EventKind::DisableEnd, line.side);
        } else if (effect == "Bide" && !line.isSilent) {
            own.lock = Lock::None;
            beginMove(line.side, moveShownAs(effect));
        }
    }

    void onActivate(const LogLine& line) {
        const QString effect = effectIn(line);
        Fighter& own = fighter(line.side);
        if (effect == "Substitute") {
            state.lastDamage = likelyDamage();
            own.substituteHp = std::max(1, own.substituteHp - state.lastDamage);
            tell(EventKind::SubstituteHit, line.side);
            afterHit();
        } else if (effect == "confusion") {
            endMove();
            countTurn(own.confusionLength, own.confusionTurns);
        } else if (effect == "Bide") {
            countTurn(own.lockLength, own.lockTurns);
            own.lockDamage += state.lastDamage;
            tellApart(EventKind::Store, line.side);
        } else if (effect == "Haze") {
            haze(line.side);
        }
    }

    void haze(Side user) {
        if (member(user).status == Status::Toxic)
            member(user).status = Status::Poison;
        for (const Side side : bothSides) {
            Fighter& own = fighter(side);
            own.stages = {};
            own.stats = own.baseStats;
            own.confusionTurns = own.disableTurns = 0;
            own.badlyPoisoned = own.mist = own.focusEnergy = own.seeded = own.reflect = own.lightScreen =
                false;
        }
        tell(EventKind::Haze, user);
    }

    void onPrepare(const LogLine& line) {
        lockInto(line.side, Lock::Charging);
        // The engine takes the PP only when the move strikes.
        SideState& own = state.sides[line.side];
        own.pp()[own.fighter.slot] += own.pp(own.fighter.slot) < 255;
        fighter(line.side).hidden = move().effect == Effect::Hide;
        tell(fighter(line.side).hidden ? EventKind::Hide : EventKind::Charge, line.side);
    }

    void onTransform(const LogLine& line) {
        Fighter& user = fighter(line.side);
        const Fighter& foe = fighter(other(line.side));
        std::tie(user.baseStats, user.stats, user.stages, user.types, user.moves, user.species,
                 user.baseSpeed) =
            std::tie(foe.baseStats, foe.stats, foe.stages, foe.types, foe.moves, foe.species, foe.baseSpeed);
        user.transformed = true;
        std::ranges::transform(foe.moves, user.copiedPp.begin(),
                               [](MoveId id) -> quint8 { return id == 0 ? 0 : 5; });
        tell(EventKind::Transform, line.side);
    }

    ShownHp shown_;
    Side user_ = Player;
    MoveId move_ = 0;
    bool isAnnounced_ = true;
    bool isCritical_ = false;
    bool goesOn_ = false; ///< The move began in an earlier turn.
};

/// Empty for a move that was never shown.
std::optional<Choice> choiceIn(const LogStep& step, const Setup& setup, const State& before, Side side) {
    const LogLine* action = actionIn(step, side);
    if (action && action->kind == "switch")
        return Choice{Choice::Switch, static_cast<quint8>(action->member)};
    const Choices open = moveChoices(before, side);
    if (open.count <= 1)
        return open.items[0];
    for (const Choice choice : open)
        if (action && chosenMove(setup, before.sides[side], choice) == moveShownAs(action->fields.value(0)))
            return choice;
    return std::nullopt;
}

void tellEnd(LogFollower& follower, const BattleLog& log, bool isLastStep) {
    const Outcome outcome = outcomeOf(follower.state);
    if (outcome == Outcome::PlayerWins || outcome == Outcome::RivalWins)
        follower.tell(EventKind::Win, outcome == Outcome::PlayerWins ? Player : Rival);
    else if (outcome == Outcome::Tie || (isLastStep && log.isTie))
        follower.tell(EventKind::Tie, Player);
    else if (isLastStep && log.loser)
        follower.tell(log.isTimeout ? EventKind::Timeout : EventKind::Forfeit, *log.loser);
}

} // namespace

Result<QList<SavedTurn>> turnsIn(const BattleLog& log, const Scenario& scenario) {
    LogFollower follower(scenario);
    QList<SavedTurn> turns;
    for (auto step = log.steps.begin() + 1; step != log.steps.end(); ++step) {
        const State before = follower.state;
        if (before.turn == maxTurns)
            break;
        if (outcomeOf(before) != Outcome::Ongoing || step->isTurn == awaitsReplacement(before) ||
            turns.size() == maxTurns + 2 * (maxTeam - 1))
            return error(
                "broken-replay", atLine(log.file, step->number),
                Message::tr(
                    "This does not follow from who has fainted so far. Part of the replay is missing."));
        follower.state.turn += step->isTurn ? 1 : 0;
        for (const LogLine& line : step->lines)
            if (!follower.follow(line))
                return error("bad-hp", atLine(log.file, line.number),
                             Message::tr("HP such as “61/100” is missing from this line."));
        follower.endMove();
        const bool isLast = step + 1 == log.steps.end();
        tellEnd(follower, log, isLast);
        if (!isLast)
            follower.foresee(step[1]);
        // So that playing on from here is as likely as it was to find a sleeper awake.
        Random random(scenario.seed, static_cast<quint64>(turns.size()));
        redrawSecrets(follower.state, random);
        turns << savedTurn(
            follower.setup, before,
            {choiceIn(*step, follower.setup, before, Player), choiceIn(*step, follower.setup, before, Rival)},
            {std::exchange(follower.events, {}), follower.state});
    }
    return turns;
}

} // namespace playbench::battle
