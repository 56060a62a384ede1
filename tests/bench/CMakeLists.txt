set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX WithoutAvx512)
add_executable(bench ${sources})
target_link_libraries(bench PRIVATE rainbow_ui_test_support)
set_target_properties(bench PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

# The command line as most desktops run it.
add_executable(avx2-cli $<TARGET_OBJECTS:rainbow_cli> WithoutAvx512.cpp)
target_link_libraries(avx2-cli PRIVATE rainbow_core hwy::hwy)
add_dependencies(bench avx2-cli)
