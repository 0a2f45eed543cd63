#include "core/classroom/check/sandbox.h"

#include "core/classroom/check/scratch_folder.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace playbench::classroom {
namespace {

/// The test files limit each case. These are for all the processes of a run together.
constexpr int mostSeconds = 600;
constexpr int mostProcesses = 32;
constexpr qint64 mostOutput = 4'000'000;
constexpr qint64 megabyte = 1024LL * 1024;
constexpr qint64 mostMemory = 1536 * megabyte;

QStringList bubblewrapOptions(const QStringList& folders) {
    QStringList options{"--unshare-all",
                        "--die-with-parent",
                        "--new-session",
                        "--cap-drop",
                        "ALL",
                        "--proc",
                        "/proc",
                        "--dev",
                        "/dev",
                        "--size",
                        QString::number(64 * megabyte),
                        "--tmpfs",
                        "/tmp",
                        "--chdir",
                        "/tmp"};
    const QStringList system{
        "/usr",         "/bin",      "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache",
        "/var/lib/ghc", "/nix/store"};
    for (const QString& folder : system + folders)
        options << "--ro-bind-try" << folder << folder;
    return options;
}

void limitChild(QProcess& process) {
#ifdef Q_OS_UNIX
    process.setChildProcessModifier([] {
        const auto limit = [](auto resource, rlim_t most) {
            const rlimit both{most, most};
            setrlimit(resource, &both);
        };
        // GHC reserves far more addresses than it uses, so its heap has a limit of its own in the test file.
        limit(RLIMIT_AS, 4096 * megabyte);
        limit(RLIMIT_DATA, 1024 * megabyte);
        limit(RLIMIT_FSIZE, 16 * megabyte);
        limit(RLIMIT_CPU, 150);
        limit(RLIMIT_CORE, 0);
        setsid();
    });
#else
    Q_UNUSED(process)
#endif
}

void killGroup(QProcess& process, [[maybe_unused]] qint64 leader) {
#ifdef Q_OS_UNIX
    kill(-static_cast<pid_t>(leader), SIGKILL);
#endif
    process.kill();
    process.waitForFinished();
}

/// Whether the process and all that it has started are past a limit. Never, where there is no /proc.
bool isGreedy(qint64 leader) {
    QMultiHash<qint64, qint64> children;
    QHash<qint64, qint64> pages;
    for (const QString& entry : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs, QDir::Unsorted)) {
        QFile file("/proc/" + entry + "/stat");
        // After the name in brackets come the state, the parent and, as the 22nd, the pages in memory.
        const QByteArray line = file.open(QIODevice::ReadOnly) ? file.readLine() : QByteArray();
        const QByteArrayList fields = line.mid(line.lastIndexOf(')') + 2).split(' ');
        children.insert(fields.value(1).toLongLong(), entry.toLongLong());
        pages.insert(entry.toLongLong(), fields.value(21).toLongLong());
    }
    constexpr qint64 pageBytes = 4'096;
    QList<qint64> family{leader};
    qint64 memory = 0;
    for (qsizetype next = 0; next < family.size() && family.size() <= mostProcesses; ++next) {
        memory += pages.value(family[next]) * pageBytes;
        family += children.values(family[next]);
    }
    return family.size() > mostProcesses || memory > mostMemory;
}

