#include "ui/common/document/files_in_use.h"

namespace playbench {
namespace {

QList<const FilesInUse*> holders;

} // namespace

FilesInUse::FilesInUse(std::function<WriteGuard()> files) : files_(std::move(files)) {
    holders << this;
}

FilesInUse::~FilesInUse() {
    holders.removeOne(this);
}

WriteGuard FilesInUse::exportGuard() {
    WriteGuard all;
    for (const FilesInUse* holder : std::as_const(holders)) {
        const WriteGuard held = holder->files_();
        all.inputs += held.inputs;
        all.openScenarios += held.openScenarios;
    }
    return all;
}

WriteGuard FilesInUse::scenarioGuard(const QString& own) {
    WriteGuard guard = exportGuard();
    guard.openScenarios.removeAll(own);
    guard.inputs.removeAll(own);
    guard.replacesScenarios = true;
    return guard;
}

} // namespace playbench
