#pragma once

#include "core/championship/import/source.h"

namespace playbench::championship {

/// A round while a source's rows are being gathered into its sessions, which may come in any order.
class RoundDraft {
public:
    struct Part {
        Session session;
        QString race; ///< As the source names it.
        QString file;
        int line = 0; ///< Of its first row.
        std::vector<std::optional<Fraction>> statedPoints;
    };

    /// The session of the row's type and race, which is added if it is new.
    Part& partFor(const SourceResult& row);
    [[nodiscard]] bool has(SessionType type) const;
    [[nodiscard]] bool hasRaceResults() const;
    [[nodiscard]] qsizetype size() const { return std::ssize(parts_); }

    /// See doubles.h.
    void settleDoubles(const QList<Driver>& drivers, const Settings& settings, Problems& problems);

    /// Orders and names the sessions, and adds what the source says of their points to `stated`. `number`
    /// counts from 0.
    Round finish(int number, std::vector<StatedPoints>& stated, Problems& problems);

    QString name; ///< The first that the source gave.

private:
    void putInOrder();
    void nameParts(int number);
    void doubtRaces(int number, Problems& problems) const;

    std::vector<Part> parts_;
};

} // namespace playbench::championship
