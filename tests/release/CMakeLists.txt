# The tests that pin the release. They see the installed headers and the program's behaviour, and nothing else of ours.
find_package(doctest REQUIRED)
find_package(nlohmann_json REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS program/*.cpp)
add_executable(release_tests ${sources})
hullscope_compile_options(release_tests)
target_link_libraries(release_tests PRIVATE doctest::doctest nlohmann_json::nlohmann_json)
target_compile_definitions(release_tests PRIVATE DOCTEST_CONFIG_SUPER_FAST_ASSERTS
    RELEASE_FILES="${CMAKE_CURRENT_SOURCE_DIR}/files")
set_target_properties(release_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_dependencies(release_tests hullscope)

add_test(NAME "release: commands" COMMAND release_tests $<TARGET_FILE:hullscope>)
add_test(NAME "release: window" COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/window $<TARGET_FILE:hullscope>)
add_test(NAME "release: library" COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/library/check ${PROJECT_BINARY_DIR})
set_tests_properties("release: commands" "release: window" "release: library" PROPERTIES TIMEOUT 600)
set_tests_properties("release: library" PROPERTIES RESOURCE_LOCK install_manifest)

# Never built here. It tells clang-tidy and editors how the stranger's program is compiled.
file(GLOB stranger_sources CONFIGURE_DEPENDS library/*.cpp)
add_library(release_stranger OBJECT EXCLUDE_FROM_ALL ${stranger_sources})
hullscope_compile_options(release_stranger)
target_link_libraries(release_stranger PRIVATE hullscope::engine)
