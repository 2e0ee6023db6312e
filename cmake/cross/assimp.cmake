# Assimp with its FBX and COLLADA importers alone.
file(READ ${source}/code/Common/ImporterRegistry.cpp importers)
file(READ ${source}/code/Common/PostStepRegistry.cpp steps)
string(REGEX MATCHALL "ASSIMP_BUILD_NO_[A-Z0-9_]+" left_out "${importers}${steps}")
list(FILTER left_out EXCLUDE REGEX "_(FBX|COLLADA|ARMATUREPOPULATE|VALIDATEDS)_") # it does not compile without the last two
list(REMOVE_DUPLICATES left_out)

block()
    foreach(number GIT_COMMIT_HASH ASSIMP_VERSION_MAJOR ASSIMP_VERSION_MINOR ASSIMP_VERSION_PATCH ASSIMP_PACKAGE_VERSION)
        set(${number} 0) # only for its log
    endforeach()
    configure_file(${source}/revision.h.in generated/assimp/revision.h)
    configure_file(${source}/include/assimp/config.h.in include/assimp/config.h)
endblock()

library(assimp SOURCES code/Common/*.cpp code/Material/*.cpp code/AssetLib/FBX/*.cpp code/AssetLib/Collada/*.cpp
    code/PostProcessing/Armature*.cpp code/PostProcessing/Validate*.cpp code/PostProcessing/ProcessHelper.cpp
    WITHOUT "/Assimp|Export|Subdivision|StandardShapes|TargetAnimation|Adjacency|Bitmap|simd"
    INCLUDE include DEFINE ${left_out} ASSIMP_BUILD_NO_EXPORT ASSIMP_BUILD_NO_OWN_ZLIB LINK pugixml z)
target_include_directories(assimp PRIVATE ${source} ${source}/code ${prefix}/generated/assimp)
target_precompile_headers(assimp PRIVATE <algorithm> <map> <memory> <sstream> <unordered_map> <assimp/scene.h>)
