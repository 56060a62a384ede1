find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(rainbow_test_support STATIC support/Worlds.cpp support/Reference.cpp support/Pixels.cpp support/Zips.cpp)
target_link_libraries(rainbow_test_support PUBLIC rainbow_core Qt6::Test hwy::hwy PRIVATE PkgConfig::libzip)
# Tests take longer to optimise than to run; but the naive reference is hot.
target_compile_options(rainbow_test_support PUBLIC $<IF:$<CONFIG:Release>,-O1,-O0>)
set_source_files_properties(support/Reference.cpp
    PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)
target_precompile_headers(rainbow_test_support PRIVATE <QTest> <QImage> <QTemporaryDir> <tl/expected.hpp> <random>)
target_compile_definitions(rainbow_test_support PUBLIC
    RAINBOW_SOURCE_DIR="${PROJECT_SOURCE_DIR}" RAINBOW_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

# clang-tidy spends most of its time in Qt's headers, so it reads the tests in batches, each in a namespace of its own.
function(rainbow_batch_for_lint name support)
    set(includes)
    foreach(file IN LISTS ARGN)
        file(STRINGS ${file} lines REGEX "^#include.*(>|\\.h\")$")
        list(APPEND includes ${lines})
    endforeach()
    list(REMOVE_DUPLICATES includes)
    list(JOIN includes "\n" includes)
    file(CONFIGURE OUTPUT ${name}.h CONTENT "${includes}\n")
    add_library(${name} OBJECT EXCLUDE_FROM_ALL ${ARGN})
    target_link_libraries(${name} PRIVATE ${support})
    target_compile_options(${name} PRIVATE -include ${CMAKE_CURRENT_BINARY_DIR}/${name}.h)
    set_target_properties(${name} PROPERTIES AUTOMOC ON UNITY_BUILD_BATCH_SIZE 10 UNITY_BUILD_UNIQUE_ID TEST_NAMESPACE
        UNITY_BUILD_CODE_BEFORE_INCLUDE "namespace TEST_NAMESPACE {" UNITY_BUILD_CODE_AFTER_INCLUDE "}")
endfunction()

# One program for each tst_*.cpp under `folder`, labelled with the folder's name.
function(rainbow_add_tests folder support)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/tst_*.cpp)
    if(RAINBOW_LINT)
        rainbow_batch_for_lint(${folder}_tests ${support} ${files})
        set(CMAKE_EXPORT_COMPILE_COMMANDS OFF)
    endif()
    foreach(file IN LISTS files)
        get_filename_component(name ${file} NAME_WE)
        add_executable(${name} ${file})
        set_target_properties(${name} PROPERTIES AUTOMOC ON UNITY_BUILD OFF)
        target_link_libraries(${name} PRIVATE ${support})
        target_precompile_headers(${name} REUSE_FROM ${support})
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES LABELS ${folder} TIMEOUT 1200
            ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QTEST_FUNCTION_TIMEOUT=1200000")
    endforeach()
endfunction()

rainbow_add_tests(core rainbow_test_support)
rainbow_add_tests(cli rainbow_test_support)
rainbow_add_tests(golly rainbow_test_support)

add_library(rainbow_ui_test_support STATIC ui/support/Session.cpp)
target_link_libraries(rainbow_ui_test_support PUBLIC rainbow_test_support rainbow_ui)
target_precompile_headers(rainbow_ui_test_support PRIVATE <QTest> <QMainWindow> <QGraphicsView> <tl/expected.hpp> <random>)
rainbow_add_tests(ui rainbow_ui_test_support)
foreach(factor 1.25 1.5 2)
    add_test(NAME tst_canvas_at_${factor} COMMAND tst_canvas)
    set_tests_properties(tst_canvas_at_${factor} PROPERTIES
        LABELS ui ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QT_SCALE_FACTOR=${factor}")
endforeach()
# The manual's own cell class, in a window and in a command line.
add_library(contrary_cell OBJECT support/ContraryCell.cpp)
target_link_libraries(contrary_cell PRIVATE rainbow_core)
add_executable(contrary-cli $<TARGET_OBJECTS:rainbow_cli> $<TARGET_OBJECTS:contrary_cell>)
target_link_libraries(contrary-cli PRIVATE rainbow_core)
target_sources(tst_own_cell PRIVATE $<TARGET_OBJECTS:contrary_cell>)

add_subdirectory(bench)

# Without libFuzzer the target is only compiled, so that it cannot rot.
if(RAINBOW_SANITIZE MATCHES "fuzzer")
    add_executable(fuzz_readers fuzz/fuzz_readers.cpp)
    target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
else()
    add_library(fuzz_readers OBJECT fuzz/fuzz_readers.cpp)
endif()
set_target_properties(fuzz_readers PROPERTIES UNITY_BUILD OFF)
target_link_libraries(fuzz_readers PRIVATE rainbow_core)
