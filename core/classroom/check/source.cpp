#include "core/classroom/check/source.h"

#include "core/common/names.h"
#include "core/files/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace playbench::classroom {
namespace {

constexpr auto sourceOptions =
    QRegularExpression::MultilineOption | QRegularExpression::UseUnicodePropertiesOption;

QString withoutProse(const QString& literate) {
    QStringList lines = literate.split('\n');
    bool isInCode = false;
    for (QString& line : lines) {
        const bool isCode = isInCode && !line.startsWith("\\end{code}");
        isInCode = isCode || line.startsWith("\\begin{code}");
        if (!isCode)
            line = line.startsWith('>') ? line.mid(line.startsWith("> ") ? 2 : 1) : QString();
    }
    return lines.join('\n');
}

Result<QString> codeCellsOf(const Input& file, const QString& text) {
    // A line such as "%time" or "!pip install" is for the notebook, and not for Python.
    static const QRegularExpression magic(R"(^([ \t]*)([%!][%a-z].*))", sourceOptions);
    const QJsonValue cells = QJsonDocument::fromJson(text.toUtf8()).object().value("cells");
    if (!cells.isArray())
        return error("bad-notebook", Message::verbatim(file.name), Message::tr("This is not a notebook."));
    QString code;
    for (const QJsonValue cell : cells.toArray())
        if (cell["cell_type"] == "code")
            code += cell["source"].toVariant().toStringList().join(QString()) + "\n\n";
    return code.replace(magic, "\\1pass  # \\2");
}

/// Comments and the insides of strings become spaces, and every line keeps its number.
QString bareCode(QString source, Language language) {
    static const QRegularExpression haskell(R"re(\{-[\s\S]*?-\}|--.*|'"'|"(?:[^"\\\n]++|\\.)*+")re");
    static const QRegularExpression prolog(R"re(/\*[\s\S]*?\*/|%.*|(["'])(?:(?!\1).)*+\1)re");
    static const QRegularExpression python(R"re(("""|''')[\s\S]*?\1|#.*|(["'])(?:(?!\2)[^\\\n]|\\.)*+\2)re");
    const QRegularExpression& aside = language == Language::Haskell  ? haskell
                                      : language == Language::Prolog ? prolog
                                                                     : python;
    for (const QRegularExpressionMatch& match : aside.globalMatch(QString(source)))
        for (qsizetype at = match.capturedStart(); at < match.capturedEnd(); ++at)
            if (source.at(at) != '\n')
                source[at] = ' ';
    return source;
}

const QRegularExpression& definitionStart(Language language) {
    static const QRegularExpression haskell(
        R"(\A(?!import |module |data |type |instance |class )(\p{Ll}[\w']*))", sourceOptions);
    static const QRegularExpression prolog(R"(\A(\p{Ll}\w*)\()", sourceOptions);
    static const QRegularExpression python(R"(\A(?|def\s+(\w+)|(\w+)\s*=\s*lambda))", sourceOptions);
    return language == Language::Haskell ? haskell : language == Language::Prolog ? prolog : python;
}

} // namespace

bool isSourceFile(const QString& name, Language language) {
    static const QList<QStringList> endings{{"hs", "lhs"}, {"pl", "pro", "prolog"}, {"py", "ipynb"}};
    return name.contains('.') &&
           endings[static_cast<int>(language)].contains(name.section('.', -1).toLower());
}

Result<QString> sourceIn(const Input& file) {
    if (file.bytes.trimmed().isEmpty())
        return QString();
    const Result<TextFile> text = decodeIgnoringAccents(file);
    if (!text)
        return text.problems();
    if (file.name.endsWith(".ipynb", Qt::CaseInsensitive))
        return codeCellsOf(file, text->text);
    return file.name.endsWith(".lhs", Qt::CaseInsensitive) ? withoutProse(text->text) : text->text;
}

Definitions definitionsIn(const QString& source, Language language) {
    static const QRegularExpression word(R"([\w']+)", sourceOptions);
    static const QRegularExpression firstEquation(R"(^([ \t]*).*=)", sourceOptions);
    const QString code = bareCode(source, language);
    // A Haskell module may be indented as a whole.
    const qsizetype margin = language == Language::Haskell ? firstEquation.match(code).capturedLength(1) : 0;
    Definitions definitions;
    bool isInside = false;
    int number = 0;
    for (const QString& indented : code.split('\n')) {
        ++number;
        const QString line = indented.mid(margin);
        if (!line.isEmpty() && !line.front().isSpace()) {
            const QString name = definitionStart(language).match(line).captured(1);
            isInside = !name.isEmpty();
            if (isInside)
                definitions.push_back({name, number});
        }
        if (!isInside)
            continue;
        definitions.back().lastLine = number;
        for (const QRegularExpressionMatch& match : word.globalMatch(line))
            definitions.back().words << match.captured();
    }
    return definitions;
}

bool isNamed(const Definition& definition, const QString& name, Language language) {
    return language == Language::Python ? foldName(definition.name) == foldName(name)
                                        : definition.name == name;
}

QStringList pathToUse(const Definitions& definitions, const QString& function, const QStringList& words) {
    QHash<QString, QSet<QString>> uses;
    for (const Definition& definition : definitions)
        uses[definition.name] += definition.words;
    QList<QStringList> paths{{function}};
    for (qsizetype next = 0; next < paths.size(); ++next) {
        const QStringList path = paths[next];
        QStringList used = uses.take(path.last()).values();
        used.sort();
        for (const QString& word : std::as_const(used)) {
            if (words.contains(word))
                return path.mid(1) << word;
            if (uses.contains(word))
                paths << path + QStringList{word};
        }
    }
    return {};
}

bool refersTo(const QString& source, const QString& neighbour, Language language) {
    const bool isModule = isSourceFile(neighbour, language);
    const QString name = QRegularExpression::escape(isModule ? neighbour.section('.', 0, -2) : neighbour);
    const QString imported =
        R"(^[ \t]*(?:import|from|:-\s*(?:include|consult|ensure_loaded|use_module|\[))(?:(?! import ).)*\b)" +
        name + R"(\b)";
    const QString quoted = R"(["'/])" + QRegularExpression::escape(neighbour) + R"(["'/\\])";
    return source.contains(QRegularExpression(imported + '|' + quoted, sourceOptions));
}

} // namespace playbench::classroom
