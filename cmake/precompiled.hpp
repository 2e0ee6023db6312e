// The libraries' headers that most of our files include, parsed once for each target. None of our own belongs here:
// a change to it would rebuild everything.
#pragma once

// clang-tidy defines this. It sees each file with its own includes alone, and so finds one that is missing.
#ifndef __clang_analyzer__

#include <fmt/core.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <functional>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <set>
#include <span>
#include <string>
#include <unordered_map>
#include <variant>
#include <vector>

#ifdef HULLSCOPE_PRECOMPILE_JSON
#include <nlohmann/json.hpp>
#endif

// Where GCC 12 inlines this, it reports overflows that do not exist (GCC bug 105329). Its library silences them with a
// pragma, which a precompiled header forgets. Calling the library's own copy lets those warnings stay on.
#if defined(__GNUC__) && __GNUC__ == 12 && defined(_GLIBCXX_USE_CXX11_ABI) && _GLIBCXX_USE_CXX11_ABI
extern template __attribute__((noinline)) std::string& std::string::_M_replace(size_type, size_type, const char*,
                                                                               size_type);
#endif

#endif
