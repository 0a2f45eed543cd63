#include "core/files/unpack.h"

#include "core/files/format.h"
#include "core/files/preview.h"
#include "core/files/workbook/workbook.h"

namespace playbench {
namespace {

const QString everySheet = "*";

struct Unpacker {
    const ImportOptions& options;
    const std::function<Claim(const TextFile&)>& claim;
    TextFiles files;
    Problems problems;

    /// Among several, such as a saved season and this week's results, one encoding need not suit them all.
    void addText(const Input& input, bool isAlone) {
        Result<TextFile> file = decodeAs(input, isAlone ? options.encoding : QString());
        if (!file && !isAlone && !options.encoding.isEmpty())
            file = decodeAs(input, options.encoding);
        append(problems, file.problems());
        if (file)
            files.push_back(std::move(*file));
    }

    void addArchive(const Input& input) {
        const Result<Archive> archive = Archive::open(input);
        if (!archive)
            return append(problems, archive.problems());
        if (isXlsx(*archive) || isOds(*archive))
            return addWorkbook(input.name, isXlsx(*archive) ? readXlsx(*archive, options.cancelled)
                                                            : readOds(*archive, options.cancelled));
        QStringList paths = archive->paths();
        paths.removeIf([](const QString& path) { return !isDataFile(path); });
        paths.sort();
        paths.removeDuplicates();
        if (paths.isEmpty())
            problems.push_back(
                error("empty", Message::verbatim(input.name),
                      Message::tr("This archive is no workbook, and holds no CSV or JSON files.")));
        for (const QString& path : std::as_const(paths)) {
            if (isCancelled(options.cancelled))
                return problems.push_back(readingCancelled());
            const Result<QByteArray> bytes = archive->read(path);
            if (!bytes)
                return append(problems, bytes.problems());
            addText({input.name + '/' + path.section('/', -1), *bytes}, false);
        }
    }

    void addWorkbook(const QString& name, Result<Workbook> book) {
        if (!book)
            return append(problems, book.problems());
        std::erase_if(*book, [](const Worksheet& sheet) { return sheet.rows.empty(); });
        if (book->empty())
            return problems.push_back(
                error("empty", Message::verbatim(name), Message::tr("There is nothing in it.")));
        if (options.sheets.isEmpty() || options.sheets.contains(everySheet))
            passOverHidden(name, *book);
        TextFiles sheets;
        QStringList names;
        for (Worksheet& sheet : *book) {
            if (isCancelled(options.cancelled))
                return problems.push_back(readingCancelled());
            names << sheet.name;
            sheets.push_back(
                fileOfRows(book->size() == 1 ? name : name + '/' + sheet.name, std::move(sheet.rows)));
        }
        for (const int index : chooseSheets(name, sheets, names)) {
            files.push_back(sheets[index]);
            if (options.settings.value("formulas") != "empty")
                append(problems, (*book)[index].problems);
        }
    }

    void passOverHidden(const QString& name, Workbook& book) {
        QStringList hidden;
        for (const Worksheet& sheet : book)
            if (sheet.isHidden)
                hidden << sheet.name;
        if (hidden.isEmpty() || hidden.size() == std::ssize(book))
            return;
        std::erase_if(book, [](const Worksheet& sheet) { return sheet.isHidden; });
        problems.push_back(note("hidden-sheets", Message::verbatim(name),
                                Message::tr("Hidden sheets were passed over: %1.").with(hidden)));
    }

    std::vector<int> chooseSheets(const QString& name, const TextFiles& sheets, const QStringList& names) {
        std::vector<int> chosen;
        if (options.sheets.isEmpty())
            return {sheets.size() == 1 ? 0 : likeliestSheet(name, sheets, names)};
        for (int index = 0; options.sheets.contains(everySheet) && index < names.size(); ++index) {
            if (claim(sheets[index]) < Claim::Possible)
                problems.push_back(warning("skipped-sheet", Message::verbatim(sheets[index].name),
                                           Message::tr("This sheet was not recognised, and was left out.")));
            else
                chosen.push_back(index);
        }
        for (const QString& wanted : options.sheets.contains(everySheet) ? QStringList() : options.sheets) {
            const Result<int> index = chosenIndex("sheet", wanted, names);
            if (valueAt(Message::verbatim(name), index, problems) >= 0 && index)
                chosen.push_back(*index);
        }
        return chosen;
    }

    /// The largest of those that are best recognised. It asks if another is recognised too.
    int likeliestSheet(const QString& name, const TextFiles& sheets, const QStringList& names) {
        std::vector<std::pair<Claim, qsizetype>> merits;
        QStringList recognised;
        for (qsizetype index = 0; index < names.size(); ++index) {
            qsizetype cells = 0;
            for (const SheetRow& row : *sheets[index].rows)
                cells += row.cells.size();
            if (merits.emplace_back(std::max(Claim::IfTold, claim(sheets[index])), cells).first >=
                Claim::Possible)
                recognised << names[index];
        }
        const auto best = static_cast<int>(std::ranges::max_element(merits) - merits.begin());
        Question question{Question::Topic::Sheet, "sheet", names, Message::tr("Sheet")};
        question.choices.move(best, 0);
        for (const QString& sheet : std::as_const(question.choices))
            question.choiceLabels.push_back(Message::verbatim(sheet));
        question.choices << everySheet;
        question.choiceLabels.push_back(Message::tr("All of them"));
        if (recognised.size() > 1) {
            problems.push_back(asking(
                "which-sheet", Message::verbatim(name),
                Message::tr("Several of its sheets can be read: %1.").with(recognised.mid(0, 12)), question));
            return best;
        }
        problems.push_back(
            note("which-sheet", Message::verbatim(name),
                 Message::tr("Of its %1 sheets, only “%2” was read.").with(names.size(), names[best])));
        problems.back().question = question;
        return best;
    }
};

} // namespace

bool isDataFile(const QString& name) {
    const bool isHidden = name.section('/', -1).startsWith('.');
    return !isHidden &&
           (name.endsWith(".csv", Qt::CaseInsensitive) || name.endsWith(".json", Qt::CaseInsensitive));
}

Result<TextFiles> unpack(const Inputs& inputs, const ImportOptions& options,
                         const std::function<Claim(const TextFile&)>& claim) {
    Unpacker unpacker{options, claim};
    for (const Input& input : inputs) {
        if (isCancelled(options.cancelled))
            return readingCancelled();
        if (input.bytes.size() > maxFileBytes)
            return fileTooLarge(input.name);
        if (Archive::isArchive(input))
            unpacker.addArchive(input);
        else
            unpacker.addText(input, inputs.size() == 1);
    }
    if (unpacker.files.empty() && !hasErrors(unpacker.problems))
        unpacker.problems.push_back(error("empty", {}, Message::tr("There is nothing to read.")));
    return {std::move(unpacker.files), unpacker.problems};
}

} // namespace playbench
