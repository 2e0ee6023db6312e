# The language level and the warnings of all our targets.
function(hullscope_compile_options target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF COMPILE_WARNING_AS_ERROR ${HULLSCOPE_WERROR})
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8 /fp:precise)
    else()
        # Fused multiply-adds would round differently on each machine, and the same input must give the same steps.
        target_compile_options(${target} PRIVATE -ffp-contract=off -fno-math-errno -Wall -Wextra -Wpedantic -Wshadow
            -Wconversion -Wno-sign-conversion -Wold-style-cast -Wnon-virtual-dtor -Wno-missing-field-initializers)
    endif()
    # GCC 12 reports overlaps that do not exist in its own std::string (GCC bug 105329).
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        target_compile_options(${target} PRIVATE -Wno-restrict)
    endif()
    # With a sanitizer, GCC also finds uninitialised values that do not exist in its own std::regex.
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND HULLSCOPE_SANITIZE)
        target_compile_options(${target} PRIVATE -Wno-maybe-uninitialized)
    endif()
endfunction()

# Worth its four seconds for a target of more than a few files. CMAKE_DISABLE_PRECOMPILE_HEADERS turns it off.
function(hullscope_precompile_headers target)
    target_precompile_headers(${target} PRIVATE ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/precompiled.hpp)
endfunction()

# For sources whose speed nobody can see, such as a panel's. A release builds them a third sooner.
function(hullscope_optimise_lightly)
    if(NOT MSVC)
        set_property(SOURCE ${ARGN} APPEND PROPERTY COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
    endif()
endfunction()
