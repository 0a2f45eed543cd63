#include "ui/shell/termination.h"

#include <QSocketNotifier>

#include <array>
#include <csignal>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#endif

namespace playbench {

#ifdef Q_OS_UNIX

namespace {

/// A signal handler may do almost nothing, so it only writes to this pipe, which the event loop reads.
std::array<int, 2> pipeEnds{-1, -1};

void passOn(int number) {
    std::ignore = write(pipeEnds[1], &number, sizeof number);
}

} // namespace

void beforeTermination(QObject* context, const Callback& lastWords) {
    if (pipe(pipeEnds.data()) != 0)
        return;
    for (const int end : pipeEnds)
        fcntl(end, F_SETFD, FD_CLOEXEC);
    auto* notifier = new QSocketNotifier(pipeEnds[0], QSocketNotifier::Read, context);
    QObject::connect(notifier, &QSocketNotifier::activated, context, [lastWords] {
        int number = SIGTERM;
        std::ignore = read(pipeEnds[0], &number, sizeof number);
        lastWords();
        std::raise(number);
    });
    for (const int number : {SIGTERM, SIGINT, SIGHUP}) {
        struct sigaction action{};
        // One that is ignored, as under nohup, stays so.
        if (sigaction(number, nullptr, &action) != 0 || action.sa_handler == SIG_IGN)
            continue;
        action.sa_handler = passOn;
        action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
        sigaction(number, &action, nullptr);
    }
}

#else

void beforeTermination(QObject*, const Callback&) {}

#endif

} // namespace playbench
