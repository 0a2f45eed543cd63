#include "core/common/names.h"

#include "core/common/result.h"

#include <algorithm>
#include <numeric>

namespace playbench {
namespace {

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

int editDistance(QStringView from, QStringView to) {
    std::vector<int> costs(to.size() + 1);
    std::iota(costs.begin(), costs.end(), 0);
    for (const QChar letter : from) {
        int diagonal = costs[0]++;
        for (qsizetype at = 0; at < to.size(); ++at) {
            const int replaced = diagonal + (letter == to[at] ? 0 : 1);
            diagonal = costs[at + 1];
            costs[at + 1] = std::min({replaced, costs[at] + 1, diagonal + 1});
        }
    }
    return costs.back();
}

QString nearestName(const QString& name, const QStringList& known) {
    // Comparing is quadratic, and a "name" can be a whole file's worth of text.
    constexpr int longestCompared = 64;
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

Message notOneOf(const QString& word, const QStringList& choices) {
    return withSuggestion(Message::tr("“%1” is not one of: %2.").with(excerpt(word), choices), word, choices);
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
