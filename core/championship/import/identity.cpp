#include "core/championship/import/identity.h"

#include "core/championship/import/driver_finder.h"
#include "core/common/cell.h"
#include "core/common/names.h"
#include "core/files/format.h"

#include <QRegularExpression>

namespace playbench::championship {
namespace {

QString simOf(const QString& id) {
    return id.section(':', 0, 0);
}

/// The names and the ids that are spoken for.
class Register {
public:
    explicit Register(const Scenario& season) {
        for (const Driver& driver : season.drivers) {
            idsByName_[nameKey(driver.name)];
            for (const QString& id : driver.simIds)
                enter(driver.name, id);
        }
    }

    [[nodiscard]] QString nameOf(const QString& id) const { return namesById_.value(id); }
    [[nodiscard]] bool has(const QString& name) const { return idsByName_.contains(nameKey(name)); }
    /// Whether the name is that of somebody else in the same sim.
    [[nodiscard]] bool isAnothers(const QString& name, const QString& id) const {
        return std::ranges::count(idsByName_.value(nameKey(name)), simOf(id), simOf) > 0;
    }

    void enter(const QString& name, const QString& id) {
        QStringList& ids = idsByName_[nameKey(name)];
        if (!id.isEmpty() && !namesById_.contains(id)) {
            ids << id;
            namesById_.insert(id, name);
        }
    }

    /// "Sam (2)".
    QString numbered(const QString& name, int from) {
        int& number = numbers_[name];
        number = std::max(number, from);
        while (has(QString("%1 (%2)").arg(name, QString::number(number))))
            ++number;
        return QString("%1 (%2)").arg(name, QString::number(number));
    }

private:
    QHash<QString, QString> namesById_;
    QHash<QString, QStringList> idsByName_;
    QHash<QString, int> numbers_;
};

void giveName(SourceResult& result, const QString& name) {
    if (std::exchange(result.entry.driver, name) != name)
        result.surname.clear();
}

void nameByIds(Source& source, Register& known, const Aliases& answers) {
    QHash<QString, QSet<QString>> newIds;
    for (const SourceResult& result : source.results)
        if (!result.simId.isEmpty() && known.nameOf(result.simId).isEmpty())
            newIds[nameKey(result.entry.driver)] << result.simId;
    const Register before = known;
    for (SourceResult& result : source.results) {
        if (result.simId.isEmpty())
            continue;
        QString name = known.nameOf(result.simId);
        if (name.isEmpty()) {
            name = result.entry.driver;
            // If the season has one Sam and two come, neither gets the name, so that the user is asked.
            const bool isDisputed = before.has(name) && newIds[nameKey(name)].size() > 1;
            if (known.isAnothers(name, result.simId) || isDisputed)
                name = known.numbered(name, 2);
            name = answers.value(name).isEmpty() ? name : answers.value(name);
            known.enter(name, result.simId);
        }
        giveName(result, name);
    }
}

} // namespace

Aliases identifyDrivers(Source& source, const Scenario& season, Aliases answers) {
    Register known(season);
    nameByIds(source, known, answers);

    Scenario soFar{.drivers = season.drivers};
    std::optional<NewNames> questions;
    QStringList labels;
    int input = -1;
    for (SourceResult& result : source.results) {
        if (!result.isAnonymous || hasEnoughErrors(source.problems))
            continue;
        if (std::exchange(input, result.input) != result.input)
            questions = soFar.drivers.isEmpty() ? std::nullopt : std::optional(NewNames(soFar, {}, {}));
        const QString label =
            QString("%1, %2:%3").arg(result.entry.driver, stemOf(result.file), QString::number(result.line));
        labels << label;
        if (questions && !answers.contains(label)) {
            source.problems.push_back(
                questions->aboutAnonymous(atLine(result.file, result.line), label, result.entry.driver));
        } else if (answers.value(label).isEmpty()) {
            giveName(result, known.numbered(result.entry.driver, 1));
            known.enter(result.entry.driver, {});
            soFar.drivers << Driver{.name = result.entry.driver};
            answers.insert(result.entry.driver, {});
        } else {
            giveName(result, answers.value(label));
        }
    }
    // Next week the same place may be somebody else's.
    for (const QString& label : std::as_const(labels))
        answers.remove(label);
    return answers;
}

Problems askAboutSlips(const Scenario& season, const Message& where, const ImportOptions& options) {
    const QHash<QString, int> indexes = indexById(season.drivers);
    std::vector<QSet<int>> rounds(season.drivers.size());
    forEachSession(season, [&](int round, int, const Session& session) {
        for (const Entry& entry : session.results)
            rounds[indexes[entry.driver]] << round;
    });
    // Numbers tell people apart on purpose, as in "Guest 1" and "Guest 2".
    static const QRegularExpression digit("\\d");
    QStringList letters;
    for (const Driver& driver : season.drivers)
        letters << foldName(driver.name).remove(digit);
    Problems problems;
    for (int later = 1;
         later < letters.size() && !hasEnoughErrors(problems) && !isCancelled(options.cancelled); ++later) {
        for (int earlier = 0; earlier < later && letters[later].size() >= 6; ++earlier) {
            if (letters[earlier] == letters[later] || !isWithinSlips(letters[earlier], letters[later], 1) ||
                rounds[earlier].intersects(rounds[later]))
                continue;
            const bool isLaterTheSlip = rounds[later].size() <= rounds[earlier].size();
            const Driver& slip = season.drivers[isLaterTheSlip ? later : earlier];
            const Driver& meant = season.drivers[isLaterTheSlip ? earlier : later];
            const bool isSettled = options.aliases.contains(slip.name) || !slip.simIds.isEmpty() ||
                                   rounds[later].isEmpty() || rounds[earlier].isEmpty();
            if (!isSettled)
                problems.push_back(
                    asking("close-name", where,
                           Message::tr("“%1” and “%2” never race together. Are they one driver?")
                               .with(slip.name, meant.name),
                           {Question::Topic::Name,
                            slip.name,
                            {meant.name, {}},
                            Message::tr("“%1” is").with(slip.name),
                            {Message::verbatim(meant.name), Message::tr("Another driver")}}));
            break;
        }
    }
    return problems;
}

} // namespace playbench::championship
