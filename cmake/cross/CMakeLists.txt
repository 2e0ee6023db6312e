# Builds the libraries for the web or for Windows from Debian's packages, and only those parts that hullscope calls.
cmake_minimum_required(VERSION 3.25)
project(hullscope_libraries LANGUAGES C CXX)
set(CMAKE_CXX_STANDARD 17)
add_compile_options(-w -O1 -DNDEBUG -ffunction-sections -fdata-sections)
include(library.cmake)
include(notices.cmake)

debian_headers(libglm-dev glm)
library(glm)

debian_headers(nlohmann-json3-dev nlohmann)
library(nlohmann_json)

debian_headers(libtomlplusplus-dev toml++)
library(tomlplusplus)

debian_headers(libcli11-dev CLI)
library(CLI11)

debian_headers(libutfcpp-dev utf8cpp utf8 utf8.h)

debian_headers(libstb-dev stb)
library(stb INCLUDE ${prefix}/include/stb OPTIONS -O2 DEFINE STB_IMAGE_IMPLEMENTATION STB_IMAGE_WRITE_IMPLEMENTATION
    CODE "#include <stb_image.h>\n#include <stb_image_write.h>")
pkg_config_module(stb ${prefix}/include/stb -lstb)

debian_headers(libtinygltf-dev tiny_gltf.h)
library(TinyGLTF DEFINE TINYGLTF_IMPLEMENTATION CODE "#include <tiny_gltf.h>" LINK stb)

debian_headers(libtinyobjloader-dev tiny_obj_loader.h)
library(tinyobjloader DEFINE TINYOBJLOADER_IMPLEMENTATION CODE "#include <tiny_obj_loader.h>")

debian_source(fmtlib)
library(fmt SOURCES src/format.cc INCLUDE include OPTIONS -O2)

debian_source(highway)
library(hwy SOURCES hwy/targets.cc hwy/per_target.cc INCLUDE .)
target_compile_definitions(hwy PUBLIC HWY_STATIC_DEFINE)

debian_source(meshoptimizer)
library(meshoptimizer SOURCES src/*.cpp INCLUDE src OPTIONS -O2)

debian_source(pugixml)
library(pugixml SOURCES src/pugixml.cpp INCLUDE src)

debian_source(zlib)
library(z SOURCES *.c contrib/minizip/ioapi.c contrib/minizip/unzip.c WITHOUT /gz INCLUDE . contrib/minizip OPTIONS -O2)

debian_source(libzip)
include(libzip.cmake)

debian_source(draco)
set(features POINT_CLOUD_COMPRESSION MESH_COMPRESSION NORMAL_ENCODING STANDARD_EDGEBREAKER PREDICTIVE_EDGEBREAKER
    BACKWARDS_COMPATIBILITY ATTRIBUTE_INDICES_DEDUPLICATION ATTRIBUTE_VALUES_DEDUPLICATION)
list(TRANSFORM features REPLACE ".+" "#define DRACO_\\0_SUPPORTED\n")
string(CONCAT features ${features})
file(CONFIGURE OUTPUT include/draco/draco_features.h CONTENT "${features}")
set(folders attributes compression compression/* compression/*/* core mesh metadata point_cloud)
list(TRANSFORM folders REPLACE ".+" "src/draco/\\0/*.cc")
library(draco SOURCES ${folders} WITHOUT "_test|encod|builder|cleanup|stripifier|equivalent|cycle_timer" INCLUDE src)
set_target_properties(draco PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 40)

debian_source(assimp)
include(assimp.cmake)

if(WIN32)
    debian_source(glfw3)
    library(glfw3 AS glfw SOURCES src/*.c WITHOUT "/(cocoa|glx|linux|null|posix|wl|x11|xkb)_" INCLUDE include
        DEFINE _GLFW_WIN32 LINK gdi32)

    debian_source(onetbb)
    library(TBB AS TBB::tbb SOURCES src/tbb/*.cpp WITHOUT "pipeline|queu" INCLUDE include
        OPTIONS -O2 -mrtm -mwaitpkg -flifetime-dse=1
        DEFINE __TBB_BUILD __TBB_DYNAMIC_LOAD_ENABLED=0 __TBB_SOURCE_DIRECTLY_INCLUDED=1)
    set_target_properties(TBB PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

    # Only the tests use it, so it has no notice.
    file(CREATE_LINK /usr/include/doctest ${prefix}/include/doctest SYMBOLIC)
    file(COPY /usr/lib/cmake/doctest/doctest.cmake /usr/lib/cmake/doctest/doctestAddTests.cmake
         DESTINATION lib/cmake/doctest)
    library(doctest)

    add_notice("MinGW-w64's runtime and winpthreads" /usr/share/doc/mingw-w64-common/copyright)
    add_notice("GCC's libstdc++ and libgcc" /usr/share/doc/gcc-mingw-w64-base/copyright)
else()
    debian_headers(libfast-float-dev fast_float)
    library(FastFloat AS FastFloat::fast_float)

    foreach(file LICENSE system/lib/libc/musl/COPYRIGHT system/lib/libcxx/LICENSE.TXT system/lib/libcxxabi/LICENSE.TXT
            system/lib/libunwind/LICENSE.TXT system/lib/compiler-rt/LICENSE.TXT)
        add_notice("Emscripten: ${file}" ${HULLSCOPE_EMSCRIPTEN}/${file})
    endforeach()
endif()

debian_source(imgui)
library(imgui SOURCES imgui*.cpp backends/imgui_impl_glfw.cpp backends/imgui_impl_opengl3.cpp WITHOUT _demo
    INCLUDE . backends OPTIONS -O2)
if(WIN32)
    target_link_libraries(imgui PUBLIC glfw3)
else()
    target_compile_definitions(imgui PUBLIC IMGUI_IMPL_OPENGL_ES3)
endif()

add_notice("The font Inter" /usr/share/doc/fonts-inter/copyright)
write_notices()
get_property(libraries GLOBAL PROPERTY libraries)
export(TARGETS ${libraries} FILE targets.cmake)
