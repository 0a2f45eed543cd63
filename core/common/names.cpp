#include "core/common/names.h"

#include "core/common/result.h"

#include <algorithm>
#include <numeric>

namespace playbench {
namespace {

/// Comparing is quadratic, and a "name" can be a whole file's worth of text.
constexpr int longestCompared = 64;

/// Letters that Unicode does not decompose, but that people type without their stroke.
QString plainLetter(QChar letter) {
    switch (letter.unicode()) {
    case u'ø': return "o";
    case u'ł': return "l";
    case u'đ': return "d";
    case u'ß': return "ss";
    case u'æ': return "ae";
    default: return letter;
    }
}

bool resembles(const QString& name, const QString& known) {
    const QString typed = foldName(name.left(longestCompared));
    const QString meant = foldName(known.left(longestCompared));
    // A slip in every three letters at most, or the start of a longer name.
    return (typed.size() >= 3 && meant.startsWith(typed)) ||
           (!typed.isEmpty() &&
            qsizetype{3} * editDistance(typed, meant) <= std::max(typed.size(), meant.size()));
}

} // namespace

QString foldName(QStringView name) {
    const QString decomposed = name.toString().normalized(QString::NormalizationForm_KD).toLower();
    QString folded;
    folded.reserve(decomposed.size());
    for (const QChar character : decomposed) {
        if (character.unicode() < 128 && character.isLetterOrNumber())
            folded += character;
        else if (character.isLetterOrNumber() || character.isSurrogate())
            folded += plainLetter(character);
    }
    return folded;
}

bool foldsTo(QStringView name, QStringView folded) {
    qsizetype matched = 0;
    for (const QChar character : name) {
        if (character.unicode() >= 128)
            return foldName(name) == folded;
        if (!character.isLetterOrNumber())
            continue;
        if (matched == folded.size() || character.toLower() != folded[matched])
            return false;
        ++matched;
    }
    return matched == folded.size();
}

QString nameKey(const QString& name) {
    const QString folded = foldName(name);
    return folded.isEmpty() ? name : folded;
}

int editDistance(QStringView from, QStringView to) {
    // The last three rows of the usual table, side by side.
    const qsizetype width = to.size() + 1;
    std::vector<int> costs(3 * width);
    const auto cost = [&](qsizetype row, qsizetype column) -> int& {
        return costs[row % 3 * width + column];
    };
    std::iota(costs.begin(), costs.begin() + width, 0);
    for (qsizetype row = 1; row <= from.size(); ++row) {
        cost(row, 0) = static_cast<int>(row);
        for (qsizetype column = 1; column < width; ++column) {
            int least = std::min({cost(row - 1, column - 1) + (from[row - 1] == to[column - 1] ? 0 : 1),
                                  cost(row - 1, column) + 1, cost(row, column - 1) + 1});
            if (row > 1 && column > 1 && from[row - 1] == to[column - 2] && from[row - 2] == to[column - 1])
                least = std::min(least, cost(row - 2, column - 2) + 1);
            cost(row, column) = least;
        }
    }
    return cost(from.size(), to.size());
}

bool isWithinSlips(QStringView from, QStringView to, int slips) {
    const auto same = std::ranges::mismatch(from, to).in1 - from.begin();
    from = from.sliced(same);
    to = to.sliced(same);
    if (from.isEmpty() || to.isEmpty())
        return from.size() + to.size() <= slips;
    if (slips == 0)
        return false;
    // The first letters differ, so one slip is here: a replacement, a deletion, an insertion or a swap.
    const auto restIsNear = [&](qsizetype fromSkipped, qsizetype toSkipped) {
        return isWithinSlips(from.sliced(fromSkipped), to.sliced(toSkipped), slips - 1);
    };
    const bool isSwapped = from.size() > 1 && to.size() > 1 && from[0] == to[1] && from[1] == to[0];
    return restIsNear(1, 1) || restIsNear(1, 0) || restIsNear(0, 1) || (isSwapped && restIsNear(2, 2));
}

QString nearestName(const QString& name, const QStringList& known) {
    const QString wanted = foldName(name.left(longestCompared));
    QString nearest;
    int fewest = std::numeric_limits<int>::max();
    for (const QString& candidate : known) {
        const int distance = editDistance(wanted, foldName(candidate.left(longestCompared)));
        if (distance < fewest) {
            fewest = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

Message withSuggestion(const Message& complaint, const QString& name, const QStringList& known) {
    if (known.isEmpty())
        return complaint;
    return Message::tr("%1 Did you mean “%2”?").with(complaint, nearestName(name, known));
}

Message withLikelySuggestion(const Message& complaint, const QString& name, const QStringList& known) {
    const QString nearest = nearestName(name, known);
    return !known.isEmpty() && resembles(name, nearest) ? withSuggestion(complaint, name, {nearest})
                                                        : complaint;
}

Message notOneOf(const QString& word, const QStringList& choices) {
    return withLikelySuggestion(Message::tr("“%1” is not one of: %2.").with(excerpt(word), choices), word,
                                choices);
}

QStringList tokenIds(const Tokens& tokens) {
    QStringList ids;
    for (const Token& token : tokens)
        ids << token.id;
    return ids;
}

std::optional<int> findToken(const Tokens& tokens, QStringView text) {
    const QString wanted = foldName(text);
    for (int index = 0; index < std::ssize(tokens); ++index) {
        const QString id = tokens[index].id;
        if (id == text.trimmed() || (!wanted.isEmpty() && foldName(id) == wanted))
            return index;
    }
    return std::nullopt;
}

} // namespace playbench
