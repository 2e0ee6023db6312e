find_package(assimp REQUIRED)
target_link_libraries(${target} PRIVATE assimp::assimp)
