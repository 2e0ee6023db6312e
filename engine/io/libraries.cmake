find_package(PkgConfig REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tinyobjloader REQUIRED)
find_package(TinyGLTF REQUIRED)
find_package(draco REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(pugixml REQUIRED)
find_package(assimp REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip) # Debian's CMake file for it needs its command-line tools

target_link_libraries(${target} PRIVATE nlohmann_json::nlohmann_json tinyobjloader::tinyobjloader
    TinyGLTF::TinyGLTF draco::draco meshoptimizer::meshoptimizer pugixml::pugixml assimp::assimp PkgConfig::stb
    PkgConfig::libzip)
target_include_directories(${target} SYSTEM PRIVATE ${HULLSCOPE_UTFCPP}) # found by core
