#include "core/maze/import/formats.h"

#include "core/files/lexer.h"
#include "core/files/preview.h"

namespace playbench::maze {
namespace {

struct Matrix {
    QString name;
    RawBoard board;
    int brokenAt = 0; ///< The line where it stops being a list of rows.

    QHash<QChar, qsizetype> uses; ///< How many cells have each code.

    /// The cells that hold one of `symbols`, or all the cells if none is given.
    [[nodiscard]] qsizetype count(QStringView symbols) const {
        qsizetype total = 0;
        for (auto use = uses.begin(); use != uses.end(); ++use)
            if (symbols.isEmpty() || symbols.contains(use.key()))
                total += use.value();
        return total;
    }
};

bool isCell(const Lexeme& lexeme) {
    return lexeme.kind == Lexeme::Word || lexeme.kind == Lexeme::Number || lexeme.kind == Lexeme::String;
}

/// Reads rows up to the outer list's closing bracket. A row is a list of cells, or a string of them.
Matrix readMatrix(Lexer& lexer, Lexeme& next) {
    Matrix matrix;
    RawBoard& board = matrix.board;
    for (; !next.is(u"]") && board.rows.size() <= mostSourceRows; next = lexer.next()) {
        RawBoard::Row row{next.line};
        if (next.is(u",") || next.is(u";") || next.is(u"\\"))
            continue;
        const bool isString = next.kind == Lexeme::String;
        for (const QChar& symbol : next.text.left(isString ? maxSide + 1 : 0))
            row.codes += board.codeOf({&symbol, 1});
        const bool isList = next.is(u"[");
        while (isList && (next = lexer.next(), isCell(next) || next.is(u",") || next.is(u";")))
            if (isCell(next) && row.codes.size() <= maxSide)
                row.codes += board.codeOf(next.kind == Lexeme::Number && next.text.endsWith(u".0")
                                              ? next.text.chopped(2)
                                              : next.text);
        board.rows.push_back(row);
        for (const QChar code : std::as_const(row.codes))
            ++matrix.uses[code];
        if (!isString && !(isList && next.is(u"]"))) {
            matrix.brokenAt = next.line;
            break;
        }
    }
    return matrix;
}

/// The lists of lists that are mostly cells.
std::vector<Matrix> matricesOf(const TextFile& file, const ImportOptions& options) {
    constexpr size_t mostMatrices = 100;
    const Result<TileMap> chosen = parseTileMap(options.settings);
    const QString symbols = "hm01sHMS#.E23456789" + (chosen ? chosen->keys().join(QString()) : QString());
    std::vector<Matrix> matrices;
    Lexer lexer(file, options.cancelled);
    QString name;
    for (Lexeme last, next = lexer.next(); next.kind != Lexeme::End && matrices.size() < mostMatrices;
         last = next, next = lexer.next()) {
        if (next.is(u"=") || next.startsLine())
            name = next.is(u"=") ? last.text.toString() : last.is(u"=") || last.is(u"[") ? name : QString();
        const bool opensRow = next.is(u"[") || (next.kind == Lexeme::String && next.text.size() > 2);
        if (!last.is(u"[") || !opensRow)
            continue;
        Matrix matrix = readMatrix(lexer, next);
        matrix.name = name;
        const qsizetype cells = matrix.count(symbols);
        // Pairs of numbers, such as the four directions, are no board.
        const bool isPairs = matrix.board.rows.front().codes.size() == 2 && matrix.count(u"hmsHMS#") == 0 &&
                             cells > matrix.count(u"01");
        if (cells > 0 && cells * 3 >= matrix.count({}) * (matrix.count(u"hH#") > 0 ? 1 : 2) && !isPairs)
            matrices.push_back(std::move(matrix));
    }
    return matrices;
}

Claim recognisePython(const TextFile& file, const ImportOptions& options) {
    const std::vector<Matrix> matrices = matricesOf({file.name, file.text.left(100'000)}, options);
    if (std::ranges::any_of(matrices, [](const Matrix& matrix) {
            return matrix.count(u"hmHM") > 0 && matrix.count(u"01") > 0;
        }))
        return Claim::Sure;
    if (std::ranges::any_of(matrices, [](const Matrix& matrix) {
            return matrix.count(u"hmsHMS01#") * 2 >= matrix.count({});
        }))
        return Claim::Possible;
    return matrices.empty() ? Claim::None : Claim::IfTold;
}

Result<Level> readPython(const TextFile& file, const ImportOptions& options) {
    const std::vector<Matrix> matrices = matricesOf(file, options);
    if (matrices.empty())
        return error("empty", Message::verbatim(file.name),
                     Message::tr("There is no list of lists in it that could be a board."));
    QStringList names;
    for (const Matrix& matrix : matrices)
        names << matrix.name;
    names = distinctNames(names);
    const auto merit = [](const Matrix& matrix) {
        return std::tuple(matrix.count(u"sSE") > 0, matrix.count(u"hmHM#") > 0, matrix.count({}));
    };
    const auto likeliest = static_cast<int>(std::ranges::max_element(matrices, {}, merit) - matrices.begin());
    const Result<int> chosen = chosenIndex("board", options.settings.value("board"), names);
    if (!chosen)
        return chosen.problems();
    // Beside a board in the exam's letters, a list of bare numbers is the four directions, say.
    const auto lettered =
        std::ranges::count_if(matrices, [](const Matrix& matrix) { return matrix.count(u"hmsHMS#E") > 0; });
    if (matrices.size() > 1 && lettered != 1 && *chosen < 0)
        return asking("which-board", Message::verbatim(file.name),
                      Message::tr("It holds several boards: %1.").with(names),
                      settingQuestion("board", Message::tr("Board"), names, likeliest));
    const Matrix& matrix = matrices[*chosen < 0 ? likeliest : *chosen];
    if (matrix.brokenAt == 0)
        return levelOf(buildBoard(file, matrix.board, usualMeanings(matrix.board), options));
    return error(
        "bad-list", atLine(file.name, matrix.brokenAt),
        Message::tr("A bracket is missing from the list of lists, or it holds more than plain cells."));
}

} // namespace

MazeFormat pythonFormat() {
    return {
        {"matrix", Message::tr("a Python list of lists"), {"py", "txt"}, {Nature::Plain}, recognisePython},
        readPython};
}

} // namespace playbench::maze
