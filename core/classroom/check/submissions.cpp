#include "core/classroom/check/submissions.h"

#include "core/classroom/check/file_tree.h"
#include "core/classroom/kit.h"

#include <QCollator>
#include <QDir>
#include <QRegularExpression>

namespace playbench::classroom {
namespace {

/// A notebook with pictures is far larger than its code.
constexpr qint64 mostFileBytes = 16'000'000;

QString topOf(const Input& file) {
    return file.name.section('/', 0, 0);
}

QString endingOf(const QString& name) {
    return QFileInfo(name).suffix().toLower();
}

bool isKitsTestFile(const QString& name) {
    static const QRegularExpression test(
        R"((?:\A|/)check_(?:combat|terrain|maze|championship|battle)\.\w+\z)");
    return name.contains(test);
}

/// People hand these in, and Playbench cannot look inside them.
bool mayHideWork(const QString& name) {
    static const QStringList endings{"pdf", "doc", "docx", "odt", "rtf", "rar",  "7z",   "zip",
                                     "gz",  "tgz", "tar",  "png", "jpg", "jpeg", "html", "pages"};
    return endings.contains(endingOf(name));
}

/// None for a file that is no program of this language. A .txt is one if it defines something asked for.
Result<std::optional<Program>> programIn(const Input& file, const Assignment& assignment) {
    const bool isSource = isSourceFile(file.name, assignment.language);
    const bool mayBeSource = QStringList{"txt", ""}.contains(endingOf(file.name)) && !file.name.endsWith('/');
    if ((!isSource && !mayBeSource) || isKitsTestFile(file.name))
        return std::optional<Program>();
    const Result<Input> read =
        withBytes(file, endingOf(file.name) == "ipynb" ? mostFileBytes : maxProgramBytes);
    const Result<QString> source = read ? sourceIn(*read) : read.problems();
    if (!source)
        return {std::nullopt, isSource ? source.problems() : Problems()};
    const Program program{file.name, *source, definitionsIn(*source, assignment.language)};
    const bool answers = !definedAmong(program, assignment.functions, assignment.language).isEmpty();
    return isSource || answers ? std::optional(program) : std::nullopt;
}

Submission submissionOf(const QString& student, const QString& place, Inputs files,
                        const Assignment& assignment) {
    std::erase_if(files,
                  [](const Input& file) { return file.name.endsWith('/') || isKitsTestFile(file.name); });
    Submission submission{student.normalized(QString::NormalizationForm_C), {}, place, std::move(files)};
    for (const Input& file : submission.files) {
        const Result<std::optional<Program>> program = programIn(file, assignment);
        if (program && *program)
            submission.programs.push_back(**program);
        else if (!program || mayHideWork(file.name))
            submission.unread << file.name;
    }
    std::ranges::stable_sort(submission.programs, std::greater(), [&](const Program& program) {
        return std::pair(definedAmong(program, assignment.functions, assignment.language).size(),
                         program.definitions.size());
    });
    return submission;
}

/// The files under a folder of the tree, named from there.
Inputs under(const Inputs& tree, const QString& folder) {
    Inputs files;
    for (const Input& file : tree)
        if (file.name.startsWith(folder + '/'))
            files.push_back({file.name.mid(folder.size() + 1), file.bytes, file.path});
    std::erase_if(files, [](const Input& file) { return file.name.isEmpty(); });
    return files;
}

/// Moodle names a folder, or starts a file's name, "Ana Soto_11_assignsubmission_file_".
Submissions moodleSubmissions(const Inputs& tree, const QString& place, const Assignment& assignment) {
    static const QRegularExpression mark(R"(([^/]*?)_(\d+)_assignsubmission_(?:file|onlinetext)_?/?)");
    struct Pile {
        QString student;
        QString prefix;
        Inputs files;
    };
    QMap<QString, Pile> piles;
    for (const Input& file : tree)
        if (const QRegularExpressionMatch match = mark.match(file.name); match.hasMatch()) {
            Pile& pile = piles[match.captured(2)];
            pile.student = match.captured(1);
            pile.prefix = file.name.left(match.capturedEnd());
            if (match.capturedEnd() < file.name.size())
                pile.files.push_back({file.name.mid(match.capturedEnd()), file.bytes, file.path});
        }
    Submissions submissions;
    for (const auto& [id, pile] : piles.asKeyValueRange()) {
        submissions.push_back(submissionOf(pile.student, place + pile.prefix, pile.files, assignment));
        submissions.back().moodleId = id;
    }
    return submissions;
}

bool isOneProject(const Inputs& tree) {
    return std::ranges::any_of(tree, [](const Input& file) {
        const QString top = topOf(file);
        return QStringList{"stack.yaml", "package.yaml", "Setup.hs", "src"}.contains(top) ||
               top.endsWith(".cabal");
    });
}

/// What lies side by side in one folder, where the files of several students may be mixed.
class Neighbours {
public:
    Neighbours(const Inputs& tree, const Assignment& assignment) : assignment_(assignment) {
        for (const Input& file : tree) {
            contents_[topOf(file)].push_back(file);
            const Result<std::optional<Program>> program = programIn(file, assignment);
            if (!program || !*program)
                continue;
            if (!definedAmong(**program, assignment.functions, assignment.language).isEmpty())
                answering_ << topOf(file);
            if (!file.name.contains('/'))
                sources_[file.name] = (*program)->source;
        }
    }

