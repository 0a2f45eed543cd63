#pragma once

#include "core/common/cell.h"

namespace playbench {

/// Lower-case letters and digits without accents, so that "Pérez, S." and "perez s" compare equal.
QString foldName(QStringView name);

/// Whether `foldName(name) == folded`, but quick enough to ask of every name in a list.
bool foldsTo(QStringView name, QStringView folded);
/// For telling names apart: the folded name, or the name itself when punctuation is all that it has.
QString nameKey(const QString& name);

/// How many insertions, deletions, replacements and swaps of neighbours turn one text into the other.
int editDistance(QStringView from, QStringView to);
/// Whether that distance is at most `slips`. For one or two, this is far quicker than working it out.
bool isWithinSlips(QStringView from, QStringView to, int slips);

/// The known name that is fewest typing mistakes away; empty when none are known.
QString nearestName(const QString& name, const QStringList& known);

/// `complaint`, followed by "Did you mean …?" with the nearest known name.
Message withSuggestion(const Message& complaint, const QString& name, const QStringList& known);

/// The same, but only if the nearest is near enough for `name` to be a mistyping of it.
Message withLikelySuggestion(const Message& complaint, const QString& name, const QStringList& known);

/// The complaint about a word that is not among a few `choices`, which it lists.
Message notOneOf(const QString& word, const QStringList& choices);

QStringList tokenIds(const Tokens& tokens);
/// The index of the token whose id is `text`, whatever its case and punctuation.
std::optional<int> findToken(const Tokens& tokens, QStringView text);

} // namespace playbench
