#include "core/championship/import/source.h"

#include "core/common/names.h"
#include "core/files/data_file.h"
#include "core/files/preview.h"

namespace playbench::championship {
namespace {

/// Sources add engines and sponsors to a name, so "Racing Point" also finds "Racing Point BWT Mercedes".
template <class Item>
QString idInHistory(const QList<Item>& items, const QString& name) {
    const QString wanted = foldName(name);
    QStringList longer;
    for (const Item& item : items) {
        if (foldName(item.name) == wanted)
            return item.id;
        if (foldName(item.name).startsWith(wanted))
            longer << item.id;
    }
    return longer.size() == 1 ? longer.first() : QString();
}

std::vector<DataRow> rowsOfYear(const QString& file, int year) {
    std::vector<DataRow> rows = readDataFile(file);
    std::erase_if(rows, [year](const DataRow& row) { return row["season"].toInt() != year; });
    return rows;
}

} // namespace

std::optional<Problem> doubtAboutHistory(const Scenario& season, const Message& where) {
    for (const DataRow& row : rowsOfYear("f1-scales", season.year)) {
        const int round = row["round"].toInt() - 1;
        if (round >= season.rounds.size() ||
            !std::ranges::all_of(season.rounds.first(round + 1), &Round::hasResults))
            continue;
        const QList<Entry>& results = season.rounds[round].race().results;
        const auto first = std::ranges::find(results, 1, &Entry::position);
        const QString winner = first == results.end() ? QString() : nameOfId(season.drivers, first->driver);
        // Ergast's results alone have no names to go by.
        if (winner.isEmpty() || winner.startsWith("driverId") ||
            foldName(winner).contains(foldName(row["winner"])))
            continue;
        return asking(
            "league-or-f1", where,
            Message::tr(
                "Is this Formula 1? Round %1 of %2 paid other points there, but %3 won it, and not %4.")
                .with(round + 1, QString::number(season.year), row["winner"], excerpt(winner)),
            settingQuestion("historic", Message::tr("This is"),
                            {{"false", Message::tr("A league")}, {"true", Message::tr("Formula 1")}}));
    }
    return std::nullopt;
}

void applyHistory(Scenario& season, const QSet<int>& statedScales, Problems& problems) {
    for (const DataRow& row : rowsOfYear("f1-scales", season.year))
        if (const int round = row["round"].toInt() - 1;
            round < season.rounds.size() && !statedScales.contains(round))
            season.rounds[round].race().scale = *parseAmount(row["scale"], 0, maxScale);

    // Results that paid the driver and not the team.
    for (const DataRow& row : rowsOfYear("f1-drivers-only", season.year))
        if (const int round = row["round"].toInt() - 1; round < season.rounds.size())
            for (Entry& entry : season.rounds[round].race().results)
                if (entry.driver == idInHistory(season.drivers, row["name"]))
                    entry.eligible = Eligibility::Driver;

    for (const DataRow& row : rowsOfYear("f1-rulings", season.year)) {
        const int round = row["round"].toInt() - 1;
        Ruling ruling{.title = static_cast<Title>(findToken(titleTokens(), row["championship"]).value()),
                      .action =
                          static_cast<RulingAction>(findToken(rulingActionTokens(), row["action"]).value()),
                      .round = season.rounds.value(round).id,
                      .value = row["value"].toInt(),
                      .reason = row["reason"]};
        if (!row["name"].isEmpty())
            ruling.subject = ruling.title == Title::Drivers ? idInHistory(season.drivers, row["name"])
                                                            : idInHistory(season.teams, row["name"]);
        if (ruling.subject.isEmpty() != row["name"].isEmpty())
            problems.push_back(
                note("ruling-skipped", Message::tr("Rulings"),
                     Message::tr("The %1 ruling on %2 is left out, as these results have no such name.")
                         .with(season.year, row["name"])));
        else if (round < season.rounds.size())
            season.rulings << ruling;
    }
}

} // namespace playbench::championship
