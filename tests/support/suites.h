#pragma once

#include <QTest>

namespace playbench::test {

using SuiteMaker = std::unique_ptr<QObject> (*)();

bool addSuite(const char* file, SuiteMaker make);

/// Registers a Qt Test class under the name of its file.
template <class Suite>
bool addSuite(const char* file) {
    return addSuite(file, [] { return std::unique_ptr<QObject>(new Suite); });
}

/// Runs the suite that the first argument names, or all that are tests. Other arguments go to Qt Test.
int runSuites(QStringList arguments);

} // namespace playbench::test

#define PLAYBENCH_SUITE(Suite)                                                                               \
    [[maybe_unused]] const bool is##Suite##Registered = playbench::test::addSuite<Suite>(__FILE__);
