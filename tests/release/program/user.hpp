// Uses the program as a script would: from a shell with no display, in a folder that holds the stored files.
#pragma once

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <string>
#include <vector>

namespace release {

using Json = nlohmann::json;
using Names = std::vector<std::string>;

struct Outcome {
    int status = 0;
    std::string out;
    std::string err;
};

/// The shell splits `arguments`.
Outcome run(const std::string& arguments);

/// What a command prints. It must succeed.
std::string output_of(const std::string& arguments);
Json json_of(const std::string& arguments);

/// The bytes of a file in the folder.
std::string contents(const std::string& name);
Names split(const std::string& text, char separator);

/// Checks that `now` has every key of `released`, at any depth, with a value of the same type. It may have more.
void check_keys(const Json& now, const Json& released, const std::string& place = "");

bool near(const Json& number, double expected);

inline const Names cloud_shapes{"ball",         "cube",          "gauss",      "sphere", "grid",
                                "rotated-grid", "near-coplanar", "duplicates", "needle", "far"};
inline const Names samples{"sphere",       "torus",     "triple torus", "möbius strip",
                           "klein bottle", "open vase", "chain",        "village well"};
inline const Names shadings{"default_lit",
                            "unlit",
                            "two_sided_foliage",
                            "subsurface",
                            "subsurface_profile",
                            "preintegrated_skin",
                            "clear_coat",
                            "hair",
                            "cloth",
                            "eye",
                            "single_layer_water",
                            "thin_translucent"};
inline const std::vector<std::pair<std::string, double>> units{{"m", 1}, {"cm", 0.01}, {"mm", 0.001}, {"in", 0.0254}};

} // namespace release
