#include "core/championship/import/driver_finder.h"

#include "core/common/names.h"

#include <QRegularExpression>

namespace playbench::championship {
namespace {

/// Both are folded.
bool isSlipFor(const QString& typed, const QString& known) {
    const qsizetype shorter = std::min(typed.size(), known.size());
    constexpr int longName = 9;
    return shorter >= 3 && (isWithinSlips(typed, known, shorter < longName ? 1 : 2) ||
                            (shorter >= longName && (typed.startsWith(known) || known.startsWith(typed))));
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
        byNumber_[driver.number] << driver.id;
    }
    // One who has left hands their number on.
    for (const Driver& driver : season.drivers)
        if (driver.hasLeft && byNumber_[driver.number].size() > 1)
            byNumber_[driver.number].removeOne(driver.id);
}

QStringList DriverFinder::operator()(QString who, bool isWholeName) const {
    const QString key = nameKey(who);
    if (isCarNumber(who)) {
        // An alias says which of a number's drivers is meant, or stands for a number that nobody has.
        const QStringList holders = byNumber_.value(who.remove('#'));
        const QStringList aliased = byName_[1].value(key);
        return holders.isEmpty() || holders.contains(aliased.value(0)) ? aliased : holders;
    }
    for (size_t index = 0; index < (isWholeName ? 2 : byName_.size()); ++index)
        if (!key.isEmpty() && byName_[index].contains(key))
            return byName_[index][key];
    // "Ruiz, Eva".
    return who.count(',') == 1 ? (*this)(who.section(',', 1) + ' ' + who.section(',', 0, 0), true)
                               : QStringList();
}

bool isCloseTo(const QString& name, const Driver& driver) {
    const QString typed = foldName(name);
    if (isCarNumber(name) || typed.isEmpty())
        return false;
    const QString surname = foldName(driver.surname);
    if (isSlipFor(typed, foldName(driver.name)))
        return true;
    if (!name.contains(' ') && (isSlipFor(typed, surname) || isSlipFor(typed, foldName(driver.givenName))))
        return true;
    // "Dani" for xX_Dani_Xx, and "Pablo R." for Pablo Ruiz.
    const QString given = foldName(driver.givenName);
    if ((!name.contains(' ') && typed.size() >= 4 && foldName(driver.name).contains(typed)) ||
        (!given.isEmpty() && typed.size() > given.size() && foldName(driver.name).startsWith(typed)))
        return true;
    // The same surname, with the given name shortened, lengthened or last.
    if (surname.size() < 3 || given.isEmpty() || !(typed.endsWith(surname) || typed.startsWith(surname)))
        return false;
    const QString rest = typed.endsWith(surname) ? typed.chopped(surname.size()) : typed.mid(surname.size());
    return !rest.isEmpty() && (given.startsWith(rest) || rest.startsWith(given));
}

Problem NewNames::aboutDriver(const Message& where, const QString& name) {
    QStringList close;
    for (const Driver& driver : std::as_const(drivers_))
        if (!present_.contains(driver.name) && isCloseTo(name, driver))
            close << driver.name;
    return about(
        note(
            "new-driver", where,
            Message::tr("“%1” is not in the season yet, and was added as a new driver.").with(excerpt(name))),
        name, nearestName(name, close), namesOf(drivers_), Message::tr("A new driver"));
}

Problem NewNames::aboutTeam(const Message& where, const QString& name) {
    QStringList close = namesOf(teams_);
    close.removeIf([&, typed = foldName(name)](const QString& team) {
        return present_.contains(team) || !isSlipFor(typed, foldName(team));
    });
    return about(
        note("new-team", where,
             Message::tr("“%1” is not in the season yet, and was added as a new team.").with(excerpt(name))),
        name, nearestName(name, close), namesOf(teams_), Message::tr("A new team"));
}

Problem NewNames::aboutAnonymous(const Message& where, const QString& label, const QString& shared) {
    const auto likeliest = std::ranges::find_if(drivers_, [&](const Driver& driver) {
        return driver.name.startsWith(shared) && !present_.contains(driver.name);
    });
    Problem problem =
        about(note("new-driver", where, {}), label, likeliest == drivers_.end() ? QString() : likeliest->name,
              namesOf(drivers_), Message::tr("A new driver"));
    return asking(
        "which-driver", where,
        Message::tr("Several go by one name, and the file does not say who “%1” is.").with(excerpt(label)),
        problem.question.value_or(Question{Question::Topic::Name,
                                           label,
                                           {QString()},
                                           Message::verbatim(label),
                                           {Message::tr("A new driver")}}));
}

Problem NewNames::about(Problem added, const QString& name, const QString& close, const QStringList& known,
                        const Message& asNew) {
    const bool asks = !close.isEmpty() && !answers_.contains(name);
    if (known.isEmpty() || (!asks && ++count_ > mostQuestions))
        return added;
    Question question = whichName(name, known);
    question.choices.prepend({});
    if (asks)
        question.choices.move(question.choices.indexOf(close), 0);
    for (const QString& choice : std::as_const(question.choices))
        question.choiceLabels.push_back(choice.isEmpty() ? asNew : Message::verbatim(choice));
    if (!asks) {
        added.question = question;
        return added;
    }
    present_ << close;
    return asking("close-name", added.where,
                  Message::tr("“%1” is not in the season. Is it “%2”?").with(excerpt(name), close), question);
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
