# A project of its own, because the engine must be compiled again, by Clang and with the sanitizers. ./run beside this
# file builds it. Each *_fuzz.cpp becomes a program.
cmake_minimum_required(VERSION 3.25)
project(hullscope_fuzz LANGUAGES C CXX)

set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
add_compile_options(-O1 -gline-tables-only ${sanitizers} -fsanitize=fuzzer-no-link)
add_compile_definitions(_GLIBCXX_ASSERTIONS)
add_link_options(${sanitizers})
add_subdirectory(../.. hullscope EXCLUDE_FROM_ALL)

file(GLOB fuzzers CONFIGURE_DEPENDS *_fuzz.cpp)
foreach(source IN LISTS fuzzers)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    hullscope_compile_options(${name})
    target_link_libraries(${name} PRIVATE hullscope::engine)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
endforeach()
