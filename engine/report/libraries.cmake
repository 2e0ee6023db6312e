find_package(nlohmann_json REQUIRED)
target_link_libraries(${target} PRIVATE nlohmann_json::nlohmann_json)
hullscope_embed(${target} ${CMAKE_CURRENT_LIST_DIR}/formats/audit_page.html
    ${CMAKE_CURRENT_LIST_DIR}/formats/apply_lod_groups.py)
