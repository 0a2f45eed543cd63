#include "core/battle/model/move_names.h"

#include "core/common/names.h"

#include <QHash>

namespace playbench::battle {
namespace {

/// They are spelt out here, and not read from the dex, so that lupdate collects them.
const QHash<QString, Token>& moveTokens() {
    static const QHash<QString, Token> tokens = [] {
        const Message labels[] = {Message::tr("Pound", "move"),         Message::tr("Karate Chop", "move"),
                                  Message::tr("Double Slap", "move"),   Message::tr("Comet Punch", "move"),
                                  Message::tr("Mega Punch", "move"),    Message::tr("Pay Day", "move"),
                                  Message::tr("Fire Punch", "move"),    Message::tr("Ice Punch", "move"),
                                  Message::tr("Thunder Punch", "move"), Message::tr("Scratch", "move"),
                                  Message::tr("Vise Grip", "move"),     Message::tr("Guillotine", "move"),
                                  Message::tr("Razor Wind", "move"),    Message::tr("Swords Dance", "move"),
                                  Message::tr("Cut", "move"),           Message::tr("Gust", "move"),
                                  Message::tr("Wing Attack", "move"),   Message::tr("Whirlwind", "move"),
                                  Message::tr("Fly", "move"),           Message::tr("Bind", "move"),
                                  Message::tr("Slam", "move"),          Message::tr("Vine Whip", "move"),
                                  Message::tr("Stomp", "move"),         Message::tr("Double Kick", "move"),
                                  Message::tr("Mega Kick", "move"),     Message::tr("Jump Kick", "move"),
                                  Message::tr("Rolling Kick", "move"),  Message::tr("Sand Attack", "move"),
                                  Message::tr("Headbutt", "move"),      Message::tr("Horn Attack", "move"),
                                  Message::tr("Fury Attack", "move"),   Message::tr("Horn Drill", "move"),
                                  Message::tr("Tackle", "move"),        Message::tr("Body Slam", "move"),
                                  Message::tr("Wrap", "move"),          Message::tr("Take Down", "move"),
                                  Message::tr("Thrash", "move"),        Message::tr("Double-Edge", "move"),
                                  Message::tr("Tail Whip", "move"),     Message::tr("Poison Sting", "move"),
                                  Message::tr("Twineedle", "move"),     Message::tr("Pin Missile", "move"),
                                  Message::tr("Leer", "move"),          Message::tr("Bite", "move"),
                                  Message::tr("Growl", "move"),         Message::tr("Roar", "move"),
                                  Message::tr("Sing", "move"),          Message::tr("Supersonic", "move"),
                                  Message::tr("Sonic Boom", "move"),    Message::tr("Disable", "move"),
                                  Message::tr("Acid", "move"),          Message::tr("Ember", "move"),
                                  Message::tr("Flamethrower", "move"),  Message::tr("Mist", "move"),
                                  Message::tr("Water Gun", "move"),     Message::tr("Hydro Pump", "move"),
                                  Message::tr("Surf", "move"),          Message::tr("Ice Beam", "move"),
                                  Message::tr("Blizzard", "move"),      Message::tr("Psybeam", "move"),
                                  Message::tr("Bubble Beam", "move"),   Message::tr("Aurora Beam", "move"),
                                  Message::tr("Hyper Beam", "move"),    Message::tr("Peck", "move"),
                                  Message::tr("Drill Peck", "move"),    Message::tr("Submission", "move"),
                                  Message::tr("Low Kick", "move"),      Message::tr("Counter", "move"),
                                  Message::tr("Seismic Toss", "move"),  Message::tr("Strength", "move"),
                                  Message::tr("Absorb", "move"),        Message::tr("Mega Drain", "move"),
                                  Message::tr("Leech Seed", "move"),    Message::tr("Growth", "move"),
                                  Message::tr("Razor Leaf", "move"),    Message::tr("Solar Beam", "move"),
                                  Message::tr("Poison Powder", "move"), Message::tr("Stun Spore", "move"),
                                  Message::tr("Sleep Powder", "move"),  Message::tr("Petal Dance", "move"),
                                  Message::tr("String Shot", "move"),   Message::tr("Dragon Rage", "move"),
                                  Message::tr("Fire Spin", "move"),     Message::tr("Thunder Shock", "move"),
                                  Message::tr("Thunderbolt", "move"),   Message::tr("Thunder Wave", "move"),
                                  Message::tr("Thunder", "move"),       Message::tr("Rock Throw", "move"),
                                  Message::tr("Earthquake", "move"),    Message::tr("Fissure", "move"),
                                  Message::tr("Dig", "move"),           Message::tr("Toxic", "move"),
                                  Message::tr("Confusion", "move"),     Message::tr("Psychic", "move"),
                                  Message::tr("Hypnosis", "move"),      Message::tr("Meditate", "move"),
                                  Message::tr("Agility", "move"),       Message::tr("Quick Attack", "move"),
                                  Message::tr("Rage", "move"),          Message::tr("Teleport", "move"),
                                  Message::tr("Night Shade", "move"),   Message::tr("Mimic", "move"),
                                  Message::tr("Screech", "move"),       Message::tr("Double Team", "move"),
                                  Message::tr("Recover", "move"),       Message::tr("Harden", "move"),
                                  Message::tr("Minimize", "move"),      Message::tr("Smokescreen", "move"),
                                  Message::tr("Confuse Ray", "move"),   Message::tr("Withdraw", "move"),
                                  Message::tr("Defense Curl", "move"),  Message::tr("Barrier", "move"),
                                  Message::tr("Light Screen", "move"),  Message::tr("Haze", "move"),
                                  Message::tr("Reflect", "move"),       Message::tr("Focus Energy", "move"),
                                  Message::tr("Bide", "move"),          Message::tr("Metronome", "move"),
                                  Message::tr("Mirror Move", "move"),   Message::tr("Self-Destruct", "move"),
                                  Message::tr("Egg Bomb", "move"),      Message::tr("Lick", "move"),
                                  Message::tr("Smog", "move"),          Message::tr("Sludge", "move"),
                                  Message::tr("Bone Club", "move"),     Message::tr("Fire Blast", "move"),
                                  Message::tr("Waterfall", "move"),     Message::tr("Clamp", "move"),
                                  Message::tr("Swift", "move"),         Message::tr("Skull Bash", "move"),
                                  Message::tr("Spike Cannon", "move"),  Message::tr("Constrict", "move"),
                                  Message::tr("Amnesia", "move"),       Message::tr("Kinesis", "move"),
                                  Message::tr("Soft-Boiled", "move"),   Message::tr("High Jump Kick", "move"),
                                  Message::tr("Glare", "move"),         Message::tr("Dream Eater", "move"),
                                  Message::tr("Poison Gas", "move"),    Message::tr("Barrage", "move"),
                                  Message::tr("Leech Life", "move"),    Message::tr("Lovely Kiss", "move"),
                                  Message::tr("Sky Attack", "move"),    Message::tr("Transform", "move"),
                                  Message::tr("Bubble", "move"),        Message::tr("Dizzy Punch", "move"),
                                  Message::tr("Spore", "move"),         Message::tr("Flash", "move"),
                                  Message::tr("Psywave", "move"),       Message::tr("Splash", "move"),
                                  Message::tr("Acid Armor", "move"),    Message::tr("Crabhammer", "move"),
                                  Message::tr("Explosion", "move"),     Message::tr("Fury Swipes", "move"),
                                  Message::tr("Bonemerang", "move"),    Message::tr("Rest", "move"),
                                  Message::tr("Rock Slide", "move"),    Message::tr("Hyper Fang", "move"),
                                  Message::tr("Sharpen", "move"),       Message::tr("Conversion", "move"),
                                  Message::tr("Tri Attack", "move"),    Message::tr("Super Fang", "move"),
                                  Message::tr("Slash", "move"),         Message::tr("Substitute", "move"),
                                  Message::tr("Struggle", "move")};
        QHash<QString, Token> byName;
        for (const Message& label : labels)
            byName.insert(label.english(), {label.source(), label});
        return byName;
    }();
    return tokens;
}

} // namespace

Cell moveLabel(const QString& name) {
    const auto token = moveTokens().find(name);
    return token == moveTokens().end() ? Cell(name) : Cell(*token);
}

QString englishMoveName(const QString& shown) {
    for (const Token& token : moveTokens())
        if (foldName(token.label.translated()) == foldName(shown))
            return token.id;
    return shown;
}

} // namespace playbench::battle
