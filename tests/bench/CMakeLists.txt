add_executable(bench
    Commands.cpp FrameRows.cpp GollyRows.cpp Process.cpp Report.cpp ScalingRows.cpp WindowRows.cpp main.cpp)
target_link_libraries(bench PRIVATE rainbow_ui_test_support)
set_target_properties(bench PROPERTIES UNITY_BUILD ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
