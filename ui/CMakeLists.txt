file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(rainbow_ui STATIC ${sources})
set_target_properties(rainbow_ui PROPERTIES AUTOMOC ON)
rainbow_compile_by_folder(rainbow_ui)
target_link_libraries(rainbow_ui PUBLIC rainbow_core Qt6::Widgets PRIVATE Qt6::Svg
    INTERFACE $<TARGET_OBJECTS:rainbow_translations> $<TARGET_OBJECTS:rainbow_manual>)
add_dependencies(rainbow_ui rainbow_translations rainbow_manual)
# Nothing here is hot, and it builds in half the time.
target_compile_options(rainbow_ui PRIVATE $<$<CONFIG:Release>:-O1>)
target_precompile_headers(rainbow_ui PRIVATE <QtWidgets> <tl/expected.hpp> <bitset> <span> <thread>)
