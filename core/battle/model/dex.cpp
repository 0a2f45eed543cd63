#include "core/battle/model/dex.h"

#include "core/common/names.h"
#include "core/files/data_file.h"

namespace playbench::battle {
namespace {

quint8 byteOf(const QString& text) {
    return static_cast<quint8>(text.toInt());
}

quint8 sideChance(int percent, Effect effect) {
    static const QHash<int, quint8> outOf256{{10, 26}, {20, 52}, {30, 77}, {33, 85}, {40, 103}};
    if (effect == Effect::SideConfusion)
        return 25;
    return outOf256.value(effect == Effect::Twineedle ? 20 : percent);
}

Move moveFrom(const DataRow& row) {
    const auto effect = static_cast<Effect>(tokenIds(effectTokens()).indexOf(row["effect"]));
    return {row["number"].toInt(),
            row["name"],
            {.power = row["power"].toInt(),
             .type = parseType(row["type"]).value(),
             .effect = effect,
             .accuracy = byteOf(row["accuracy"]),
             .pp = byteOf(row["pp"]),
             .priority = static_cast<qint8>(row["priority"].toInt()),
             .stat = static_cast<Stat>(findToken(statTokens(), row["subject"]).value_or(0)),
             .status = static_cast<Status>(findToken(statusTokens(), row["subject"]).value_or(0)),
             .amount = byteOf(row["amount"]),
             .chance = sideChance(row["chance"].toInt(), effect)}};
}

Species speciesFrom(const DataRow& row) {
    Species species{
        row["number"].toInt(),
        row["name"],
        {parseType(row["types"].section(' ', 0, 0)).value(),
         parseType(row["types"].section(' ', 1)).value_or(Type::None)},
        row["hp"].toInt(),
        {row["attack"].toInt(), row["defense"].toInt(), row["speed"].toInt(), row["special"].toInt()}};
    for (const QString& item : row["moves"].split(' '))
        species.learned.push_back({item.section('@', 0, 0).toInt(), item.section('@', 1).toInt()});
    return species;
}

template <class Entry>
std::vector<Entry> load(const QString& file, Entry (*convert)(const DataRow&)) {
    std::vector<Entry> entries;
    std::ranges::transform(readDataFile(file), std::back_inserter(entries), convert);
    return entries;
}

QString lookupKey(QString name) {
    static const QHash<QString, QString> oldSpellings{
        {"bulbasur", "bulbasaur"}, {"hijumpkick", "highjumpkick"}, {"vicegrip", "visegrip"}};
    const QString key = foldName(name.replace(u'♂', 'm').replace(u'♀', 'f'));
    return oldSpellings.value(key, key);
}

template <class Entry>
Result<const Entry*> findByName(const std::vector<Entry>& entries, const QString& name, const QString& code,
                                const Message& complaint) {
    static const QHash<QString, const Entry*> byKey = [&entries] {
        QHash<QString, const Entry*> index;
        for (const Entry& entry : entries)
            index.insert(lookupKey(entry.name), &entry);
        return index;
    }();
    if (const Entry* entry = byKey.value(lookupKey(name)))
        return entry;
    QStringList names;
    for (const Entry& entry : entries)
        names << entry.name;
    return error(code, {}, withLikelySuggestion(complaint.with(excerpt(name)), name, names));
}

} // namespace

const Tokens& statTokens() {
    static const Tokens tokens{{"attack", Message::tr("Attack")},     {"defense", Message::tr("Defense")},
                               {"speed", Message::tr("Speed")},       {"special", Message::tr("Special")},
                               {"accuracy", Message::tr("Accuracy")}, {"evasion", Message::tr("Evasion")}};
    return tokens;
}

const Tokens& statusTokens() {
    static const Tokens tokens{{"none", Message::tr("Healthy")},    {"burn", Message::tr("Burned")},
                               {"freeze", Message::tr("Frozen")},   {"paralysis", Message::tr("Paralysed")},
                               {"poison", Message::tr("Poisoned")}, {"toxic", Message::tr("Badly poisoned")},
                               {"sleep", Message::tr("Asleep")}};
    return tokens;
}

const Tokens& effectTokens() {
    static const Tokens tokens{{"plain", Message::tr("Just damage")},
                               {"high-critical", Message::tr("Often a critical hit")},
                               {"swift", Message::tr("Never misses")},
                               {"multi-hit", Message::tr("Hits several times")},
                               {"twineedle", Message::tr("Hits twice, and may poison")},
                               {"drain", Message::tr("Restores half the damage")},
                               {"dream-eater", Message::tr("Drains a sleeping foe")},
                               {"recoil", Message::tr("The user takes a quarter of the damage")},
                               {"struggle", Message::tr("The user takes half")},
                               {"crash", Message::tr("A miss costs 1 HP")},
                               {"recharge", Message::tr("Then a turn to recharge")},
                               {"selfdestruct", Message::tr("The user faints")},
                               {"charge", Message::tr("Charges for a turn first")},
                               {"hide", Message::tr("Out of reach for a turn first")},
                               {"trap", Message::tr("Holds the foe for 2 to 5 turns")},
                               {"rampage", Message::tr("3 or 4 turns, then confusion")},
                               {"rage", Message::tr("Never stops; hits raise Attack")},
                               {"side-status", Message::tr("May inflict a status")},
                               {"side-confusion", Message::tr("May confuse")},
                               {"side-flinch", Message::tr("May cause a flinch")},
                               {"side-lower", Message::tr("May lower a stat")},
                               {"fixed-damage", Message::tr("Fixed damage")},
                               {"level-damage", Message::tr("Damage equals the user's level")},
                               {"psywave", Message::tr("Up to 1.5 × the user's level")},
                               {"super-fang", Message::tr("Halves the foe's HP")},
                               {"ohko", Message::tr("Knocks out a foe that is no faster")},
                               {"counter", Message::tr("Returns a Normal or Fighting hit doubled")},
                               {"bide", Message::tr("Waits, then returns the damage doubled")},
                               {"raise", Message::tr("Raises a stat")},
                               {"lower", Message::tr("Lowers a stat of the foe")},
                               {"status", Message::tr("Inflicts a status")},
                               {"confuse", Message::tr("Confuses")},
                               {"heal", Message::tr("Restores half the maximum HP")},
                               {"rest", Message::tr("Full HP, and two turns asleep")},
                               {"reflect", Message::tr("Doubles Defense")},
                               {"light-screen", Message::tr("Doubles Special against hits")},
                               {"mist", Message::tr("Guards against lowered stats")},
                               {"focus-energy", Message::tr("Makes critical hits rarer, by a bug")},
                               {"leech-seed", Message::tr("Drains the foe every turn")},
                               {"conversion", Message::tr("Copies the foe's types")},
                               {"haze", Message::tr("Resets both sides' changes")},
                               {"disable", Message::tr("Blocks one of the foe's moves")},
                               {"substitute", Message::tr("A decoy for a quarter of the HP")},
                               {"transform", Message::tr("Becomes a copy of the foe")},
                               {"mimic", Message::tr("Copies one of the foe's moves")},
                               {"mirror-move", Message::tr("Repeats the foe's last move")},
                               {"metronome", Message::tr("Any move, at random")},
                               {"nothing", Message::tr("No effect in a link battle")}};
    return tokens;
}

const std::vector<Species>& allSpecies() {
    static const std::vector<Species> species = load("species", speciesFrom);
    return species;
}

const std::vector<Move>& allMoves() {
    static const std::vector<Move> moves = load("moves", moveFrom);
    return moves;
}

Result<const Species*> findSpecies(const QString& name) {
    return findByName(allSpecies(), name, "unknown-species",
                      Message::tr("There is no species “%1” in the first games."));
}

Result<const Move*> findMove(const QString& name) {
    return findByName(allMoves(), name, "unknown-move",
                      Message::tr("There is no move “%1” in the first games."));
}

} // namespace playbench::battle
