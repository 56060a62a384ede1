# A user's own cell classes go into both programs; see docs/own-cell-class.md.
file(GLOB own_cells CONFIGURE_DEPENDS cells/*.cpp)

# An object library, so that a test can link it with a cell class.
file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
add_library(rainbow_cli OBJECT ${cli_sources})
target_link_libraries(rainbow_cli PRIVATE rainbow_core)
rainbow_compile_by_folder(rainbow_cli)
add_executable(rainbowlife-cli $<TARGET_OBJECTS:rainbow_cli> ${own_cells})
target_link_libraries(rainbowlife-cli PRIVATE rainbow_core)

add_executable(rainbowlife window/main.cpp window/TerminationNotifier.cpp ${own_cells})
target_link_libraries(rainbowlife PRIVATE rainbow_ui)
