set(catalogs)
set(compiled)
foreach(language de es zh_CN)
    set(catalog ${CMAKE_CURRENT_SOURCE_DIR}/rainbowlife_${language}.ts)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/rainbowlife_${language}.qm)
    add_custom_command(OUTPUT ${output} COMMAND Qt6::lrelease -silent ${catalog} -qm ${output}
        DEPENDS ${catalog} VERBATIM)
    list(APPEND catalogs ${catalog})
    list(APPEND compiled ${output})
endforeach()

# An object library, because a linker drops resources from a static one.
add_library(rainbow_translations OBJECT)
target_link_libraries(rainbow_translations PRIVATE Qt6::Core)
set_target_properties(rainbow_translations PROPERTIES UNITY_BUILD OFF)
qt_add_resources(rainbow_translations i18n PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

# What `./dev translate` runs. The catalogs hold no line numbers, so they change only when a string does.
set(data_strings ${CMAKE_CURRENT_BINARY_DIR}/data_strings.cpp)
add_custom_target(update_catalogs
    COMMAND ${CMAKE_COMMAND} -DRESOURCES=${PROJECT_SOURCE_DIR}/resources -DOUTPUT=${data_strings}
        -P ${CMAKE_CURRENT_SOURCE_DIR}/ExtractDataStrings.cmake
    COMMAND Qt6::lupdate -I . -locations none -no-obsolete core ui app ${data_strings} -ts ${catalogs}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    VERBATIM)
