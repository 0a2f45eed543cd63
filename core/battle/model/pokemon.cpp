#include "core/battle/model/pokemon.h"
#include "core/files/data_file.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <QRegularExpression>

namespace playbench::battle {
namespace {

int growth(int base, int dv, int statExp, int level) {
    const int root = std::min(255, static_cast<int>(std::ceil(std::sqrt(statExp))));
    return ((base + dv) * 2 + root / 4) * level / 100;
}

/// Roughly the damage a turn, so that two-turn and self-harming moves rank below steady ones.
int attackWorth(const Species& species, const MoveData& move) {
    static const QMap<Effect, int> percent{
        {Effect::HighCritical, 160}, {Effect::MultiHit, 250},    {Effect::Twineedle, 200},
        {Effect::Recoil, 75},        {Effect::Charge, 45},       {Effect::Hide, 70},
        {Effect::Recharge, 55},      {Effect::SelfDestruct, 20}, {Effect::DreamEater, 10},
        {Effect::Rampage, 70},       {Effect::Rage, 10},         {Effect::SideStatus, 125}};
    const int stat = species.base[static_cast<int>(isSpecial(move.type) ? Stat::Special : Stat::Attack)];
    const int power =
        move.power * percent.value(move.effect, 100) * (move.accuracy == 0 ? 100 : move.accuracy) / 100;
    return power * stat * (hasType(species.types, move.type) ? 3 : 2);
}

int supportWorth(const MoveData& move) {
    if (move.effect == Effect::Status)
        return (move.status == Status::Sleep ? 9 : move.status == Status::Paralysis ? 5 : 2) * move.accuracy;
    if (move.effect == Effect::Heal)
        return 520;
    return move.effect == Effect::Raise && move.amount == 2 ? 300 : 1;
}

/// Machines come in the order of the games: none at first, and the strong ones late.
bool isWithinReach(const LearnedMove& learned, int level) {
    constexpr int firstMachines = 20;
    const MoveData& move = allMoves()[learned.move - 1].data;
    return level >= (learned.level > 0 ? learned.level : std::clamp(move.power * 2 / 5, firstMachines, 50));
}

/// Empty unless the species has a well-known set, and can have all of it at the level.
QList<MoveSlot> usualSet(const Species& species, int level) {
    static const std::vector<DataRow> sets = readDataFile("sets");
    QList<MoveSlot> moves;
    for (const DataRow& set : sets) {
        for (const QString& name : set["species"] == species.name ? set["moves"].split('|') : QStringList()) {
            const Move& move = **findMove(name);
            const auto learned = std::ranges::find(species.learned, move.number, &LearnedMove::move);
            if (learned == species.learned.end() || !isWithinReach(*learned, level))
                return {};
            moves << slotFor(move, Rules::Gen1);
        }
    }
    return moves;
}

} // namespace

const Species* speciesOf(const Pokemon& pokemon) {
    if (pokemon.species.isEmpty())
        return nullptr;
    const Result<const Species*> species = findSpecies(pokemon.species);
    return species ? *species : nullptr;
}

int statOf(const Pokemon& pokemon, Stat stat) {
    const auto index = static_cast<size_t>(stat);
    const Species* species = speciesOf(pokemon);
    return growth(species ? species->base[index] : 0, pokemon.dvs[index], pokemon.statExp[index],
                  pokemon.level) +
           5;
}

int maxHpOf(const Pokemon& pokemon, Rules rules) {
    const Species* species = speciesOf(pokemon);
    if (rules == Rules::Practice || !species)
        return pokemon.maxHp;
    int dv = 0;
    for (const int statDv : pokemon.dvs)
        dv = dv * 2 + statDv % 2;
    return growth(species->baseHp, dv, pokemon.statExp.back(), pokemon.level) + pokemon.level + 10;
}

std::optional<int> parseHp(const QString& text, int maxHp) {
    static const QRegularExpression pattern(R"(\A\s*(?:([0-9]{1,5})|([0-9]{1,3}(?:[.,][0-9]+)?)\s*%)\s*\z)",
                                            QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch match = pattern.match(text);
    const int points = match.captured(1).toInt();
    const double percent = match.captured(2).replace(',', '.').toDouble();
    if (!match.hasMatch() || points > maxHp || percent > 100)
        return std::nullopt;
    return percent > 0 ? std::max(1, qRound(maxHp * percent / 100)) : points;
}

Types typesOf(const Pokemon& pokemon, Rules rules) {
    const Species* species = speciesOf(pokemon);
    return rules == Rules::Gen1 && species ? species->types : pokemon.types;
}

MoveSlot slotFor(const Move& move, Rules rules) {
    const int pp = rules == Rules::Gen1 ? std::min(61, move.data.pp * 8 / 5) : move.data.pp;
    return {move.name, move.data.type, move.data.power, pp};
}

QList<MoveSlot> sensibleMoves(const Species& species, int level, Rules rules) {
    if (QList<MoveSlot> usual = usualSet(species, level); rules == Rules::Gen1 && !usual.isEmpty())
        return usual;
    std::vector<const Move*> attacks;
    std::vector<const Move*> support;
    for (const LearnedMove& learned : species.learned)
        if (const Move* move = &allMoves()[learned.move - 1]; isWithinReach(learned, level))
            (move->data.power > 1 ? attacks : support).push_back(move);
    std::ranges::stable_sort(attacks, std::greater(),
                             [&](const Move* move) { return attackWorth(species, move->data); });
    std::ranges::stable_sort(support, std::greater(),
                             [](const Move* move) { return supportWorth(move->data); });

    std::vector<const Move*> ranked;
    for (const Move* move : attacks)
        if (attackWorth(species, move->data) * 5 >= attackWorth(species, attacks.front()->data) &&
            std::ranges::none_of(ranked,
                                 [&](const Move* taken) { return taken->data.type == move->data.type; }))
            ranked.push_back(move);
    if (rules == Rules::Gen1 && !support.empty())
        ranked.insert(ranked.begin() + std::min<qsizetype>(maxMoves - 1, std::ssize(ranked)),
                      support.front());
    ranked.insert(ranked.end(), attacks.begin(), attacks.end());
    ranked.insert(ranked.end(), support.begin(), support.end());

    QList<MoveSlot> moves;
    for (const Move* move : ranked)
        if (moves.size() < maxMoves && !moves.contains(slotFor(*move, rules)))
            moves << slotFor(*move, rules);
    return moves;
}

Pokemon makePokemon(const Species& species, int level, Rules rules) {
    Pokemon pokemon{.species = species.name, .level = level, .moves = sensibleMoves(species, level, rules)};
    if (rules == Rules::Practice) {
        pokemon.types = species.types;
        pokemon.maxHp = maxHpOf(pokemon, Rules::Gen1);
    }
    return pokemon;
}

Team randomTeam(Random& random, int size, int level, Rules rules) {
    // Base stats tell the young from the grown. Mew and Mewtwo are too strong for a fair battle.
    std::vector<const Species*> pool;
    for (const Species& species : allSpecies())
        if (const int total = std::accumulate(species.base.begin(), species.base.end(), species.baseHp);
            level < 30 ? total >= 230 && total <= 330 : total >= 365 && species.number < 150)
            pool.push_back(&species);
    Team team;
    while (team.size() < size) {
        const auto drawn = pool.begin() + random.below(static_cast<int>(pool.size()));
        team << makePokemon(**drawn, level, rules);
        pool.erase(drawn);
    }
    return team;
}

} // namespace playbench::battle
