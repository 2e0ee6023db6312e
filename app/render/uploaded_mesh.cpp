#include "app/render/uploaded_mesh.hpp"

#include "engine/mesh/part_look.hpp"

#include <glad/gl.h>

#include <algorithm>

namespace hullscope {
namespace {

constexpr Index slice_size = 16'384;

/// As mesh.vert reads them.
int flags_of(const Mesh& mesh, const PartLook& look, Index triangle) {
    int flags = look.two_sided(triangle) ? 8 : 0;
    for (std::size_t side = 0; side < 3 && !mesh.appearance.diagonals.empty(); ++side) {
        flags |= mesh.appearance.diagonals[triangle][side] ? 1 << side : 0;
    }
    return flags;
}

} // namespace

UploadedMesh::UploadedMesh(SharedDrawable drawable) : drawable_(std::move(drawable)) {
    const Mesh& mesh = drawable_->mesh;
    std::vector<Span> parts;
    parts.reserve(mesh.parts.size());
    for (const Part& part : mesh.parts) {
        parts.push_back({static_cast<Index>(parts.size()), part.first_triangle, part.triangle_count,
                         PartLook(mesh, part).textured()});
    }
    std::ranges::sort(parts, {}, [](const Span& span) { return std::pair(span.textured, span.part); });
    for (Span left : parts) {
        while (left.triangle_count > 0) {
            Slice& slice = slices_.empty() || slices_.back().triangle_count == slice_size ? slices_.emplace_back()
                                                                                          : slices_.back();
            const Index taken = std::min(left.triangle_count, slice_size - slice.triangle_count);
            slice.spans.push_back({left.part, left.first_triangle, taken, left.textured});
            slice.triangle_count += taken;
            left.first_triangle += taken;
            left.triangle_count -= taken;
        }
    }
}

std::vector<GlMeshVertex> UploadedMesh::vertices_of(const Slice& slice, const View& view) const {
    const Mesh& mesh = drawable_->mesh;
    std::vector<GlMeshVertex> vertices;
    vertices.reserve(std::size_t{3} * slice.triangle_count);
    for (const Span& span : slice.spans) {
        const PartLook look(mesh, mesh.parts[span.part]);
        for (Index triangle = span.first_triangle; triangle < span.first_triangle + span.triangle_count; ++triangle) {
            const PackedNormals normals = drawable_->normals(triangle);
            const int flags = flags_of(mesh, look, triangle);
            for (std::size_t i = 0; i < 3; ++i) {
                const glm::u8vec4 color = look.color(triangle, i);
                vertices.push_back({view.to_stage(mesh.positions[mesh.triangles[triangle][i]]),
                                    {color.r, color.g, color.b, color.a},
                                    {normals[i].x, normals[i].y, normals[i].z, static_cast<std::int8_t>(flags)}});
            }
        }
    }
    return vertices;
}

std::vector<glm::vec2> UploadedMesh::uvs_of(const Slice& slice) const {
    std::vector<glm::vec2> uvs;
    if (std::ranges::any_of(slice.spans, &Span::textured)) {
        for (const Span& span : slice.spans) {
            for (const TriangleUvs& corners :
                 std::span(drawable_->mesh.uvs).subspan(span.first_triangle, span.triangle_count)) {
                uvs.insert(uvs.end(), corners.begin(), corners.end());
            }
        }
    }
    return uvs;
}

std::size_t UploadedMesh::draw(std::size_t slice_number, const std::vector<bool>* hidden_parts, const View& view,
                               const UseMaterial& use) {
    Slice& slice = slices_[slice_number];
    const auto shown = [&](const Span& span) { return hidden_parts == nullptr || !(*hidden_parts)[span.part]; };
    std::optional<const Material*> in_use;
    std::size_t drawn = 0;
    std::size_t first = 0;
    for (auto span = slice.spans.begin(); span != slice.spans.end();) {
        const Span& start = *span;
        std::size_t count = 0;
        for (; span != slice.spans.end() && span->textured == start.textured && shown(*span) == shown(start); ++span) {
            count += std::size_t{3} * span->triangle_count;
        }
        if (shown(start)) {
            if (!slice.buffer) {
                slice.buffer.emplace(vertices_of(slice, view), uvs_of(slice));
            }
            if (std::exchange(in_use, start.textured) != start.textured) {
                use(start.textured);
            }
            slice.buffer->draw(GL_TRIANGLES, first, count);
            drawn += count;
        }
        first += count;
    }
    return drawn;
}

} // namespace hullscope
