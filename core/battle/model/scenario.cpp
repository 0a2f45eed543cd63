#include "core/battle/model/scenario.h"

namespace playbench::battle {

const Tokens& rulesTokens() {
    static const Tokens tokens{{"practice", Message::tr("Practice")}, {"gen1", Message::tr("Red and Blue")}};
    return tokens;
}

const Tokens& sideTokens() {
    static const Tokens tokens{{"player", Message::tr("You")}, {"rival", Message::tr("Rival")}};
    return tokens;
}

const Tokens& policyTokens() {
    static const Tokens tokens{{"never", Message::tr("Never attacks")},
                               {"random", Message::tr("Random")},
                               {"smart", Message::tr("Smart")},
                               {"expert", Message::tr("Expert")}};
    return tokens;
}

const Tokens& clauseTokens() {
    static const Tokens tokens{{"sleep", Message::tr("Sleep clause")},
                               {"freeze", Message::tr("Freeze clause")}};
    return tokens;
}

const Tokens& conditionTokens() {
    static const Tokens tokens{
        {"reflect", Message::tr("Reflect")},       {"lightScreen", Message::tr("Light Screen")},
        {"substitute", Message::tr("Substitute")}, {"seeded", Message::tr("Seeded")},
        {"confused", Message::tr("Confused")},     {"recharging", Message::tr("Recharging")}};
    return tokens;
}

} // namespace playbench::battle
