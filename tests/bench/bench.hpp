// What the parts of the benchmark share.
#pragma once

#include "engine/mesh/soup.hpp"

#include <filesystem>
#include <functional>

namespace hullscope::bench {

struct Request {
    std::vector<std::string> parts; ///< All, if empty.
    std::vector<std::filesystem::path> files;
    std::string only; ///< Rows of hulls, checks, loops and decompositions whose name contains this.
};

double now();

/// The best of several runs, in seconds. Quick work is repeated in batches.
double best_time(const std::function<void()>& work, double seconds_to_spend = 0.6);

/// Throws if the answers of two programs differ.
void require_agreement(bool agree, const std::string& what);

Soup bumpy_torus(std::size_t triangles);

/// As binary STL, binary PLY or OBJ, by the extension, with float32 coordinates. Without triangles, PLY holds points.
void write_mesh(const std::filesystem::path& file, const Soup& soup);

void bench_hulls(const Request& request);
void bench_checks(const Request& request);
void bench_inspection(const Request& request);
void bench_loops(const Request& request);
void bench_window(const Request& request);
void bench_collision(const Request& request);
void bench_decomposition(const Request& request);

} // namespace hullscope::bench
