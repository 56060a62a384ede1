#pragma once

#include <QObject>

// Linking a program takes longer than most tests do, so many test classes share one. Each still runs in a
// process of its own: `core_tests tst_rule [Qt Test's arguments]`.

namespace rainbow::test {

using TestMain = int (*)(int argc, char **argv);

/// Under the name of `file`, without its folder and extension.
bool addTest(const char *file, TestMain run) noexcept;

} // namespace rainbow::test

/// Stands in place of QTEST_MAIN. `Application` is the class of Qt's application object.
#define RAINBOW_TEST(Class, Application)                                                                     \
    const bool is##Class##Added = rainbow::test::addTest(__FILE__, [](int argc, char **argv) {               \
        const Application application(argc, argv);                                                           \
        QCoreApplication::setAttribute(Qt::AA_Use96Dpi);                                                     \
        Class test;                                                                                          \
        return QTest::qExec(&test, argc, argv);                                                              \
    });
