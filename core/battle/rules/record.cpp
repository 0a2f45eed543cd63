#include "core/battle/rules/record.h"

#include "core/battle/rules/engine.h"

#include <QHash>

namespace playbench::battle {
namespace {

constexpr int mostRecordedDamage = 1'000'000;
constexpr int mostRecordedStat = 999;
/// Begins the line of what changed after the last event.
constexpr QStringView closingWord = u"end";

/// One number of a position.
struct StateField {
    QString name;
    int least = 0;
    int most = 0;
    std::function<int(State&)> get;
    std::function<void(State&, int)> set;
};

class StateFields {
public:
    std::vector<StateField> all;

    StateFields() {
        add("lastDamage", 0, mostRecordedDamage, [](State& state) -> int& { return state.lastDamage; });
        for (const Side side : bothSides) {
            const QString prefix = side == Player ? "p" : "r";
            for (int member = 0; member < maxTeam; ++member)
                addMember(prefix + QString::number(member + 1) + '.', side, member);
            addSide(prefix + '.', side);
            addFighter(prefix + '.', side);
        }
        for (const StateField& field : all)
            byName_.insert(field.name, &field);
    }

    [[nodiscard]] const StateField* find(QStringView name) const { return byName_.value(name); }

private:
    template <class Reach>
    void add(const QString& name, int least, int most, Reach reach) {
        using Value = std::remove_reference_t<std::invoke_result_t<Reach, State&>>;
        all.push_back({name, least, most, [reach](State& state) { return static_cast<int>(reach(state)); },
                       [reach](State& state, int value) { reach(state) = static_cast<Value>(value); }});
    }

    /// A field of the part that `reach` leads to.
    template <class Reach, class Part, class Value>
    void add(const QString& name, int least, int most, Reach reach, Value Part::* field) {
        add(name, least, most, [=](State& state) -> Value& { return reach(state).*field; });
    }

    /// The items of an array are numbered from 1.
    template <class Reach, class Part, class Value, size_t count>
    void add(const QString& name, int least, int most, Reach reach, std::array<Value, count> Part::* field) {
        for (size_t index = 0; index < count; ++index)
            add(name + QString::number(index + 1), least, most,
                [=](State& state) -> Value& { return (reach(state).*field)[index]; });
    }

    void addMember(const QString& prefix, Side side, int index) {
        const auto member = [=](State& state) -> Member& { return state.sides[side].members[index]; };
        add(prefix + "hp", 0, maxPracticeHp, member, &Member::hp);
        add(prefix + "pp", 0, 255, member, &Member::pp);
        add(prefix + "status", 0, static_cast<int>(Status::Sleep), member, &Member::status);
        add(prefix + "sleep", 0, maxSleepTurns, member, &Member::sleepTurns);
        add(prefix + "sleepOf", 0, maxSleepTurns, member, &Member::sleepLength);
    }

    void addSide(const QString& prefix, Side side) {
        const auto own = [=](State& state) -> SideState& { return state.sides[side]; };
        add(prefix + "lastMove", 0, 255, own, &SideState::lastMove);
        add(prefix + "chosen", 0, 255, own, &SideState::lastChosen);
        add(prefix + "struck", 0, maxTurns, own, &SideState::strikeTurn);
    }

