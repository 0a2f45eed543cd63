#include "core/championship/model/scenario.h"

#include "core/common/names.h"
#include "core/common/numbers.h"

#include <QRegularExpression>

namespace playbench::championship {

const Tokens& eligibilityTokens() {
    static const Tokens tokens{{"yes", Message::tr("Scores")},
                               {"no", Message::tr("No points")},
                               {"skip", Message::tr("No points; others move up")},
                               {"driver", Message::tr("Driver only")},
                               {"team", Message::tr("Team only")}};
    return tokens;
}

const Tokens& sessionTokens() {
    static const Tokens tokens{{"race", Message::tr("Race")},
                               {"sprint", Message::tr("Sprint")},
                               {"qualifying", Message::tr("Qualifying")}};
    return tokens;
}

const Tokens& titleTokens() {
    static const Tokens tokens{{"drivers", Message::tr("Drivers")}, {"teams", Message::tr("Teams")}};
    return tokens;
}

const Tokens& rulingActionTokens() {
    static const Tokens tokens{{"adjust", Message::tr("Adjust the total")},
                               {"exclude", Message::tr("Exclude: no points, no place")},
                               {"unrank", Message::tr("Unrank: points stand, no place")},
                               {"reset", Message::tr("Reset after the round")},
                               {"void", Message::tr("Void the round")}};
    return tokens;
}

const Tokens& penaltyKindTokens() {
    static const Tokens tokens{{"time", Message::tr("Time penalty")},
                               {"places", Message::tr("Drop of places")},
                               {"dnf", Message::tr("Did not finish (DNF)")},
                               {"dsq", Message::tr("Disqualified (DSQ)")},
                               {"warning", Message::tr("Warning")}};
    return tokens;
}

const Session& Round::race() const {
    return *std::ranges::find(sessions.rbegin(), sessions.rend(), SessionType::Race, &Session::type);
}

Session& Round::race() {
    return *std::ranges::find(sessions.rbegin(), sessions.rend(), SessionType::Race, &Session::type);
}

bool Round::hasResults() const {
    return std::ranges::any_of(sessions, [](const Session& session) { return !session.results.isEmpty(); });
}

QString freshId(const QString& name, const QHash<QString, int>& taken) {
    QStringList words;
    for (const QString& word : name.left(60).split(' '))
        words << foldName(word);
    words.removeAll(QString());
    const QString base = words.isEmpty() ? "unnamed" : words.join('-');
    QString id = base;
    for (int number = 2; taken.contains(id); ++number)
        id = base + '-' + QString::number(number);
    return id;
}

void rename(Driver& driver, const QString& name) {
    static const QStringList particles{"da", "de", "del", "della", "der", "di",
                                       "du", "la", "le",  "van",   "von"};
    static const QStringList suffixes{"jr", "sr", "ii", "iii"};
    driver.name = name.simplified();
    const QStringList words = driver.name.split(' ');
    qsizetype first = words.size() - 1;
    if (first > 0 && suffixes.contains(foldName(words[first])))
        --first;
    while (first > 1 && particles.contains(foldName(words[first - 1])))
        --first;
    driver.givenName = words.first(first).join(' ');
    driver.surname = words.sliced(first).join(' ');
}

const QStringList& knownStatuses() {
    static const QStringList statuses{"DNF", "DSQ", "NC", "DNS", "DNQ", "DNPQ", "DNP", "DNA", "EX", "WD"};
    return statuses;
}

bool parsePosition(const QString& text, Entry& entry) {
    static const QRegularExpression ordinal(R"(\A[P=]?(\d{1,9})\s*(?:st|nd|rd|th|\.?[ºª°]|[.=†*])?\z)",
                                            QRegularExpression::CaseInsensitiveOption);
    static const QHash<QString, QString> synonyms{{"RET", "DNF"},
                                                  {"RETIRED", "DNF"},
                                                  {"R", "DNF"},
                                                  {"AB", "DNF"},
                                                  {"ABANDONO", "DNF"},
                                                  {"RETIRADO", "DNF"},
                                                  {"DQ", "DSQ"},
                                                  {"D", "DSQ"},
                                                  {"DES", "DSQ"},
                                                  {"DISQUALIFIED", "DSQ"},
                                                  {"DESCALIFICADO", "DSQ"},
                                                  {"E", "EX"},
                                                  {"F", "DNQ"},
                                                  {"N", "NC"},
                                                  {"W", "WD"},
                                                  {"WTH", "WD"}};
    // With a sign it is a gap or a penalty.
    if (text.trimmed().startsWith('+'))
        return false;
    std::optional<qint64> position = parseInteger(text);
    if (const auto match = position ? QRegularExpressionMatch() : ordinal.match(text); match.hasMatch())
        position = match.captured(1).toInt();
    if (position) {
        if (*position < 1 || *position > maxDrivers)
            return false;
        entry.position = static_cast<int>(*position);
        entry.status.clear();
        return true;
    }
    const QString word = foldName(text).toUpper();
    const qsizetype status = knownStatuses().indexOf(synonyms.value(word, word));
    if (status < 0)
        return false;
    entry.position = 0;
    entry.status = knownStatuses()[status];
    return true;
}

Message notAPosition(const QString& text) {
    const Message complaint = Message::tr("“%1” is neither a position from 1 to %2 nor a status: %3.")
                                  .with(excerpt(text), maxDrivers, knownStatuses());
    return withLikelySuggestion(complaint, text, knownStatuses());
}

Cell positionCell(const Entry& entry) {
    return entry.position > 0 ? Cell(entry.position) : Cell(entry.status);
}

int roundsRun(const Scenario& season) {
    const auto last =
        std::find_if(season.rounds.rbegin(), season.rounds.rend(), std::mem_fn(&Round::hasResults));
    return static_cast<int>(season.rounds.rend() - last);
}

} // namespace playbench::championship
