#include "engine/export/polygon_files.hpp"
#include "engine/io/load.hpp"
#include "engine/mesh/samples.hpp"
#include "engine/topology/topology.hpp"
#include "tests/support/files.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <fstream>
#include <set>
#include <sstream>

using namespace hullscope;
using namespace hullscope::testing;

namespace {

std::filesystem::path shipped_folder() {
    return data_file("../../assets/samples");
}

int decimals_for(const MeshSample& sample) {
    return sample.grain == Grain::countable ? 9 : 4;
}

/// Word for word, but another system's sines may round a number the other way.
bool reads_alike(const std::string& one, const std::string& other, int decimals) {
    std::istringstream ones(one);
    std::istringstream others(other);
    std::string a;
    std::string b;
    while (ones >> a && others >> b) {
        const bool are_numbers = (a + b).find_first_not_of("0123456789.-e") == std::string::npos;
        if (a != b && !(are_numbers && std::abs(std::stod(a) - std::stod(b)) < 1.5 * std::pow(10.0, -decimals))) {
            return false;
        }
    }
    return !ones && !(others >> b);
}

} // namespace

TEST_CASE("the shipped samples are what the generator makes") {
    std::set<std::filesystem::path> expected;
    const auto check = [&](const std::string& name, const std::string& fresh, int decimals) {
        const std::filesystem::path file = *expected.insert(shipped_folder() / name).first;
        if (!exists(file) || !reads_alike(contents_of(file), fresh, decimals)) {
            const std::filesystem::path folder = std::filesystem::absolute("fresh-samples");
            create_directory(folder);
            std::ofstream(folder / name, std::ios::binary) << fresh;
            FAIL_CHECK((name + " is out of date: copy it from " + folder.string() + " to assets/samples"));
        }
    };
    for (const MeshSample& sample : mesh_samples()) {
        const Mesh mesh = weld(sample.make());
        const std::string stem = sample_file_stem(sample.name);
        check(stem + ".obj", polygon_obj(mesh, stem, decimals_for(sample)), decimals_for(sample));
        if (!mesh.materials.empty()) {
            check(stem + ".mtl", polygon_mtl(mesh), 6);
        }
    }
    CHECK(std::set<std::filesystem::path>(std::filesystem::directory_iterator(shipped_folder()), {}) == expected);
}

TEST_CASE("a shipped sample reads as the same surface, with the same polygons and colours") {
    const auto figures = [](const Mesh& mesh) {
        const Topology topology = measure_topology(mesh);
        const SurfaceCounts polygons = topology.untriangulated();
        return std::array{
            topology.vertices, topology.edges,          topology.faces,         polygons.edges,
            topology.genus,    topology.boundary_loops, topology.flipped_faces, topology.inside_out_patches};
    };
    const auto colours = [](const Mesh& mesh) {
        std::vector<glm::vec4> each;
        for (const Part& part : mesh.parts) {
            const Material material = part.material == no_index ? Material() : mesh.materials[part.material];
            each.insert(each.end(), part.triangle_count, material.base_color);
        }
        return each;
    };
    for (const MeshSample& sample : mesh_samples()) {
        CAPTURE(std::string(sample.name));
        const Mesh made = weld(sample.make());
        const Mesh read = weld(load_file(shipped_folder() / (sample_file_stem(sample.name) + ".obj")));
        CHECK(read.warnings.empty());
        CHECK(figures(read) == figures(made));
        CHECK(std::ranges::equal(colours(read), colours(made), [](auto a, auto b) { return distance(a, b) < 1e-5F; }));
    }
}
