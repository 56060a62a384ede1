file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
add_executable(rainbowlife-cli ${cli_sources})
target_link_libraries(rainbowlife-cli PRIVATE rainbow_core)

add_executable(rainbowlife window/main.cpp window/TerminationNotifier.cpp)
target_link_libraries(rainbowlife PRIVATE rainbow_ui)
