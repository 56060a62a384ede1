find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(rainbow_test_support STATIC support/Worlds.cpp support/Reference.cpp support/RowReference.cpp
    support/Pixels.cpp support/Zips.cpp)
target_link_libraries(rainbow_test_support PUBLIC rainbow_core Qt6::Test hwy::hwy PRIVATE PkgConfig::libzip)
# Tests take longer to optimise than to run; but the naive reference is hot.
target_compile_options(rainbow_test_support PUBLIC $<IF:$<CONFIG:Release>,-O1,-O0>)
set_source_files_properties(support/Reference.cpp support/RowReference.cpp PROPERTIES
    COMPILE_OPTIONS -O2 SKIP_UNITY_BUILD_INCLUSION ON)
set_target_properties(rainbow_test_support PROPERTIES UNITY_BUILD ON)
target_compile_definitions(rainbow_test_support PUBLIC
    RAINBOW_SOURCE_DIR="${PROJECT_SOURCE_DIR}" RAINBOW_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_library(rainbow_test_main OBJECT support/TestProgram.cpp)
target_link_libraries(rainbow_test_main PRIVATE rainbow_core)

# One program for the tst_*.cpp among the arguments. Reading headers is most of the work, so the files are compiled in
# batches, each in a namespace of its own, after all the headers that any of them includes.
function(rainbow_add_test_program name support)
    set(includes "#include \"tests/support/TestProgram.h\"" "#include <${application_header}>"
        "#include <QtCore/qmetatype.h>" "#include <memory>")
    foreach(file IN LISTS ARGN)
        file(STRINGS ${file} lines REGEX "^#include.*(>|\\.h\")$")
        list(APPEND includes ${lines})
        get_filename_component(test ${file} NAME_WE)
        add_test(NAME ${test} COMMAND ${name} ${test})
        set_tests_properties(${test} PROPERTIES LABELS ${name} TIMEOUT 1200
            ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QTEST_FUNCTION_TIMEOUT=1200000")
    endforeach()
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
    list(REMOVE_DUPLICATES includes)
    list(JOIN includes "\n" includes)
    set(header ${CMAKE_CURRENT_BINARY_DIR}/${name}.h)
    file(CONFIGURE OUTPUT ${header} CONTENT "${includes}\n")

    add_executable(${name} ${ARGN})
    target_link_libraries(${name} PRIVATE ${support} rainbow_test_main)
    set_target_properties(${name} PROPERTIES AUTOMOC ON UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 7
        UNITY_BUILD_UNIQUE_ID TEST_NAMESPACE
        UNITY_BUILD_CODE_BEFORE_INCLUDE "#include \"${header}\"\nnamespace TEST_NAMESPACE {" UNITY_BUILD_CODE_AFTER_INCLUDE "}")
endfunction()

file(GLOB_RECURSE files CONFIGURE_DEPENDS core/tst_*.cpp cli/tst_*.cpp golly/tst_*.cpp)
set(application_header QGuiApplication)
rainbow_add_test_program(core_tests rainbow_test_support ${files})

add_library(rainbow_ui_test_support STATIC ui/support/Audit.cpp ui/support/Session.cpp)
set_target_properties(rainbow_ui_test_support PROPERTIES UNITY_BUILD ON)
target_link_libraries(rainbow_ui_test_support PUBLIC rainbow_test_support rainbow_ui)
file(GLOB files CONFIGURE_DEPENDS ui/tst_*.cpp)
set(application_header QApplication)
rainbow_add_test_program(ui_tests rainbow_ui_test_support ${files})
foreach(factor 1.25 1.5 2)
    add_test(NAME tst_canvas_at_${factor} COMMAND ui_tests tst_canvas)
    set_tests_properties(tst_canvas_at_${factor} PROPERTIES
        LABELS ui_tests ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QT_SCALE_FACTOR=${factor}")
endforeach()
# The longest go first, so that none is left to run alone at the end.
set_tests_properties(tst_golly tst_agreement tst_cli tst_cli_files tst_monkey tst_no_loss tst_presets
    PROPERTIES COST 100)

# ThreadSanitizer is too slow for whole classes, so it takes the functions in which threads meet.
function(rainbow_add_race_test program class)
    add_test(NAME races_${class} COMMAND ${program} tst_${class} ${ARGN})
    set_tests_properties(races_${class} PROPERTIES TIMEOUT 1200
        ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QTEST_FUNCTION_TIMEOUT=1200000")
endfunction()
if(RAINBOW_SANITIZE STREQUAL "thread")
    rainbow_add_race_test(core_tests search threadsAndPausesChangeNothing)
    rainbow_add_race_test(core_tests agreement threadsChangeNothing)
    rainbow_add_race_test(core_tests hashlife threadsChangeNothing aStopIsHeededAtOnce)
    rainbow_add_race_test(core_tests finding glidersComeFromAfar symmetryAndPinsAreKept)
    rainbow_add_race_test(ui_tests split aClickChoosesAnotherTabsViewWithoutDrawing differencesAreMarkedAndCounted
        aComparisonEndsWithoutATraceUnlessItHoldsWork aTabMovesToAnotherWindowWithItsUndo)
    rainbow_add_race_test(ui_tests searching theExplorerAsksWhatLivesUnderANeighbor)
    rainbow_add_race_test(ui_tests scripting aScriptIsOneUndoStep aFailedInheritanceStopsOnlyThatStep
        escapeStopsItAndAnErrorLeavesAWholeWorld anEditMeanwhileIsNotOverwritten closingItsTabStopsIt)
    rainbow_add_race_test(ui_tests library aDropLandsInTheColorsOfItsThumbnail aSelectionJoinsTheLibrary)
endif()

# The C++ examples of the manual, as they stand there. The cell class goes into a window and a command line.
set(page ${PROJECT_SOURCE_DIR}/docs/own-cell-class.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page})
file(READ ${page} text)
foreach(example ContraryCell OwnProgram)
    string(REGEX MATCH "```cpp\n([^`]*)```(.*)" match "${text}")
    set(text "${CMAKE_MATCH_2}")
    file(CONFIGURE OUTPUT ${example}.cpp CONTENT "${CMAKE_MATCH_1}" @ONLY)
endforeach()
add_library(contrary_cell OBJECT ${CMAKE_CURRENT_BINARY_DIR}/ContraryCell.cpp)
target_link_libraries(contrary_cell PRIVATE rainbow_core)
add_executable(contrary-cli $<TARGET_OBJECTS:rainbow_cli>)
target_link_libraries(contrary-cli PRIVATE contrary_cell rainbow_core)
rainbow_add_test_program(manual_tests rainbow_ui_test_support ${CMAKE_CURRENT_SOURCE_DIR}/manual/tst_own_cell.cpp)
target_link_libraries(manual_tests PRIVATE contrary_cell)
add_executable(own-program ${CMAKE_CURRENT_BINARY_DIR}/OwnProgram.cpp)
target_link_libraries(own-program PRIVATE rainbow_core)

# Nobody measures or takes pictures under a sanitizer.
if(NOT RAINBOW_SANITIZE)
    add_subdirectory(bench)
    add_executable(manual-pictures manual/pictures.cpp)
    target_link_libraries(manual-pictures PRIVATE rainbow_ui_test_support)
endif()

# Without libFuzzer the target is only compiled, so that it cannot rot.
if(RAINBOW_SANITIZE MATCHES "fuzzer")
    add_executable(fuzz_readers fuzz/fuzz_readers.cpp)
    target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
else()
    add_library(fuzz_readers OBJECT fuzz/fuzz_readers.cpp)
endif()
set_target_properties(fuzz_readers PROPERTIES UNITY_BUILD OFF)
target_link_libraries(fuzz_readers PRIVATE rainbow_core)
