#include "app/modes/mesh/sample_editor.hpp"

#include "app/document/saver.hpp"
#include "app/overlays/topology/element_sight.hpp"
#include "app/ui/ui.hpp"
#include "engine/export/polygon_files.hpp"

namespace hullscope {
namespace {

std::optional<Edit> edit_at(const PointerEvent& event, const ElementSight& sight) {
    const bool splits = event.kind == PointerEvent::Kind::click;
    if (const std::optional<Index> edge = splits ? sight.edge_under(event.position) : std::nullopt) {
        return Edit{Edit::Kind::split_edge, *edge};
    }
    const std::optional<Index> face = sight.face_under(event.position);
    if (face && (splits || event.kind == PointerEvent::Kind::right_click)) {
        return Edit{splits ? Edit::Kind::split_face : Edit::Kind::remove_face, *face};
    }
    return std::nullopt;
}

DrawList additions_of(const Edit& split, const Countable& sample, Color color) {
    const Mesh& mesh = sample.asset->mesh;
    const Pen pen{color, 3};
    DrawList list;
    if (split.kind == Edit::Kind::split_edge) {
        const auto [from, to] = sample.elements.edges[split.element];
        list.line(mesh.positions[from], mesh.positions[to], pen);
        list.point((mesh.positions[from] + mesh.positions[to]) / 2.0, pen);
        return list;
    }
    const PolygonFace& face = sample.elements.faces[split.element];
    if (const std::optional<Edge> edge = splitting_edge(face)) {
        list.line(mesh.positions[(*edge)[0]], mesh.positions[(*edge)[1]], pen);
        return list;
    }
    for (const Index corner : face.corners) {
        list.line(mesh.positions[corner], middle_of(face, mesh), pen);
    }
    list.point(middle_of(face, mesh), pen);
    return list;
}

} // namespace

bool SampleEditor::has_sample() const {
    return editable_sample(context_.document.asset()->source) != nullptr;
}

std::string SampleEditor::prompt() const {
    return context_.loader.edits().empty()
               ? "Click an edge or a face to split it, right-click a face to remove it, or press I for numbers."
               : "Ctrl+Z takes it back.";
}

void SampleEditor::pointer(const PointerEvent& event, const Countable& sample, const View& view) {
    // While an edit is on its way, the picture's elements are not those that the next edit would name.
    if (const std::optional<Edit> edit = edit_at(event, {sample, view}); edit && !context_.status.busy()) {
        undone_.clear();
        make(*edit);
    }
}

void SampleEditor::preview(Ui& ui, const Countable& sample, const View& view, WindowPoint cursor) {
    const std::optional<Edit> split = edit_at({PointerEvent::Kind::click, cursor}, {sample, view});
    if (!split) {
        return;
    }
    const auto in_window = [&](const glm::vec2& point) { return ImVec2(point.x * ui.scale(), point.y * ui.scale()); };
    const auto shown_at = [&](const Vec3& position) { return in_window(view.project(position).value_or(cursor)); };
    const DrawList additions = additions_of(*split, sample, ui.palette().green.faded(0.45));
    ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
    canvas.PushClipRect({0, 0}, in_window(view.size));
    for (const DrawLine& line : additions.lines) {
        canvas.AddLine(shown_at(line.from), shown_at(line.to), packed(line.pen.color), ui.px(line.pen.width));
    }
    for (const DrawPoint& point : additions.points) {
        canvas.AddCircle(shown_at(point.position), ui.px(8), packed(ui.palette().green), 0, ui.px(2));
    }
    canvas.PopClipRect();
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
}

bool SampleEditor::undo() {
    if (!has_sample() || context_.loader.edits().empty()) {
        return false;
    }
    std::vector<Edit> edits = context_.loader.edits();
    undone_.push_back(edits.back());
    edits.pop_back();
    context_.loader.set_edits(std::move(edits));
    return true;
}

bool SampleEditor::redo() {
    if (undone_.empty()) {
        return false;
    }
    make(undone_.back());
    undone_.pop_back();
    return true;
}

bool SampleEditor::save() {
    if (!has_sample()) {
        return false;
    }
    const SharedAsset& asset = context_.document.asset();
    const std::string stem = sample_file_stem(std::get<SampleName>(asset->source).name);
    context_.saver.save(Saver::Place::working_folder, "-" + stem + ".obj",
                        [asset, stem] { return polygon_obj(asset->mesh, stem, 12); });
    return true;
}

void SampleEditor::make(const Edit& edit) {
    std::vector<Edit> edits = context_.loader.edits();
    edits.push_back(edit);
    context_.loader.set_edits(std::move(edits));
}

} // namespace hullscope
