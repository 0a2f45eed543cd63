#pragma once

#include "core/common/cell.h"
#include "core/files/json/json_reader.h"

#include <QCborMap>
#include <QJsonArray>

/// What the lawn's puzzles and the maze's have in common.
namespace playbench {

inline constexpr int mostStars = 3;
inline constexpr int mostInAPack = 100;

/// Makes a scenario a challenge, which opens with its answer hidden.
struct Puzzle {
    QString title;
    QString goal;
    QJsonObject unknown;
    QJsonArray next; ///< In a pack, the puzzles after this one, each as its own file would hold it.

    bool operator==(const Puzzle&) const = default;
};

/// One that comes with Playbench. Its scenario's puzzle has no words, so that a saved copy follows the
/// window's language.
template <class Scenario>
struct CoursePuzzle {
    Message title;
    Message goal;
    qint64 best = 0; ///< Its par, in sun or in ticks.
    Scenario scenario;
};

enum class Difficulty { Easy, Medium, Hard };

/// For a win: three at par, two within a quarter more, and otherwise one.
int starsFor(qint64 score, qint64 par);
/// A short name for a scenario as it is saved.
QString keyOfPuzzle(const QCborMap& saved);

/// The scenario's field `puzzle`.
std::optional<Puzzle> readPuzzle(JsonNode& root);
QCborValue writePuzzle(const std::optional<Puzzle>& puzzle);

} // namespace playbench
