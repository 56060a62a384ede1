#include "tests/support/TestProgram.h"

#include <cstdio>
#include <filesystem>
#include <map>

namespace rainbow::test {
namespace {

std::map<std::string, TestMain> &tests()
{
    static std::map<std::string, TestMain> all;
    return all;
}

} // namespace

bool addTest(const char *file, TestMain run) noexcept
{
    return tests().emplace(std::filesystem::path(file).stem().string(), run).second;
}

} // namespace rainbow::test

int main(int argc, char **argv)
{
    const auto &tests = rainbow::test::tests();
    const auto chosen = tests.find(argc > 1 ? argv[1] : "");
    if (chosen != tests.end())
        return chosen->second(argc - 1, argv + 1);
    std::fputs("Name one of these tests:\n", stderr);
    for (const auto &test : tests)
        std::fprintf(stderr, "  %s\n", test.first.c_str());
    return 2;
}
