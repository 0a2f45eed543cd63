#pragma once

#include "core/classroom/value.h"
#include "core/files/files.h"

#include <QSet>

namespace playbench::classroom {

/// Whether the file's ending is one of the language's own, such as .lhs or .ipynb.
bool isSourceFile(const QString& name, Language language);
/// The program in a file: of a notebook its code cells, and of literate Haskell its code, on the same lines.
Result<QString> sourceIn(const Input& file);

/// An equation, a clause or a `def`, as far as the text's layout shows. No compiler is asked.
struct Definition {
    QString name;
    int firstLine = 0; ///< From 1.
    int lastLine = 0;
    QSet<QString> words; ///< Those outside comments and strings.
};

using Definitions = std::vector<Definition>;

Definitions definitionsIn(const QString& source, Language language);
/// In Python, whatever its case, accents and underscores: ponerBomba is poner_bomba.
bool isNamed(const Definition& definition, const QString& name, Language language);
/// The names by which `function` comes to use one of the words, ending with that word: {"largo", "length"}.
/// Empty if it does not.
QStringList pathToUse(const Definitions& definitions, const QString& function, const QStringList& words);
/// Whether the source imports, or names, a file or a folder that lies beside it.
bool refersTo(const QString& source, const QString& neighbour, Language language);

} // namespace playbench::classroom
