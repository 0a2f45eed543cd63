#include "core/championship/import/sheets/grid_layout.h"

#include "core/files/preview.h"

#include <QRegularExpression>

// A driver a row and a race a column, as league organisers keep it and Wikipedia prints it.
namespace playbench::championship {
namespace {

const Tokens& gridCellTokens() {
    static const Tokens tokens{{"positions", Message::tr("Positions")}, {"points", Message::tr("Points")}};
    return tokens;
}

const Tokens& superscriptTokens() {
    static const Tokens tokens{{"ignore", Message::tr("Leave them out, and read 31 as 31st")}};
    return tokens;
}

class GridReader {
public:
    GridReader(const Sheet& sheet, std::vector<int> columns, Source& source, const Cancelled& cancelled)
        : sheet_(sheet), source_(source), columns_(std::move(columns)), cancelled_(cancelled) {}

    /// Points have zeros and seldom a 1 in every race; positions have no zeros. Nothing when it is in doubt.
    [[nodiscard]] std::optional<bool> holdsPoints() const {
        bool hasZero = false;
        bool isRanking = true;
        for (const int column : columns_) {
            if (isCancelled(cancelled_))
                return std::nullopt;
            QList<Fraction> numbers;
            for (const SheetRow& row : sheet_.rows)
                if (const std::optional<Fraction> number = parseStatedPoints(row.cells.value(column)))
                    numbers << *number;
                else if (const auto mark = parseMark(row.cells.value(column));
                         mark && mark->entry.position > 0)
                    return false;
            hasZero |= numbers.contains(0);
            isRanking &= numbers.isEmpty() ||
                         (numbers.count(1) == 1 && std::ranges::max(numbers) <= std::ssize(sheet_.rows));
        }
        return hasZero || isRanking ? std::optional(hasZero) : std::nullopt;
    }

    void read(bool holdsPoints) {
        for (const SheetRow& row : sheet_.rows) {
            if (sheet_.cell(row, "driver").isEmpty() && sheet_.cell(row, "number").isEmpty())
                return source_.problems.push_back(error("missing-driver", sheet_.where(row, "driver"),
                                                        Message::tr("A result needs a driver.")));
            source_.roster.push_back(driverOf(row));
            if (const auto total =
                    parseStatedPoints(sheet_.cell(row, sheet_.header.has("total") ? "total" : "points")))
                source_.totals[sheet_.cell(row, "driver")] = *total;
        }
        int round = 0;
        QHash<QString, int> roundsByName;
        static const QRegularExpression sprint(R"([\s_:(-]*\b(?:sprint|spr)\b[\s_:)-]*|_sprint)",
                                               QRegularExpression::CaseInsensitiveOption);
        for (const bool isSprintPass : {false, true}) {
            int racesBefore = 0;
            for (const int column : columns_) {
                QString name = sheet_.header.row.cells[column];
                const bool isSprint = name.contains(sprint);
                // A sprint joins the race of its name, or else the one that it stands before.
                const int neighbour = racesBefore + 1;
                racesBefore += !isSprint;
                if (isSprint != isSprintPass || shouldStop())
                    continue;
                const int number = isSprintPass ? roundsByName.value(name.remove(sprint),
                                                                     std::min(neighbour, std::max(1, round)))
                                                : (roundsByName[name] = ++round);
                source_.calendar.push_back(
                    {.file = sheet_.file,
                     .line = sheet_.header.row.line,
                     .round = number,
                     .race = isSprintPass ? QString() : name,
                     .session = isSprintPass ? SessionType::Sprint : SessionType::Race});
                readColumn(column, source_.calendar.back(), holdsPoints);
            }
        }
    }

    /// A table copied from Wikipedia has each sprint's place run into the race's: "Ret2", and "31" for third.
    [[nodiscard]] std::optional<Problem> doubtAboutSprints() const {
        if (!mergedCell_)
            return std::nullopt;
        Problem doubt =
            error("merged-superscript", mergedCell_->first,
                  Message::tr("“%1” seems to have a sprint's place run into it, so a 31 may be a 3 and a 1. "
                              "Take the sprints' places out, or give each sprint a column.")
                      .with(mergedCell_->second));
        doubt.question = settingQuestion("superscripts", Message::tr("Sprints' places"), superscriptTokens());
        return doubt;
    }

private:
    [[nodiscard]] bool shouldStop() const {
        return hasEnoughErrors(source_.problems) || source_.isOverfull() || isCancelled(cancelled_);
    }

    [[nodiscard]] SourceResult driverOf(const SheetRow& row) const {
        return {.file = sheet_.file,
                .line = row.line,
                .entry = {sheet_.cell(row, "driver"), sheet_.cell(row, "team"), sheet_.cell(row, "number")},
                .country = sheet_.cell(row, "country")};
    }

    [[nodiscard]] Message where(const SheetRow& row, int column) const {
        return Message::tr("%1, line %2, column “%3”")
            .with(sheet_.file, row.line, sheet_.header.row.cells[column]);
    }

