# Object libraries, because a linker drops resources from a static one.
file(GLOB_RECURSE data_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.json *.qss icons/*.svg scripts/*.lua)
add_library(rainbow_resources OBJECT)
target_link_libraries(rainbow_resources PRIVATE Qt6::Core)
set_target_properties(rainbow_resources PROPERTIES UNITY_BUILD OFF)
qt_add_resources(rainbow_resources data PREFIX / FILES ${data_files})

file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/images/*.webp)
add_library(rainbow_manual OBJECT)
target_link_libraries(rainbow_manual PRIVATE Qt6::Core)
set_target_properties(rainbow_manual PROPERTIES UNITY_BUILD OFF)
qt_add_resources(rainbow_manual manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}/docs FILES ${pages})