    [[nodiscard]] QStringList names() const { return contents_.keys(); }
    [[nodiscard]] bool answers(const QString& name) const { return answering_.contains(name); }
    [[nodiscard]] bool isFolder(const QString& name) const { return contents_[name].front().name != name; }

    /// The file, and what it uses or is used by. Never another student's answers.
    [[nodiscard]] QStringList circleOf(const QString& file) const {
        QStringList circle{file};
        for (qsizetype next = 0; next < circle.size(); ++next)
            for (auto other = contents_.keyBegin(); other != contents_.keyEnd(); ++other)
                if (!answers(*other) && !circle.contains(*other) && areLinked(circle[next], *other))
                    circle << *other;
        return circle;
    }

    [[nodiscard]] Inputs filesOf(const QStringList& names) const {
        Inputs files;
        for (const QString& name : names)
            std::ranges::copy(contents_[name], std::back_inserter(files));
        return files;
    }

private:
    [[nodiscard]] bool areLinked(const QString& own, const QString& other) const {
        return assignment_.companions.contains(other) ||
               refersTo(sources_.value(own), other, assignment_.language) ||
               (answers(own) && refersTo(sources_.value(other), own, assignment_.language));
    }

    const Assignment& assignment_;
    QMap<QString, Inputs> contents_;
    QSet<QString> answering_;
    QHash<QString, QString> sources_;
};

Submissions sideBySide(const Inputs& tree, const QString& place, const Assignment& assignment) {
    const Neighbours neighbours(tree, assignment);
    Submissions submissions;
    QSet<QString> taken;
    QSet<QString> stems;
    const auto addFile = [&](const QString& name) {
        const QStringList circle = neighbours.circleOf(name);
        taken += QSet(circle.begin(), circle.end());
        stems << QFileInfo(name).completeBaseName();
        submissions.push_back(
            submissionOf(QFileInfo(name).completeBaseName(), place, neighbours.filesOf(circle), assignment));
    };
    for (const QString& name : neighbours.names())
        if (neighbours.answers(name) && !neighbours.isFolder(name))
            addFile(name);
    for (const QString& name : neighbours.names()) {
        if (taken.contains(name) || isKitsTestFile(name))
            continue;
        const bool mayBeWork = isSourceFile(name, assignment.language) ||
                               (mayHideWork(name) && !stems.contains(QFileInfo(name).completeBaseName()));
        if (neighbours.isFolder(name))
            submissions.push_back(submissionOf(name, place + name + '/', under(tree, name), assignment));
        else if (mayBeWork)
            addFile(name);
    }
    return submissions;
}

/// `name` is the folder's or the zip's.
Submissions submissionsIn(const Inputs& tree, const QString& name, const QString& place,
                          const Assignment& assignment) {
    if (Submissions named = moodleSubmissions(tree, place, assignment); !named.empty())
        return named;
    if (isOneProject(tree))
        return {submissionOf(name, place, tree, assignment)};
    // A zip often has all in one folder.
    const QString top = tree.empty() ? QString() : topOf(tree.front());
    if (!tree.empty() &&
        std::ranges::all_of(tree, [&top](const Input& file) { return file.name.startsWith(top + '/'); })) {
        Submissions inside = submissionsIn(under(tree, top), top, place + top + '/', assignment);
        return inside.size() > 1
                   ? inside
                   : Submissions{submissionOf(top, place + top + '/', under(tree, top), assignment)};
    }
    Submissions submissions = sideBySide(tree, place, assignment);
    if (submissions.size() == 1 && submissions.front().files.size() > 1)
        submissions.front().student = name;
    return submissions;
}

/// Of all that lies beside it, only what it refers to is read.
Result<Submission> loneFile(const QString& path, const Assignment& assignment) {
    const QFileInfo file(path);
    const bool isOtherLanguage =
        !isSourceFile(path, assignment.language) &&
        std::ranges::any_of(std::array{Language::Haskell, Language::Prolog, Language::Python},
                            [&path](Language other) { return isSourceFile(path, other); });
    if (isOtherLanguage)
        return error(
            "wrong-language", Message::verbatim(path),
            Message::tr("This sheet is answered in .%1 files.").with(extensionOf(assignment.language)));

    Inputs files{{file.fileName(), {}, file.absoluteFilePath()}};
    QFileInfoList neighbours =
        file.dir().entryInfoList(QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks);
    neighbours.removeAll(file);
    for (size_t next = 0; next < files.size(); ++next) {
        const Result<std::optional<Program>> program = programIn(files[next], assignment);
        if (!program || !*program)
            continue;
        neighbours.removeIf([&](const QFileInfo& other) {
            const QString name = other.fileName();
            if (!assignment.companions.contains(name) &&
                !refersTo((*program)->source, name, assignment.language))
                return false;
            if (!other.isDir())
                files.push_back({name, {}, other.absoluteFilePath()});
            else if (const Result<Inputs> inside = fileTreeAt(other.filePath()))
                for (const Input& each : *inside)
                    files.push_back({name + '/' + each.name, each.bytes, each.path});
            return true;
        });
    }
    return submissionOf(file.completeBaseName(), path.chopped(file.fileName().size()), files, assignment);
}

Result<Submissions> submissionsAt(const QString& path, bool isAlone, const Assignment& assignment) {
    const QFileInfo given(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    if (!given.exists())
        return readFile(path).problems();
    if (!given.isDir() && !isZipName(path)) {
        const Result<Submission> submission = loneFile(path, assignment);
        return submission ? Result<Submissions>({*submission}) : submission.problems();
    }
    const Result<Inputs> tree = fileTreeAt(path);
    if (!tree)
        return tree.problems();
    Submissions found = submissionsIn(*tree, given.isDir() ? given.fileName() : given.completeBaseName(),
                                      isAlone ? QString() : QDir::cleanPath(path) + '/', assignment);
    if (std::ranges::all_of(
            found, [](const Submission& each) { return each.programs.empty() && each.moodleId.isEmpty(); }))
        return error("empty", Message::verbatim(path),
                     Message::tr("There are no .%1 files in it.").with(extensionOf(assignment.language)));
    QCollator collator(QLocale::Spanish);
    collator.setNumericMode(true);
    std::ranges::stable_sort(found, collator, &Submission::student);
    return found;
}

/// Namesakes are told apart by Moodle's number, or else by where their work is.
void tellApart(Submissions& submissions) {
    QHash<QString, int> uses;
    for (const Submission& each : submissions)
        ++uses[each.student];
    for (Submission& each : submissions) {
        const QString file = each.files.empty() ? QString() : each.files.front().name;
        if (uses[each.student] > 1)
            each.student += " (" + (each.moodleId.isEmpty() ? each.place + file : each.moodleId) + ')';
    }
}

} // namespace

Assignment assignmentOf(const ExerciseSheets& sheets) {
    Assignment assignment{sheets.front()->language};
    for (const Item& item : itemsOf(sheets))
        if (item.function->cases)
            assignment.functions << item.function->name;
    for (const ExerciseSheet* sheet : sheets)
        assignment.companions += sheet->companions;
    return assignment;
}

Result<Submissions> findSubmissions(const QStringList& paths, const Assignment& assignment) {
    Submissions all;
    for (const QString& path : paths) {
        Result<Submissions> found = submissionsAt(path, paths.size() == 1, assignment);
        if (!found)
            return found.problems();
        std::ranges::move(*found, std::back_inserter(all));
        if (std::ssize(all) > maxStudents)
            return overLimit(Message::verbatim(path), Message::tr("students"), maxStudents);
    }
    tellApart(all);
    return all;
}

QStringList definedAmong(const Program& program, const QStringList& names, Language language) {
    QStringList defined;
    for (const QString& name : names)
        if (std::ranges::any_of(program.definitions,
                                [&](const Definition& each) { return isNamed(each, name, language); }))
            defined << name;
    return defined;
}

QStringList pathsOf(const Submissions& submissions) {
    QStringList paths;
    for (const Submission& submission : submissions)
        for (const Input& file : submission.files)
            if (!file.path.isEmpty())
                paths << file.path;
    return paths;
}

Inputs filesToRun(const Submission& submission, const Program& program, Language language) {
    static const QRegularExpression awkward(R"(\W)", QRegularExpression::UseUnicodePropertiesOption);
    const auto harmless = [](QString name) { return name.replace(awkward, "_").left(60); };
    // The run's folder is the one above the program's own, so that "../data" can be reached.
    const QString folder = program.name.section('/', -2, -2);
    const QString root = program.name.section('/', 0, -3, QString::SectionIncludeTrailingSep);
    const QString home = folder.isEmpty() ? QString() : harmless(folder) + '/';
    const auto placeOf = [&](const QString& name) {
        const QString inRoot = name.mid(root.size());
        return !folder.isEmpty() && inRoot.startsWith(folder + '/') ? home + inRoot.mid(folder.size() + 1)
                                                                    : inRoot;
    };

    const QString ending = '.' + extensionOf(language);
    Inputs files{
        {home + harmless(QFileInfo(program.name).completeBaseName()) + ending, program.source.toUtf8()}};
    QSet<QString> names{files.front().name};
    qint64 room = mostFileBytes;
    constexpr size_t mostFiles = 500;
    const auto add = [&](const QString& name, const QByteArray& bytes) {
        if (!names.contains(name) && files.size() < mostFiles) {
            names << name;
            room -= bytes.size();
            files.push_back({name, bytes});
        }
    };
    for (const Program& other : submission.programs)
        if (other.name.startsWith(root) && &other != &program)
            add(placeOf(other.name).section('.', 0, -2) + ending, other.source.toUtf8());
    for (const Input& file : submission.files)
        if (file.name.startsWith(root) && !isSourceFile(file.name, language) && !mayHideWork(file.name))
            if (const Result<Input> data = withBytes(file, room))
                add(placeOf(file.name), data->bytes);
    return files;
}

} // namespace playbench::classroom