    void addFighter(const QString& prefix, Side side) {
        const auto fighter = [=](State& state) -> Fighter& { return state.sides[side].fighter; };
        add(prefix + "base", 1, mostRecordedStat, fighter, &Fighter::baseStats);
        add(prefix + "stat", 1, mostRecordedStat, fighter, &Fighter::stats);
        add(prefix + "stage", -maxStage, maxStage, fighter, &Fighter::stages);
        add(prefix + "type", 0, static_cast<int>(Type::None), fighter, &Fighter::types);
        add(prefix + "move", 0, 255, fighter, &Fighter::moves);
        add(prefix + "pp", 0, 255, fighter, &Fighter::copiedPp);
        add(prefix + "species", 0, static_cast<int>(allSpecies().size()), fighter, &Fighter::species);
        add(prefix + "lock", 0, static_cast<int>(Lock::Trapping), fighter, &Fighter::lock);
        add(prefix + "lockDamage", 0, mostRecordedDamage, fighter, &Fighter::lockDamage);
        add(prefix + "substitute", 0, maxPracticeHp, fighter, &Fighter::substituteHp);
        add(prefix + "slot", 0, maxMoves - 1, fighter, &Fighter::slot);
        add(prefix + "disabledSlot", 0, maxMoves - 1, fighter, &Fighter::disabledSlot);
        const std::pair<const char*, quint8 Fighter::*> counters[] = {
            {"baseSpeed", &Fighter::baseSpeed},      {"lockedMove", &Fighter::lockedMove},
            {"lockTurns", &Fighter::lockTurns},      {"lockOf", &Fighter::lockLength},
            {"aim", &Fighter::lockAccuracy},         {"used", &Fighter::lastUsed},
            {"confusion", &Fighter::confusionTurns}, {"confusionOf", &Fighter::confusionLength},
            {"disable", &Fighter::disableTurns},     {"toxicTicks", &Fighter::toxicTicks}};
        for (const auto& [name, field] : counters)
            add(prefix + name, 0, 255, fighter, field);
        const std::pair<const char*, bool Fighter::*> flags[] = {{"toxic", &Fighter::badlyPoisoned},
                                                                 {"transformed", &Fighter::transformed},
                                                                 {"reflect", &Fighter::reflect},
                                                                 {"lightScreen", &Fighter::lightScreen},
                                                                 {"mist", &Fighter::mist},
                                                                 {"focus", &Fighter::focusEnergy},
                                                                 {"seeded", &Fighter::seeded},
                                                                 {"hidden", &Fighter::hidden},
                                                                 {"recharging", &Fighter::recharging},
                                                                 {"flinched", &Fighter::flinched},
                                                                 {"held", &Fighter::held},
                                                                 {"dazed", &Fighter::dazed}};
        for (const auto& [name, field] : flags)
            add(prefix + name, 0, 1, fighter, field);
    }