    void readColumn(int column, const SourceResult& session, bool holdsPoints) {
        std::vector<SourceResult> results;
        for (const SheetRow& row : sheet_.rows) {
            const QString parts = row.cells.value(column);
            for (const QStringView part : QStringView(parts).tokenize(u';')) {
                if (shouldStop() || std::ssize(results) > maxResults)
                    break;
                const QString cell = part.trimmed().toString();
                SourceResult result = driverOf(row);
                result.round = session.round;
                result.session = session.session;
                result.points = holdsPoints ? parseStatedPoints(cell) : std::nullopt;
                const std::optional<Mark> mark = result.points ? Mark() : parseMark(cell);
                if (!mark && !isBlank(cell))
                    source_.problems.push_back(error("bad-position", where(row, column), notAPosition(cell)));
                if (!mark)
                    continue;
                result.entry = {result.entry.driver,  result.entry.team,  result.entry.number,
                                mark->entry.position, mark->entry.status, mark->entry.fastestLap,
                                mark->entry.pole};
                source_.statesFastestLaps |= mark->entry.fastestLap;
                if (mark->hasStrayNumber && !mergedCell_)
                    mergedCell_ = {where(row, column), cell};
                results.push_back(result);
            }
        }
        if (holdsPoints)
            placeByPoints(results);
        std::ranges::stable_sort(results, {}, [](const SourceResult& result) {
            return result.entry.position > 0 ? result.entry.position : maxDrivers + 1;
        });
        source_.results.insert(source_.results.end(), results.begin(), results.end());
    }

    /// Points only tell the order of those who scored.
    static void placeByPoints(std::vector<SourceResult>& results) {
        std::ranges::stable_sort(results, std::greater(), [](const SourceResult& result) {
            return result.points.value_or(-maxPoints);
        });
        const PointsByPlace usual = presets().back().racePoints;
        const bool isUsual = std::ranges::all_of(results, [&](const SourceResult& result) {
            return result.points.value_or(0) == 0 || usual.contains(*result.points);
        });
        int place = 0;
        for (SourceResult& result : results) {
            if (result.points > 0)
                result.entry.position = place =
                    std::max(place + 1, isUsual && results.front().points > 10
                                            ? static_cast<int>(usual.indexOf(*result.points)) + 1
                                            : 0);
            else if (result.points)
                result.entry.status = "NC";
        }
    }

    const Sheet& sheet_;
    Source& source_;
    std::vector<int> columns_;
    const Cancelled& cancelled_;
    std::optional<std::pair<Message, QString>> mergedCell_; ///< The first, and where it is.
};

void readGrid(const TextFiles& files, const ImportOptions& options, Source& source) {
    const TextFile& file = files.front();
    const DataTest isDriver = [](const Sheet& sheet, const SheetRow& row) {
        const int driver = sheet.header.columns.value("driver");
        return !row.cells.value(driver).isEmpty() &&
               std::ranges::any_of(row.cells.mid(driver + 1),
                                   [](const QString& cell) { return parseMark(cell).has_value(); });
    };
    const Result<Sheet> sheet = readSheet(file, gridFields(), options.columns, maxDrivers,
                                          Message::tr("drivers"), isDriver, options.cancelled);
    append(source.problems, sheet.problems());
    if (!sheet)
        return;
    if (sheet->header.row.cells.size() > (2LL * maxRounds) + 20)
        return source.problems.push_back(
            overLimit(Message::verbatim(file.name), Message::tr("rounds"), maxRounds));
    const std::vector<int> columns = raceColumns(*sheet, options.columns, source.problems, options.cancelled);
    showSheet(options, file, sheet->header, gridFields(), columns);
    if (hasErrors(source.problems))
        return;
    if (!sheet->header.has("driver") && !sheet->header.has("number"))
        return source.problems.push_back(missingColumn(*sheet, "driver"));
    if (columns.empty())
        return source.problems.push_back(
            error("empty", Message::verbatim(file.name), Message::tr("There are no results in it.")));
    source.numbersRounds = false;
    SettingsReader settings(options.settings);
    GridReader reader(*sheet, columns, source, options.cancelled);
    const std::optional<bool> holdsPoints =
        settings.has("cells") ? settings.choice("cells", gridCellTokens(), 0) == 1 : reader.holdsPoints();
    const bool ignoresSprints = settings.choice("superscripts", superscriptTokens(), -1) == 0;
    append(source.problems, settings.problems());
    Question question = settingQuestion("cells", Message::tr("The cells are"), gridCellTokens());
    if (!holdsPoints) {
        source.problems.push_back(error("positions-or-points", Message::verbatim(file.name),
                                        Message::tr("The cells could be finishing positions or points.")));
        source.problems.back().question = question;
        return;
    }
    if (*holdsPoints) {
        source.problems.push_back(note(
            "points-grid", Message::verbatim(file.name),
            Message::tr(
                "The cells were read as points. Positions follow their order, and 0 is not classified.")));
        std::ranges::reverse(question.choices);
        std::ranges::reverse(question.choiceLabels);
    }
    offer(options, question);
    reader.read(*holdsPoints);
    if (std::optional<Problem> doubt = reader.doubtAboutSprints()) {
        doubt->severity = ignoresSprints ? Severity::Warning : Severity::Error;
        source.problems.push_back(*doubt);
    }
}

} // namespace

SeasonFormat gridFormat() {
    return {{"grid",
             Message::tr("a grid with a column for each race"),
             sheetExtensions(),
             {Nature::Plain},
             recogniseGrid},
            readGrid};
}

} // namespace playbench::championship
