#include "core/championship/import/source.h"

#include <QRegularExpression>

// The exam's two Python lists. As printed they lack commas and a bracket, so records are matched one by one.
namespace playbench::championship::detail {
namespace {

const QRegularExpression& recordPattern() {
    static const QString quoted = R"(["'“”]([^"“”\[\]]*?)["'“”]\s*)";
    static const QRegularExpression pattern(R"(\[\s*(\d++)\s*,\s*)" + quoted + ",\\s*" + quoted + ",\\s*" +
                                            quoted + ",\\s*" + quoted + R"(\]|\[\s*)" + quoted +
                                            R"(,\s*\[([\d\s,]*+)\])");
    return pattern;
}

} // namespace

bool isExamLists(const TextFile& file) {
    static const QRegularExpression opening(R"(\b(?:Pilotos|Carreras)\s*=\s*\[)",
                                            QRegularExpression::CaseInsensitiveOption);
    return file.text.left(100'000).contains(opening);
}

void readExamLists(const TextFile& file, Source& source) {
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
        if (hasEnoughErrors(source.problems) || std::ssize(source.results) > maxResults)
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

} // namespace playbench::championship::detail
