#include "engine/report/formats.hpp"

#include <nlohmann/json.hpp>

namespace hullscope {
namespace {

using Json = nlohmann::ordered_json;

Json json_of(const Vec3& point) {
    return Json::array({point.x + 0.0, point.y + 0.0, point.z + 0.0});
}

Json counts_json(const SurfaceCounts& counts) {
    return {{"vertices", counts.vertices},
            {"edges", counts.edges},
            {"faces", counts.faces},
            {"euler", counts.euler()},
            {"boundary_loops", counts.boundary_loops},
            {"orientable", counts.orientable},
            {"genus", counts.genus}};
}

Json components_json(const Topology& topology) {
    Json components = Json::array();
    for (const Component& component : topology.components) {
        Json& json = components.emplace_back(counts_json(component));
        json["name"] = component_name(component);
        for (const Patch& patch : std::span(topology.patches).subspan(component.first_patch, component.patch_count)) {
            json["patches"]
                .emplace_back(counts_json(patch))
                .update({{"name", surface_name(patch)}, {"inside_out", patch.facing == Facing::inside_out}});
        }
    }
    return components;
}

Json topology_json(const Topology& topology, const Openings& openings) {
    Json json = counts_json(topology);
    json["components"] = topology.components.size();
    json["patches"] = topology.patches.size();
    json["nonmanifold_edges"] = topology.nonmanifold_edges;
    json["nonmanifold_vertices"] = topology.nonmanifold_vertices;
    json["flipped_faces"] = topology.flipped_faces;
    json["inside_out_patches"] = topology.inside_out_patches;
    json["betti"] = topology.betti;
    json["openings"] = openings.count;
    json["openings_from_materials"] = openings.from_materials;
    const std::optional<PolygonCounts>& polygons = topology.polygons;
    json["polygons"] = polygons ? Json{{"edges", polygons->edges}, {"faces", polygons->faces}} : Json();
    return json;
}

Json loops_json(const Loops& loops, double metres_per_unit) {
    Json list = Json::array();
    for (const Loop& loop : loops.loops) {
        Json& json = list.emplace_back(
            Json{{"kind", name_of(loop.kind)}, {"patch", loop.patch + 1}, {"length", loop.length * metres_per_unit}});
        for (const std::vector<Vec3>& curve : loop.curves) {
            Json& points = json["curves"].emplace_back();
            for (const Vec3& point : curve) {
                points.push_back(json_of(point * metres_per_unit));
            }
        }
    }
    return list;
}

Json chain_json(std::span<const ChainLevel> levels, double metres_per_unit) {
    Json list = Json::array();
    for (const ChainLevel& level : levels) {
        const double error = level.error.distance * metres_per_unit;
        const std::vector<std::string> marks = marks_of(levels, list.size());
        list.push_back({{"triangles", level.triangles},
                        {"error", error},
                        {"distance", distance_of_one_pixel(error)},
                        {"target", level.target ? Json(*level.target) : Json()},
                        {"genus", level.genus},
                        {"openings", level.openings},
                        {"stalls", level.stalls()},
                        {"marks", marks}});
    }
    return list;
}

Json lod_json(const Report& report, const Lod& lod, const Extras& extras) {
    const FoliageSigns& signs = report.measures->foliage;
    constexpr std::array verdicts{"no", "maybe", "yes"};
    Json json{{"group", lod.group},
              {"reason", lod.reason},
              {"rule", lod.rule + 1},
              {"shading", name_of(report.shading)},
              {"shading_inferred", report.shading_inferred},
              {"use_as_occluder", lod.use_as_occluder},
              {"nanite", lod.nanite},
              {"advice", lod.advice},
              {"see_through", report.measures->see_through},
              {"foliage",
               {{"verdict", verdicts.at(static_cast<std::size_t>(signs.verdict))},
                {"for", signs.in_favour},
                {"against", signs.against}}}};
    if (extras.group_chain) {
        json["chain"] = chain_json(extras.chain(), report.metres_per_unit);
        json["chain_source"] = extras.own_chain.empty() ? "group" : "file";
        if (!extras.own_chain.empty()) {
            json["group_chain"] = chain_json(*extras.group_chain, report.metres_per_unit);
        }
    }
    return json;
}

void add_report(Json& json, const Report& report, const Extras& extras, PatchList patches) {
    const Measures& measures = *report.measures;
    json["warnings"] = report.warnings;
    json["metres_per_unit"] = report.metres_per_unit;
    json["points"] = measures.points;
    json["dropped"] = {{"merged_vertices", measures.dropped.merged_vertices},
                       {"unused_vertices", measures.dropped.unused_vertices},
                       {"degenerate_triangles", measures.dropped.degenerate_triangles},
                       {"duplicate_triangles", measures.dropped.duplicate_triangles}};
    if (const std::optional<NearSeam>& seam = measures.near_seam) {
        json["near_seam"] = {{"edges", seam->edges}, {"gap", seam->gap}, {"weld_distance", seam->weld_distance}};
    }
    json["surface_area"] = report.surface_area;
    json["topology"] = measures.topology ? topology_json(*measures.topology, measures.openings) : Json();
    json["bounds"] = {{"min", json_of(report.box.min)},
                      {"max", json_of(report.box.max)},
                      {"center", json_of(report.sphere.center)},
                      {"radius", report.sphere.radius}};
    json["hull"] = {{"dimension", report.hull.dimension},
                    {"vertices", report.hull.vertices},
                    {"faces", report.hull.faces},
                    {"volume", report.hull.volume},
                    {"area", report.hull.area}};
    json["lod"] = report.lod ? lod_json(report, *report.lod, extras) : Json();
    json["has_collision"] = measures.belongings.has_collision;
    json["has_lods"] = measures.belongings.levels > 1;
    if (measures.loops) {
        json["loops"] = loops_json(*measures.loops, report.metres_per_unit);
        json["loop_notes"] = measures.loops->notes;
    }
    if (measures.topology && patches == PatchList::full) {
        json["components"] = components_json(*measures.topology);
    }
}

Json object_json(const ObjectReport& object, PatchList patches) {
    Json json{{"name", object.name}, {"instances", object.instances}};
    for (const LodLevel& level : object.levels) {
        json["levels"].push_back({{"name", level.name}, {"triangles", level.triangles}});
    }
    add_report(json, object.report, object.extras, patches);
    json["failed_checks"] = object.report.lod ? object.report.lod->failed_checks : std::vector<std::string>();
    return json;
}

Json entry_json(const AuditEntry& entry, PatchList patches) {
    Json json{{"path", entry.path}};
    if (!entry.report) {
        json["error"] = entry.error;
        return json;
    }
    add_report(json, *entry.report, entry.extras, patches);
    json["failed_checks"] = entry.failed_checks();
    json["object_count"] = entry.object_count;
    Json& left_out = json["left_out"] = Json::array();
    for (const LeftOut& part : entry.left_out) {
        left_out.push_back({{"name", part.name}, {"role", name_of(part.role)}});
    }
    if (entry.objects) {
        Json& objects = json["objects"] = Json::array();
        for (const ObjectReport& object : *entry.objects) {
            objects.push_back(object_json(object, patches));
        }
    }
    return json;
}

} // namespace

std::string to_json(std::span<const AuditEntry> entries, PatchList patches, const UnreadFormats& unread) {
    std::string text = R"({"format": 1, "files": [)";
    for (const AuditEntry& entry : entries) {
        const Json json = entry_json(entry, patches);
        // ASCII only, so that no name can steer a terminal.
        text +=
            (&entry == entries.data() ? "\n  " : ",\n  ") + json.dump(-1, ' ', true, Json::error_handler_t::replace);
    }
    return text + R"(], "unread": )" + Json(unread).dump() + "}\n";
}

} // namespace hullscope
