#include "app/document/countable.hpp"

#include "engine/report/wording.hpp"

#include <algorithm>

namespace hullscope {
namespace {

constexpr std::int64_t most_edges = 60;

bool is_small_and_bare(const Asset& asset) {
    const std::optional<Topology>& topology = asset.measures->topology;
    return topology && topology->untriangulated().edges <= most_edges && !asset.contents &&
           asset.mesh.materials.empty() && asset.mesh.appearance.colors.empty();
}

LastEdit last_edit_of(const SampleName& sample, const Mesh& mesh, const Elements& elements) {
    const SampleName earlier{sample.name, {sample.edits.begin(), sample.edits.end() - 1}};
    const Mesh before = weld(read_source(earlier, ReadAppearance::no), mesh.welded_by);
    const Topology topology = measure_topology(before);
    LastEdit edit{sample.edits.back().kind, topology.untriangulated(), shape_text(topology)};
    if (edit.kind == Edit::Kind::remove_face) {
        return edit;
    }
    // A split leaves the old vertices their numbers.
    for (auto vertex = static_cast<Index>(before.positions.size()); vertex < mesh.positions.size(); ++vertex) {
        edit.new_vertices.push_back(vertex);
    }
    const std::vector<Edge> old_edges = elements_of(before).edges;
    std::ranges::copy_if(elements.edges, std::back_inserter(edit.new_edges),
                         [&](const Edge& edge) { return std::ranges::count(old_edges, edge) == 0; });
    return edit;
}

} // namespace

std::shared_ptr<const Countable> make_countable(const SharedAsset& asset) {
    const SampleName* sample = editable_sample(asset->source);
    if (asset->mesh.is_point_cloud() || (sample == nullptr && !is_small_and_bare(*asset))) {
        return nullptr;
    }
    Countable countable{asset, elements_of(asset->mesh)};
    if (sample != nullptr && !sample->edits.empty()) {
        countable.last_edit = last_edit_of(*sample, asset->mesh, countable.elements);
    }
    return std::make_shared<const Countable>(std::move(countable));
}

} // namespace hullscope
