add_executable(bench Commands.cpp FrameRows.cpp GollyRows.cpp Process.cpp Report.cpp ScalingRows.cpp main.cpp)
target_link_libraries(bench PRIVATE rainbow_test_support)
set_target_properties(bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
