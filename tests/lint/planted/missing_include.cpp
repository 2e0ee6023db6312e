// The precompiled header would let this compile.
#include <cstddef>

std::vector<std::size_t> sizes; // finds clang-diagnostic-error
