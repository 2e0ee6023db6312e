#include "engine/report/review_report.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace hullscope {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::size_t max_faults = 20;
constexpr std::size_t max_faces = 8;

struct KindKeys {
    const char* one;
    const char* count;
};

/// In the order of `FlawKind`. They are a contract, so they do not follow the wording.
constexpr std::array<KindKeys, flaw_kinds.size()> kind_keys{{
    {"inside_out", "inside_out"},
    {"open_edge", "open_edges"},
    {"nonmanifold_edge", "nonmanifold_edges"},
    {"extra_shell", "extra_shells"},
    {"multiple_winding", "multiple_winding"},
    {"inward_face", "inward_faces"},
    {"zero_area_face", "zero_area_faces"},
    {"nonplanar_face", "nonplanar_faces"},
    {"concave_edge", "concave_edges"},
    {"sunken_vertex", "sunken_vertices"},
    {"outside_point", "outside_points"},
    {"missing_vertex", "missing_vertices"},
    {"foreign_vertex", "foreign_vertices"},
}};

const KindKeys& keys_of(FlawKind kind) {
    return kind_keys.at(static_cast<std::size_t>(kind));
}

Json index_or_null(Index index) {
    return index == no_index ? Json() : Json(index);
}

Json position_json(const Vec3& position) {
    return Json::array({position.x, position.y, position.z});
}

Json fault_json(const HullReview& review, const Flaw& flaw, double metres) {
    std::vector<Index> faces;
    for (const Index triangle : flaw.triangles) {
        const Index face = review.surface.face_of[triangle];
        if (faces.size() < max_faces && (faces.empty() || faces.back() != face)) {
            faces.push_back(face);
        }
    }
    const Index point = flaw.point == no_index && flaw.vertex != no_index ? review.point_of[flaw.vertex] : flaw.point;
    return {{"kind", keys_of(flaw.kind).one},
            {"distance", has_distance(flaw.kind) ? Json(flaw.distance * metres) : Json()},
            {"faces", faces},
            {"edge", flaw.edge ? Json::array({index_or_null(review.point_of[(*flaw.edge)[0]]),
                                              index_or_null(review.point_of[(*flaw.edge)[1]])})
                               : Json()},
            {"point", index_or_null(point)},
            {"position", flaw.position ? position_json(*flaw.position * metres) : Json()},
            {"text", flaw_sentence(review, flaw, metres)}};
}

} // namespace

std::string review_json(const HullReview& review, std::string_view hull_name, double metres_per_unit) {
    const bool has_faces = !review.surface.triangles.empty();
    Json json{{"ok", review.ok()},
              {"closed", has_faces ? Json(review.closed()) : Json()},
              {"outward", has_faces ? Json(review.outward()) : Json()}};
    Json slips = Json::object();
    Json distances = Json::object();
    for (const FlawKind kind : flaw_kinds) {
        const FlawCount& count = review.count(kind);
        const bool is_of_whole = kind == FlawKind::inside_out || kind == FlawKind::multiple_winding;
        json[keys_of(kind).count] = is_of_whole ? Json(count.faults > 0) : Json(count.faults);
        if (has_distance(kind)) {
            slips[keys_of(kind).count] = count.slips;
            distances[keys_of(kind).count] = count.worst * metres_per_unit;
        }
    }
    const auto furthest = std::ranges::find(review.flaws, FlawKind::outside_point, &Flaw::kind);
    const bool is_fault = furthest != review.flaws.end() && furthest->severity == Severity::fault;
    json["worst_point"] = is_fault ? Json(furthest->point) : Json();
    json["worst_distance"] = is_fault ? furthest->distance * metres_per_unit : 0.0;

    constexpr std::array bases{"given", "float32", "capped"};
    json["hull"] = hull_name;
    json["vertices"] = review.surface.vertices.size();
    json["faces"] = review.surface.face_count();
    json["flat"] = review.flat;
    json["tolerance"] = review.allowance.distance * metres_per_unit;
    json["tolerance_basis"] = bases.at(static_cast<std::size_t>(review.allowance.basis));
    json["passing_tolerance"] = review.passing_distance ? Json(*review.passing_distance * metres_per_unit) : Json();
    json["slips"] = std::move(slips);
    json["greatest_distances"] = std::move(distances);
    json["faults"] = Json::array();
    for (const Flaw& flaw : std::span(review.flaws).first(std::min(max_faults, review.flaws.size()))) {
        if (flaw.severity == Severity::fault) {
            json["faults"].push_back(fault_json(review, flaw, metres_per_unit));
        }
    }
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace hullscope
