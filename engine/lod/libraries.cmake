find_package(tomlplusplus REQUIRED)
find_package(meshoptimizer REQUIRED)
target_link_libraries(${target} PRIVATE tomlplusplus::tomlplusplus meshoptimizer::meshoptimizer)
hullscope_embed(${target} ${PROJECT_SOURCE_DIR}/assets/rules.toml)
