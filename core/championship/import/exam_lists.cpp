#include "core/championship/import/formats.h"

#include "core/files/lexer.h"

#include <QRegularExpression>

// The exam's two Python lists. As printed they lack commas and a bracket, so records are matched one by one.
namespace playbench::championship {
namespace {

const QRegularExpression& recordPattern() {
    static const QString quoted = R"(["'“”]([^"“”\[\]]*?)["'“”]\s*)";
    static const QRegularExpression pattern(R"(\[\s*(\d++)\s*,\s*)" + quoted + ",\\s*" + quoted + ",\\s*" +
                                            quoted + ",\\s*" + quoted + R"(\]|\[\s*)" + quoted +
                                            R"(,\s*\[([\d\s,]*+)\])");
    return pattern;
}

/// The text with all but the two lists turned to spaces: comments, docstrings and the rest of a program.
TextFile listsOf(const TextFile& file, const Cancelled& cancelled) {
    TextFile lists{file.name, file.text};
    std::replace_if(
        lists.text.begin(), lists.text.end(), [](QChar character) { return character != '\n'; }, ' ');
    Lexer lexer(file, cancelled);
    bool isInList = false;
    int depth = 0;
    for (Lexeme last, next = lexer.next(); next.kind != Lexeme::End; last = next, next = lexer.next()) {
        const bool isListName = last.text.compare(u"pilotos", Qt::CaseInsensitive) == 0 ||
                                last.text.compare(u"carreras", Qt::CaseInsensitive) == 0;
        if (isListName && last.kind == Lexeme::Word &&
            (next.is(u"=") || next.is(u"+=") || (next.is(u".") && last.indent == 0))) {
            isInList = true;
            depth = 0;
        } else if (next.kind == Lexeme::Word && next.startsLine() && (depth <= 0 || next.indent == 0)) {
            isInList = false;
        }
        depth += next.is(u"[") - next.is(u"]");
        if (isInList && next.kind != Lexeme::Docstring)
            std::copy(file.text.begin() + next.start, file.text.begin() + next.end,
                      lists.text.begin() + next.start);
    }
    return lists;
}

Claim recogniseExam(const TextFile& file, const ImportOptions&) {
    static const QRegularExpression opening(R"(\b(?:Pilotos|Carreras)\s*=\s*\[)",
                                            QRegularExpression::CaseInsensitiveOption);
    return file.text.left(100'000).contains(opening) ? Claim::Sure : Claim::None;
}

void readExam(const TextFiles& files, const ImportOptions& options, Source& source) {
    const TextFile file = listsOf(files.front(), options.cancelled);
    source.numbersRounds = false;
    static const QRegularExpression comma(R"([\s,]+)");
    static const QRegularExpression brokenRecord(R"(\[\s*(?:\d+\s*,\s*["“]|["“]))");
    source.system = exerciseSystem();
    qsizetype end = 0;
    int line = 1;
    const auto skipTo = [&](qsizetype start) {
        const QString between = file.text.mid(end, start - end);
        if (const qsizetype broken = between.indexOf(brokenRecord); broken >= 0)
            source.problems.push_back(error(
                "bad-list", atLine(file.name, line + between.left(broken).count('\n')),
                Message::tr("“%1” is neither [number, surname, name, team, country] nor [race, [numbers]].")
                    .with(excerpt(between.mid(broken)))));
        line += static_cast<int>(between.count('\n'));
        end = start;
    };
    int round = 0;
    for (const QRegularExpressionMatch& match : recordPattern().globalMatch(file.text)) {
        skipTo(match.capturedStart());
        if (hasEnoughErrors(source.problems) || source.isOverfull() || isCancelled(options.cancelled))
            return;
        SourceResult record{file.name, line};
        line += static_cast<int>(match.capturedView().count('\n'));
        end = match.capturedEnd();
        if (!match.captured(1).isEmpty()) {
            record.surname = match.captured(2);
            record.givenName = match.captured(3);
            if (record.surname == "Valtteri" && record.givenName == "Bottas") {
                std::swap(record.surname, record.givenName);
                source.problems.push_back(
                    note("misprint", atLine(file.name, record.line),
                         Message::tr("The exam swaps Valtteri Bottas's names, which were put right.")));
            }
            record.entry = {record.givenName + ' ' + record.surname, match.captured(4), match.captured(1)};
            record.country = match.captured(5);
            source.roster.push_back(record);
            continue;
        }
        record.round = ++round;
        record.race = match.captured(6);
        source.calendar.push_back(record);
        for (const QString& number : match.captured(7).split(comma, Qt::SkipEmptyParts).mid(0, maxDrivers)) {
            record.entry = {.number = number, .position = record.entry.position + 1};
            source.results.push_back(record);
        }
    }
    skipTo(file.text.size());
}

} // namespace

SeasonFormat examFormat() {
    return {{"exam", Message::tr("the exam's Python lists"), {"py", "txt"}, {Nature::Plain}, recogniseExam},
            readExam};
}

} // namespace playbench::championship
