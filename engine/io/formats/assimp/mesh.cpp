// Turns one of Assimp's meshes into triangles.
#include "engine/io/detail/polygons.hpp"
#include "engine/io/detail/words.hpp"
#include "engine/io/formats/assimp/imported_scene.hpp"

namespace hullscope::io {
namespace {

/// The one that the material's texture uses.
int base_uv_set(const aiMesh& mesh, const aiMaterial* material) {
    int set = 0;
    if (material != nullptr) {
        material->Get(AI_MATKEY_UVWSRC_DIFFUSE(0), set);
    }
    return mesh.HasTextureCoords(static_cast<unsigned>(set)) ? set : 0;
}

/// What `convert` makes of each vertex's value. Empty if `values` is null.
auto converted(const aiMesh& mesh, const auto* values, auto convert) {
    std::vector<decltype(convert(*values))> results(values == nullptr ? 0 : mesh.mNumVertices);
    std::transform(values, values + results.size(), results.begin(), convert);
    return results;
}

std::vector<Vec2> uvs_of(const aiMesh& mesh, const aiMaterial* material) {
    aiUVTransform transform;
    if (material != nullptr) {
        material->Get(AI_MATKEY_UVTRANSFORM_DIFFUSE(0), transform);
    }
    return converted(mesh, mesh.mTextureCoords[base_uv_set(mesh, material)], [&](const aiVector3D& uv) {
        return Vec2(uv.x * transform.mScaling.x + transform.mTranslation.x,
                    uv.y * transform.mScaling.y + transform.mTranslation.y);
    });
}

VertexAppearance appearance_of(const aiMesh& mesh, int base_set) {
    VertexAppearance appearance{
        converted(mesh, mesh.mNormals, [](const aiVector3D& n) { return unit_normal({n.x, n.y, n.z}); }),
        converted(mesh, mesh.mColors[0], [](const aiColor4D& c) { return color_from_srgb({c.r, c.g, c.b, c.a}); })};
    if (std::ranges::all_of(appearance.colors,
                            [](glm::u8vec4 color) { return glm::u8vec3(color) == glm::u8vec3(0); })) {
        appearance.colors.clear(); // as Maya makes a colour set, before anyone paints it
    }
    for (int set = 0; set < limits::uv_sets; ++set) {
        if (set != base_set && mesh.HasTextureCoords(set)) {
            appearance.further_uvs.push_back(converted(
                mesh, mesh.mTextureCoords[set], [](const aiVector3D& uv) { return tame_uv({uv.x, 1.0 - uv.y}); }));
        }
    }
    return appearance;
}

} // namespace

Submesh convert_mesh(const InputStream& input, const aiMesh& mesh, const aiMaterial* material,
                     ReadAppearance appearance) {
    Soup soup;
    for (const aiVector3D& position : std::span(mesh.mVertices, mesh.mNumVertices)) {
        soup.positions.emplace_back(position.x, position.y, position.z);
        if (const double sum = static_cast<double>(position.x) + position.y + position.z; !std::isfinite(sum)) {
            input.fail("in the mesh {}, {}", quote_name(mesh.mName.C_Str()), coordinate_fault(sum));
        }
    }
    const std::vector<Vec2> uvs = uvs_of(mesh, material);
    Polygons polygons(input, soup);
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
        const std::span<const Index> corners(face.mIndices, face.mNumIndices);
        if (!corners.empty() && std::ranges::max(corners) >= soup.positions.size()) {
            input.fail(bad_vertex(std::ranges::max(corners), soup.positions.size()));
        }
        polygons.add(corners, corners.first(uvs.empty() ? 0 : corners.size()));
    }
    polygons.finish(uvs);
    return {.positions = std::move(soup.positions),
            .triangles = std::move(soup.triangles),
            .uvs = std::move(soup.uvs),
            .appearance = appearance == ReadAppearance::yes ? appearance_of(mesh, base_uv_set(mesh, material))
                                                            : VertexAppearance(),
            .diagonals = std::move(soup.appearance.diagonals)};
}

} // namespace hullscope::io
