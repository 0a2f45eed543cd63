#include "core/championship/import/driver_finder.h"

#include "core/common/names.h"

#include <QRegularExpression>

namespace playbench::championship {
namespace {

template <class Item>
Problem newNameNote(const QString& code, const Message& where, const Message& added, const Message& asNew,
                    const QString& name, const QList<Item>& known) {
    QStringList names;
    for (const Item& item : known)
        names << item.name;
    Problem problem = note(code, where, isCarNumber(name) ? added : withLikelySuggestion(added, name, names));
    if (names.isEmpty())
        return problem;
    Question& question = problem.question.emplace(whichName(name, names));
    question.choiceLabels = {asNew};
    for (const QString& choice : std::as_const(question.choices))
        question.choiceLabels.push_back(Message::verbatim(choice));
    question.choices.prepend({});
    return problem;
}

template <class Item>
bool giveAlias(QList<Item>& items, const QString& alias, const QString& name) {
    const auto owner = std::ranges::find(std::as_const(items), nameKey(name),
                                         [](const Item& item) { return nameKey(item.name); });
    if (owner == items.cend())
        return false;
    const qsizetype index = owner - items.cbegin();
    for (Item& item : items)
        item.aliases.removeAll(alias);
    items[index].aliases << alias;
    return true;
}

} // namespace

bool isCarNumber(const QString& text) {
    static const QRegularExpression number(R"(\A#?\d{1,4}\z)");
    return text.contains(number);
}

DriverFinder::DriverFinder(const Scenario& season) {
    for (const Driver& driver : season.drivers) {
        for (const auto& [index, key] :
             {std::pair{0, driver.name}, {2, driver.surname}, {3, driver.givenName}})
            byName_[index][nameKey(key)] << driver.id;
        for (const QString& alias : driver.aliases)
            byName_[1][nameKey(alias)] = {driver.id};
        byNumber_.insert(driver.number, driver.id);
    }
    // A number that two drivers have means a newcomer who is yet to race, or else the one who raced with
    // it last.
    const QHash<QString, int> drivers = indexById(season.drivers);
    std::vector<bool> hasRaced(season.drivers.size());
    forEachSession(season, [&](int, int, const Session& session) {
        for (const Entry& entry : session.results) {
            const int driver = drivers[entry.driver];
            hasRaced[driver] = true;
            if (season.drivers[driver].number == entry.number)
                byNumber_.insert(entry.number, entry.driver);
        }
    });
    for (int driver = 0; driver < season.drivers.size(); ++driver)
        if (!hasRaced[driver])
            byNumber_.insert(season.drivers[driver].number, season.drivers[driver].id);
}

QStringList DriverFinder::operator()(QString who, bool isWholeName) const {
    const QString key = nameKey(who);
    if (isCarNumber(who))
        return byNumber_.contains(who.remove('#')) ? QStringList{byNumber_[who]} : byName_[1].value(key);
    for (size_t index = 0; index < (isWholeName ? 2 : byName_.size()); ++index)
        if (!key.isEmpty() && byName_[index].contains(key))
            return byName_[index][key];
    // "Ruiz, Eva".
    return who.count(',') == 1 ? (*this)(who.section(',', 1) + ' ' + who.section(',', 0, 0), true)
                               : QStringList();
}

Problem newDriverNote(const Message& where, const QString& who, const QList<Driver>& known) {
    Problem problem = newNameNote(
        "new-driver", where,
        Message::tr("“%1” is not in the season yet, and was added as a new driver.").with(excerpt(who)),
        Message::tr("A new driver"), who, known);
    QStringList surnames;
    for (const Driver& driver : known)
        surnames << driver.surname;
    // A mistyped surname is far from every whole name.
    const Message plain =
        Message::tr("“%1” is not in the season yet, and was added as a new driver.").with(excerpt(who));
    if (const Message near = withLikelySuggestion(plain, who.section(' ', -1), surnames);
        problem.question && !isCarNumber(who) && problem.message.english() == plain.english() &&
        near.english() != plain.english()) {
        const QString name = known[surnames.indexOf(nearestName(who.section(' ', -1), surnames))].name;
        const qsizetype from = problem.question->choices.indexOf(name, 1);
        problem.message = withSuggestion(plain, who, {name});
        problem.question->choices.move(from, 1);
        std::vector<Message>& labels = problem.question->choiceLabels;
        std::rotate(labels.begin() + 1, labels.begin() + from, labels.begin() + from + 1);
    }
    return problem;
}

Problem newTeamNote(const Message& where, const QString& name, const QList<Team>& known) {
    return newNameNote(
        "new-team", where,
        Message::tr("“%1” is not in the season yet, and was added as a new team.").with(excerpt(name)),
        Message::tr("A new team"), name, known);
}

Problems keepAliases(Scenario& season, const Aliases& aliases) {
    Problems problems;
    for (auto alias = aliases.begin(); alias != aliases.end(); ++alias)
        if (!alias->isEmpty() && !giveAlias(season.drivers, alias.key(), *alias) &&
            !giveAlias(season.teams, alias.key(), *alias))
            problems.push_back(
                error("unknown-name", {},
                      Message::tr("“%1” cannot stand for “%2”: no driver or team has that name.")
                          .with(excerpt(alias.key()), excerpt(*alias))));
    return problems;
}

} // namespace playbench::championship
