find_package(hwy REQUIRED)
target_link_libraries(hullscope_engine PRIVATE hwy::hwy)