Run supervise(QProcess& process, const Cancelled& cancelled) {
    const qint64 leader = process.processId();
    const QDeadlineTimer deadline(mostSeconds * 1000LL);
    QByteArray errors;
    Run::Ending ending = Run::Finished;
    while (!process.waitForFinished(150) && process.state() != QProcess::NotRunning &&
           !isCancelled(cancelled) && ending == Run::Finished) {
        errors = (errors + process.readAllStandardError()).left(2'000);
        if (process.bytesAvailable() > mostOutput || isGreedy(leader))
            ending = Run::Greedy;
        else if (deadline.hasExpired())
            ending = Run::Waiting;
    }
    killGroup(process, leader);
    return {QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8((errors + process.readAllStandardError()).left(2'000)), ending};
}

/// What a version manager's stand-in, such as pyenv's, really runs.
QString realPython(const QString& path) {
    QProcess python;
    python.start(path, {"-I", "-c", "import sys; print(sys.executable)"});
    python.waitForFinished();
    return QString::fromLocal8Bit(python.readAllStandardOutput()).trimmed();
}

} // namespace

Result<Interpreter> findInterpreter(Language language) {
    const auto [program, package] = language == Language::Haskell ? std::pair<QString, QString>("ghc", "ghc")
                                    : language == Language::Prolog
                                        ? std::pair<QString, QString>("swipl", "swi-prolog-nox")
                                        : std::pair<QString, QString>("python3", "python3");
    QString path = QStandardPaths::findExecutable(program);
    if (!path.isEmpty() && language == Language::Python)
        path = realPython(path);
    Interpreter interpreter{QFileInfo(path).canonicalFilePath()};
    if (interpreter.path.isEmpty())
        return error("no-interpreter", Message::verbatim(program),
                     Message::tr("It is not installed, and these programs need it. On Debian or Ubuntu, run: "
                                 "sudo apt install %1")
                         .with(package));
    if (!interpreter.path.startsWith("/usr/")) {
        const QString bin = QFileInfo(interpreter.path).path();
        interpreter.folders = {bin, QDir::cleanPath(bin + "/../lib"), QDir::cleanPath(bin + "/../lib64")};
    }
    return interpreter;
}

std::optional<Problem> sandboxObstacle() {
    const QString bubblewrap = QStandardPaths::findExecutable("bwrap");
    Message cause =
        Message::tr("bubblewrap is not installed. On Debian or Ubuntu, run: sudo apt install bubblewrap");
    if (!bubblewrap.isEmpty()) {
        QProcess trial;
        trial.start(bubblewrap, bubblewrapOptions({}) << "/bin/true");
        if (trial.waitForFinished() && trial.exitStatus() == QProcess::NormalExit && trial.exitCode() == 0)
            return std::nullopt;
        const QString complaint = QString::fromLocal8Bit(trial.readAllStandardError()).simplified();
        cause = Message::tr("bubblewrap does not work here: %1").with(complaint);
        if (const Result<Input> policy = readFile("/proc/sys/kernel/apparmor_restrict_unprivileged_userns");
            policy && policy->bytes.startsWith('1'))
            cause = Message::tr("AppArmor blocks bubblewrap (%1). To allow it, write this line in "
                                "/etc/apparmor.d/bwrap, and run sudo systemctl reload apparmor:\n%2")
                        .with(complaint, "abi <abi/4.0>, profile bwrap " + bubblewrap +
                                             " flags=(unconfined) { userns, }");
    }
    return error("no-sandbox", Message::tr("Programs cannot be kept from your files and the network"), cause);
}

Result<Run> runInScratch(const Interpreter& interpreter, const QStringList& arguments, const Inputs& files,
                         bool isSandboxed, const Cancelled& cancelled) {
    const ScratchFolder folder;
    if (!folder.isMade())
        return error("write-failed", Message::verbatim(folder.dir().path()),
                     Message::tr("This folder could not be made."));
    const QDir& scratch = folder.dir();
    QStringList walls = bubblewrapOptions(interpreter.folders);
    for (const Input& file : files) {
        scratch.mkpath(QFileInfo(file.name).path());
        if (const std::optional<Problem> failure = writeFile(scratch.filePath(file.name), {}, file.bytes))
            return *failure;
    }
    // The program works on a copy in memory, so it can fill no disk. The kernel's count of threads stops a
    // flood of processes that would outrun isGreedy.
    walls << "--ro-bind" << scratch.path() << "/given" << "--remount-ro" << "/" << "--remount-ro" << "/dev"
          << "--"
          << "sh" << "-c" << R"(cp -r /given/. /tmp && exec prlimit --nproc=256 "$@")" << "sh"
          << interpreter.path;

    const QString home = isSandboxed ? "/tmp" : scratch.path();
    QProcessEnvironment environment;
    environment.insert("PATH", QFileInfo(interpreter.path).path() + ":/usr/local/bin:/usr/bin:/bin");
    environment.insert("LANG", "C.UTF-8");
    environment.insert("HOME", home);
    environment.insert("TMPDIR", home);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(scratch.path());
    process.setStandardInputFile(QProcess::nullDevice());
    limitChild(process);
    process.start(isSandboxed ? QStandardPaths::findExecutable("bwrap") : interpreter.path,
                  isSandboxed ? walls + arguments : arguments);
    if (!process.waitForStarted())
        return error("no-interpreter", Message::verbatim(process.program()),
                     Message::verbatim(process.errorString()));

    return supervise(process, cancelled);
}

} // namespace playbench::classroom
