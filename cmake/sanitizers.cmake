# Applies HULLSCOPE_SANITIZE to every target. A finding ends the program, so that a test cannot pass over it.
if(HULLSCOPE_SANITIZE STREQUAL address)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
elseif(HULLSCOPE_SANITIZE STREQUAL thread)
    set(sanitizers -fsanitize=thread)
elseif(HULLSCOPE_SANITIZE STREQUAL "")
    return()
else()
    message(FATAL_ERROR "HULLSCOPE_SANITIZE is '${HULLSCOPE_SANITIZE}', but must be address, thread or empty")
endif()

# Whatever the build type: -O1 builds soonest for its speed, and assertions stay on.
string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
set(CMAKE_CXX_FLAGS_${build_type} "-O1 -g1")
add_compile_options(${sanitizers} -fno-omit-frame-pointer)
add_compile_definitions(_GLIBCXX_ASSERTIONS)
add_link_options(${sanitizers})
