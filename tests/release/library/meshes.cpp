// The released headers of core, io, mesh and topology.
#include "engine/core/error.hpp"
#include "engine/core/progress.hpp"
#include "engine/io/import.hpp"
#include "engine/io/load.hpp"
#include "engine/mesh/cutouts.hpp"
#include "engine/mesh/material.hpp"
#include "engine/mesh/mesh.hpp"
#include "engine/mesh/seams.hpp"
#include "engine/mesh/soup.hpp"
#include "engine/topology/loops.hpp"
#include "engine/topology/openings.hpp"
#include "engine/topology/topology.hpp"
#include "stranger.hpp"

using namespace hullscope;

namespace {

void use_progress() {
    Progress progress;
    report_progress(&progress, "Half", 0.5);
    EXPECT(progress.stage() == std::string("Half") && progress.fraction() == 0.5 && !progress.cancelled());
    progress.cancel();
    EXPECT(throws<Cancelled>([&] { progress.report("Late", 1); }));
    EXPECT(throws<Cancelled>([&] { weld(load_file("ring.obj", &progress), {}, &progress); }));
    EXPECT(throws<Error>([] { load_file("absent.obj"); }));
    EXPECT(throws<std::runtime_error>([] { throw Error("ours"); }));
}

void use_readers() {
    EXPECT(load_file("ring.obj").triangles.size() == 32);
    EXPECT(parse_points("1 2 3\n4 5 6\n", "text").positions == std::vector<Vec3>{{1, 2, 3}, {4, 5, 6}});
    EXPECT(has_mesh_extension("a.OBJ") && !has_mesh_extension("a.xyz") && has_readable_extension("a.xyz"));
    EXPECT(mesh_files_below(".").size() == 4 && mesh_files_below(".").back().filename() == "seam.obj");

    int imports = 0;
    const Importer importer = [&](const std::filesystem::path& path) {
        ++imports;
        return import_scene(path);
    };
    const Mesh boxed = weld(load_file("block.fbx", importer));
    EXPECT(imports == 1 && boxed.positions.size() == 8 && boxed.triangles.size() == 12);
}

/// A square of side 2, whose texture is solid on the left and clear on the right. Fields are given by position.
void use_materials() {
    Image image{8, 8, std::vector<std::uint8_t>(256, 255)};
    for (int texel = 0; texel < 64; ++texel) {
        image.rgba[4 * texel + 3] = texel % 8 < 4 ? 255 : 0;
    }
    const Material leaf{"leaf",      glm::vec4(1), std::make_shared<const Image>(image),
                        Wrap::clamp, Wrap::mirror, AlphaMode::mask,
                        0.25F,       true};
    EXPECT(leaf.wrap_u == Wrap::clamp && leaf.wrap_v == Wrap::mirror && leaf.alpha_cutoff == 0.25F);
    const CutoutMask mask(leaf);
    EXPECT(mask.whole() == Coverage::mixed);
    EXPECT(mask.coverage(TriangleUvs{{{0.2F, 0.4F}, {0.3F, 0.4F}, {0.2F, 0.6F}}}) == Coverage::solid);
    EXPECT(mask.coverage(TriangleUvs{{{0.7F, 0.4F}, {0.8F, 0.4F}, {0.7F, 0.6F}}}) == Coverage::cut_out);

    const Soup soup{{{0, 0, 0}, {2, 0, 0}, {2, 2, 0}, {0, 0, 0}, {0, 2, 0}},
                    {Triangle{0, 1, 2}, Triangle{3, 2, 4}},
                    {TriangleUvs{{{0, 0}, {1, 0}, {1, 1}}}, TriangleUvs{{{0, 0}, {1, 1}, {0, 1}}}},
                    {Part{"card", 0, 2, 0}},
                    {leaf},
                    0.01,
                    UpAxis::z,
                    {"leaf.png"},
                    {"a warning"}};
    EXPECT(soup.side_files.at(0) == "leaf.png");
    const Mesh mesh = weld(soup);
    EXPECT(mesh.positions.size() == 4 && mesh.dropped.merged_vertices == 1 && mesh.welded_by == Weld::exact());
    EXPECT(mesh.metres_per_unit == 0.01 && mesh.up == UpAxis::z && mesh.warnings.at(0) == "a warning");
    EXPECT(!mesh.is_point_cloud() && mesh.area(0) == 2 && mesh.corners(1)[2] == Vec3(0, 2, 0));
    EXPECT(weld(soup, Weld::off()).positions.size() == 5);
    const Cutouts cutouts(mesh);
    EXPECT(cutouts.of(mesh.parts[0]) != nullptr && near(foliage_share(mesh, cutouts), 1));
    EXPECT(part_name(mesh, measure_topology(mesh).patches.at(0)) == "card");
}

void use_seams() {
    const Mesh open = weld(load_file("seam.obj"));
    const std::optional<NearSeam> seam =
        find_near_seam(open.positions, measure_topology(open).marks.boundary_loops, std::sqrt(12));
    EXPECT(seam && seam->edges == 4 && near(seam->gap, 1e-6) && seam->weld_distance >= seam->gap);
    const Weld loosely{Weld::Mode::within, 1e-5};
    EXPECT(loosely == Weld::within(1e-5) && measure_topology(weld(load_file("seam.obj"), loosely)).euler() == 2);
}

void use_topology() {
    const Mesh ring = weld(load_file("ring.obj"));
    const Topology topology = measure_topology(ring);
    EXPECT(topology.vertices == 16 && topology.edges == 48 && topology.faces == 32 && topology.euler() == 0);
    EXPECT(topology.genus == 1 && topology.orientable && topology.manifold() && topology.boundary_loops == 0);
    EXPECT(topology.betti == std::array<std::int64_t, 3>{1, 2, 1} && topology.cross_caps == 0);
    EXPECT(component_name(topology.components.at(0)) == "torus");
    EXPECT(surface_name(SurfaceCounts{9, 27, 18, 0, 2, false}) == "Klein bottle");

    const Loops loops = find_loops(ring, topology);
    EXPECT(loops.loops.size() == 2 && loops.notes.empty());
    const Loop& handle = loops.loops.at(0);
    const Loop& tunnel = loops.loops.at(1);
    EXPECT(handle.kind == LoopKind::handle && handle.length > 5.999 && handle.length < 7 && handle.curves.size() == 1);
    EXPECT(name_of(tunnel.kind) == std::string("tunnel") && near(tunnel.length, 8, 0.1));

    const Openings openings = find_openings(ring, Cutouts(ring), Sphere{Vec3(0), 3}, OpeningDetail::places);
    EXPECT(openings.count == 1 && openings.from_materials == 0);
    const Opening& hole = openings.places.at(0);
    EXPECT(hole.cause == OpeningCause::geometry && near(hole.radius, 1, 0.2) && std::abs(hole.axis.z) > 0.9);
}

} // namespace

void use_meshes() {
    use_progress();
    use_readers();
    use_materials();
    use_seams();
    use_topology();
}