    QHash<QStringView, const StateField*> byName_;
};

const StateFields& stateFields() {
    static const StateFields fields;
    return fields;
}

/// These three are what goes without saying, which keeps the lines short.
State openingOf(State state) {
    state.turn += awaitsReplacement(state) ? 0 : 1;
    return state;
}

void presumeSwitch(const Setup& setup, State& state, Side side, int member) {
    sendOut(state.sides[side], setup.teams[side][member], member);
}

void presumeMove(SideState& user, MoveId move) {
    user.lastMove = user.lastChosen = user.fighter.lastUsed = move;
}

/// Also brings `state` up to date.
QString changesTo(State& state, State after) {
    QString words;
    for (const StateField& field : stateFields().all)
        if (const int value = field.get(after); value != field.get(state))
            words += ' ' + field.name + '=' + QString::number(value);
    state = after;
    return words;
}

QString lineFor(const Setup& setup, State& state, const Event& event) {
    QString line =
        QString(tokenOf(eventTokens(), event.kind).id) + ' ' + tokenOf(sideTokens(), event.side).id;
    const auto say = [&line](const char* key, int value) {
        if (value != 0)
            line += ' ' + QString(key) + '=' + QString::number(value);
    };
    if (event.kind == EventKind::Switch) {
        say("member", event.after.sides[event.side].active + 1);
        presumeSwitch(setup, state, event.side, event.after.sides[event.side].active);
    }
    say("byFoe", event.user != event.side);
    say(event.opensMove ? "move" : "during", event.move);
    if (event.opensMove && event.move != 0)
        presumeMove(state.sides[event.user], event.move);
    say("amount", event.amount);
    say("detail", event.detail);
    return line + changesTo(state, event.after);
}

/// Reads "key=value" into the event and its position. False when it makes no sense.
bool readWord(const Setup& setup, QStringView word, Event& event) {
    const qsizetype sign = word.indexOf('=');
    bool isNumber = false;
    const int value = word.mid(sign + 1).toInt(&isNumber);
    if (sign < 0 || !isNumber)
        return false;
    const QStringView key = word.left(sign);
    if (const StateField* field = stateFields().find(key)) {
        field->set(event.after, std::clamp(value, field->least, field->most));
        return value >= field->least && value <= field->most;
    }
    if (value < 1)
        return false;
    if (key == u"member" && value <= std::ssize(setup.teams[event.side])) {
        presumeSwitch(setup, event.after, event.side, value - 1);
    } else if (key == u"byFoe") {
        event.user = other(event.side);
    } else if ((key == u"move" || key == u"during") && value < std::ssize(setup.moves)) {
        event.move = static_cast<MoveId>(value);
        event.opensMove = key == u"move";
        if (event.opensMove)
            presumeMove(event.after.sides[event.user], event.move);
    } else if (key == u"amount" && value <= mostRecordedDamage) {
        event.amount = value;
    } else if (key == u"detail" && value <= 255) {
        event.detail = value;
    } else {
        return false;
    }
    return true;
}

/// Counts who stands, and says whether the side's team can be in such a state.
bool settle(const Setup& setup, SideState& own, Side side) {
    const std::vector<Build>& team = setup.teams[side];
    own.standing = 0;
    for (size_t member = 0; member < maxTeam; ++member) {
        if (own.members[member].hp > (member < team.size() ? team[member].maxHp : 0))
            return false;
        own.standing += own.members[member].hp > 0;
    }
    const Fighter& fighter = own.fighter;
    return fighter.types[0] != Type::None &&
           std::max({std::ranges::max(fighter.moves), fighter.lockedMove, fighter.lastUsed, own.lastMove,
                     own.lastChosen}) < setup.moves.size();
}

template <class Enum>
bool readToken(const Tokens& tokens, QStringView word, Enum& value) {
    const auto found =
        std::ranges::find_if(tokens, [word](const Token& token) { return word == QLatin1String(token.id); });
    value = static_cast<Enum>(found - tokens.begin());
    return found != tokens.end();
}

bool readLine(const Setup& setup, QStringView line, Happening& happening) {
    const QList<QStringView> words = line.split(' ', Qt::SkipEmptyParts);
    const bool isEvent = words.value(0) != closingWord;
    Event event{.after = happening.after};
    if (isEvent && !(readToken(eventTokens(), words.value(0), event.kind) &&
                     readToken(sideTokens(), words.value(1), event.side)))
        return false;
    event.user = event.side;
    for (qsizetype index = isEvent ? 2 : 1; index < words.size(); ++index)
        if (!readWord(setup, words[index], event))
            return false;
    const bool namesStat = event.kind == EventKind::Raise || event.kind == EventKind::Lower;
    if ((namesStat && event.detail >= std::ssize(statTokens())) ||
        !settle(setup, event.after.sides[Player], Player) || !settle(setup, event.after.sides[Rival], Rival))
        return false;
    happening.after = event.after;
    if (isEvent)
        happening.events.push_back(event);
    return true;
}

} // namespace

QStringList writeRecord(const Setup& setup, const State& before, const Happening& happening) {
    State state = openingOf(before);
    QStringList lines;
    for (const Event& event : happening.events)
        lines << lineFor(setup, state, event);
    if (const QString rest = changesTo(state, happening.after); !rest.isEmpty() || lines.isEmpty())
        lines << closingWord.toString() + rest;
    return lines;
}

Result<Happening> readRecord(const Setup& setup, const State& before, const QStringList& lines) {
    Happening happening{.after = openingOf(before)};
    for (const QString& line : lines)
        if (!readLine(setup, line, happening))
            return error({}, {},
                         Message::tr("The saved event “%1” is damaged, or does not fit these teams.")
                             .with(excerpt(line)));
    return happening;
}

} // namespace playbench::battle
