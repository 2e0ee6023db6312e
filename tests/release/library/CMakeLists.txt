# Someone else's project, written against the release.
cmake_minimum_required(VERSION 3.25)
project(stranger LANGUAGES CXX)

find_package(hullscope 0.1 REQUIRED)

file(GLOB sources *.cpp)
add_executable(stranger ${sources})
set_target_properties(stranger PROPERTIES UNITY_BUILD ON) # the headers are parsed once
target_link_libraries(stranger PRIVATE hullscope::engine)
