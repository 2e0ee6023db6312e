# What Linux and Windows share.
find_package(glfw3 3.3 REQUIRED)
include(${PROJECT_SOURCE_DIR}/cmake/glad.cmake)
file(GLOB desktop_sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.cpp)
target_sources(hullscope_app PRIVATE ${desktop_sources})
target_link_libraries(hullscope_app PRIVATE hullscope_glad glfw)
