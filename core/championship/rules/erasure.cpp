#include "core/championship/rules/erasure.h"

#include "core/championship/model/classes.h"
#include "core/championship/model/edits.h"
#include "core/championship/rules/standings.h"

namespace playbench::championship {
namespace {

template <class Item>
void addChanges(std::vector<PointsChange>& changes, const Scenario& before, const Scenario& after,
                Title title, QList<Item> Scenario::* list, const QString& suffix) {
    QHash<QString, Fraction> pointsAfter;
    for (const Standing& standing : standings(after, title))
        pointsAfter.insert((after.*list)[standing.index].id, standing.points);
    for (const Standing& standing : standings(before, title)) {
        const Item& item = (before.*list)[standing.index];
        const bool isErased = title == Title::Drivers && !pointsAfter.contains(item.id);
        if (!isErased && pointsAfter.value(item.id) != standing.points)
            changes.push_back({item.name + suffix, standing.points, pointsAfter.value(item.id)});
    }
}

} // namespace

std::vector<PointsChange> changesOnErasing(const Scenario& season, const QString& driver) {
    Scenario erased = season;
    removeDriver(erased, driver);
    std::vector<PointsChange> changes;
    const auto compareBoth = [&changes](const Scenario& before, const Scenario& after,
                                        const QString& suffix) {
        addChanges(changes, before, after, Title::Drivers, &Scenario::drivers, suffix);
        addChanges(changes, before, after, Title::Teams, &Scenario::teams, suffix);
    };
    if (hasOverall(season))
        compareBoth(season, erased, {});
    for (const QString& carClass : hasClasses(season) ? classesOf(season) : QStringList())
        compareBoth(inClass(season, carClass), inClass(erased, carClass), " (" + carClass + ')');
    return changes;
}

} // namespace playbench::championship
