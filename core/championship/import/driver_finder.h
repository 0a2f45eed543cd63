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
    QHash<QString, QStringList> byNumber_;
};

/// More new names than this are another league's, so only those that are close to a known one get a question.
inline constexpr int mostQuestions = 30;
/// Whether one name could be a slip for the other, or short for it: "Fereiro", "P. Ferreiro", "Paloma
/// Ferreiro2".
bool isCloseTo(const QString& name, const Driver& driver);

/// Says what becomes of names that a season lacks.
class NewNames {
public:
    /// `answers` has the user's word on a name. Nobody is taken for one of `present`, who are in the same
    /// results.
    NewNames(const Scenario& season, Aliases answers, QSet<QString> present)
        : drivers_(season.drivers), teams_(season.teams), answers_(std::move(answers)),
          present_(std::move(present)) {}

    /// A question if the name is close to a known one, and otherwise a note that it is new.
    Problem aboutDriver(const Message& where, const QString& name);
    Problem aboutTeam(const Message& where, const QString& name);
    /// For one of several who go by one name. The likeliest is an unclaimed driver whose name starts with
    /// `shared`.
    Problem aboutAnonymous(const Message& where, const QString& label, const QString& shared);

private:
    Problem about(Problem added, const QString& name, const QString& close, const QStringList& known,
                  const Message& asNew);

    QList<Driver> drivers_;
    QList<Team> teams_;
    Aliases answers_;
    QSet<QString> present_; ///< By name.
    int count_ = 0;
};

/// Gives each alias to the driver or team that it stands for. An empty one stands for somebody new.
Problems keepAliases(Scenario& season, const Aliases& aliases);

} // namespace playbench::championship
