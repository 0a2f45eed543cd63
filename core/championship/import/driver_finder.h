#pragma once

#include "core/championship/model/scenario.h"
#include "core/files/aliases.h"

namespace playbench::championship {

/// "44" or "#44".
bool isCarNumber(const QString& text);

/// The drivers that a number, a name, an alias, a surname or a given name could mean.
class DriverFinder {
public:
    explicit DriverFinder(const Scenario& season);

    /// Their ids. With `isWholeName`, a surname or a given name will not do.
    [[nodiscard]] QStringList operator()(QString who, bool isWholeName = false) const;

private:
    std::array<QHash<QString, QStringList>, 4> byName_;
    QHash<QString, QString> byNumber_;
};

/// More new names than this are another league's, and not worth a question each. Finding the nearest name
/// means comparing with all that are known.
inline constexpr int mostQuestions = 30;

/// The note that a name is new, with the question whether it is somebody whom the season has.
Problem newDriverNote(const Message& where, const QString& who, const QList<Driver>& known);
Problem newTeamNote(const Message& where, const QString& name, const QList<Team>& known);

/// Gives each alias to the driver or team that it stands for. An empty one stands for somebody new.
Problems keepAliases(Scenario& season, const Aliases& aliases);

} // namespace playbench::championship
