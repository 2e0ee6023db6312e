# For ./run lint, which names LLVM's headers. Nothing here is part of `all`.
add_library(own_code_only MODULE EXCLUDE_FROM_ALL own_code_only.cpp)
hullscope_compile_options(own_code_only)
target_include_directories(own_code_only SYSTEM PRIVATE ${HULLSCOPE_LLVM_HEADERS})

# Never built: it gives these files the same kind of entry in compile_commands.json as all others.
add_library(planted_faults OBJECT EXCLUDE_FROM_ALL planted/faults.cpp planted/missing_include.cpp)
hullscope_compile_options(planted_faults)
target_link_libraries(planted_faults PRIVATE test_support)
target_precompile_headers(planted_faults REUSE_FROM test_support)
