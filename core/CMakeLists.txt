file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(rainbow_core STATIC ${sources})
set_target_properties(rainbow_core PROPERTIES AUTOMOC ON)
rainbow_compile_by_folder(rainbow_core)
# The kernels keep vectors in structs, which those of no fixed size cannot be. On ARM they use NEON.
target_compile_definitions(rainbow_core PUBLIC
    "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")
# Under a sanitizer, optimising takes longer than all else, and pays only here.
if(RAINBOW_SANITIZE)
    target_compile_options(rainbow_core PRIVATE -O1)
endif()
target_include_directories(rainbow_core PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(rainbow_core SYSTEM PRIVATE ${CADICAL_INCLUDE_DIR})
target_link_libraries(rainbow_core
    PUBLIC Qt6::Gui tl::expected Threads::Threads
    PRIVATE hwy::hwy ZLIB::ZLIB GIF::GIF PkgConfig::libzip PkgConfig::lua PkgConfig::webp ${CADICAL_LIBRARY}
    INTERFACE $<TARGET_OBJECTS:rainbow_resources>)
add_dependencies(rainbow_core rainbow_resources)
target_precompile_headers(rainbow_core PRIVATE
    <QCoreApplication> <QImage> <QRegularExpression> <tl/expected.hpp> <bitset> <span> <unordered_map>)

# Highway compiles these once for each instruction set, by including them again.
set(kernels
    analysis/search/ArenaKernel.cpp
    engines/convolution/ConvolutionRows.cpp
    engines/hashlife/SquareKernel.cpp
    engines/states/TableKernel.cpp
    engines/tiles/TileKernel.cpp
    model/rule/RowKernels.cpp
    engines/rows/PackedBlocks.cpp
    render/Blending.cpp
    render/Shading.cpp)
set_source_files_properties(${kernels} PROPERTIES SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)
# UBSan's checks of pointers keep every vector out of its register, and a kernel then takes minutes to compile.
# AddressSanitizer still checks all that they read and write.
if(RAINBOW_SANITIZE MATCHES "undefined")
    set_source_files_properties(${kernels} PROPERTIES
        COMPILE_OPTIONS -fno-sanitize=null,alignment,pointer-overflow,object-size,vptr)
endif()
# ThreadSanitizer does not see the loads and stores of wide vectors.
if(RAINBOW_SANITIZE STREQUAL "thread")
    target_compile_definitions(rainbow_core PUBLIC HWY_COMPILE_ONLY_STATIC)
endif()
