#pragma once

#include "core/championship/rules/standings.h"

namespace playbench::championship {

enum class Topic { Drivers, Teams, Race, Grid, Title, Penalties };

/// Something to post, in the user's language, before it becomes a picture or text.
struct Bulletin {
    struct Mark {
        QString text;
        QStringList tags; ///< As in gridTable.
    };
    struct Line {
        QString position;
        QString name;
        QString team; ///< Empty when the line is a team's.
        QString driverId;
        QString teamId;
        std::optional<int> change;
        QString gap;
        QString points;
        bool hasFastestLap = false;
        std::vector<Mark> marks;
        bool hasPole = false;
    };

    QString league;
    QString heading;
    QString moment;
    std::vector<Line> lines;
    QStringList sessions; ///< Over the grid's marks.
    QStringList footnotes;
    QStringList paragraphs; ///< Sentences, which go between the lines and the footnotes.
};

struct BulletinOptions {
    int session =
        -1; ///< For Topic::Race, a session of the last round run by `afterRound`. -1 for its latest.
    bool isWhatIf = false;
};

/// Its heading says so if the season is rescored, or is a real one that has been changed.
Bulletin bulletinOn(const Scenario& season, Topic topic, int afterRound, const BulletinOptions& options = {});

inline constexpr int longestChatMessage = 2'000;
/// A block of aligned text that fits one message. If it must, it gives up the teams, then the ends of names,
/// then a grid's oldest races, and last of all its lowest lines.
QString chatText(const Bulletin& bulletin);

} // namespace playbench::championship
