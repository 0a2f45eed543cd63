#include "core/puzzle/puzzle.h"

#include "core/files/json/json_writer.h"

#include <QCryptographicHash>

namespace playbench {

int starsFor(qint64 score, qint64 par) {
    if (score <= par)
        return mostStars;
    return score * 4 <= par * 5 ? 2 : 1;
}

QString keyOfPuzzle(const QCborMap& saved) {
    return QCryptographicHash::hash(formatJson(saved), QCryptographicHash::Sha256).toHex().left(16);
}

std::optional<Puzzle> readPuzzle(JsonNode& root) {
    // A "puzzle" of another type is somebody's own field.
    if (!root.value()["puzzle"].isObject())
        return std::nullopt;
    JsonNode puzzle = root["puzzle"];
    QJsonArray next;
    if (puzzle.value()["next"].isArray())
        for (const JsonNode& node : puzzle["next"].items(mostInAPack - 1, Message::tr("puzzles")))
            next << node.value();
    return Puzzle{puzzle["title"].text(), puzzle["goal"].text(), puzzle.unknownFields(), next};
}

QCborValue writePuzzle(const std::optional<Puzzle>& puzzle) {
    const Puzzle words = puzzle.value_or(Puzzle());
    return onlyIf(
        puzzle.has_value(),
        jsonRecord({{"title", words.title},
                    {"goal", words.goal},
                    {"next", onlyIf(!words.next.isEmpty(), oneALine(QCborArray::fromJsonArray(words.next)))}},
                   words.unknown));
}

} // namespace playbench
