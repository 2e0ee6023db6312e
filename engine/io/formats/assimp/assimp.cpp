// FBX and COLLADA through Assimp. It only parses: we triangulate, place the instances and decode the textures.
#include "engine/core/text.hpp"
#include "engine/io/detail/polygons.hpp"
#include "engine/io/detail/textures.hpp"
#include "engine/io/detail/words.hpp"
#include "engine/io/formats/assimp/checks.hpp"

#include <assimp/DefaultLogger.hpp>
#include <assimp/Importer.hpp>
#include <assimp/config.h>
#include <assimp/scene.h>
#include <fmt/core.h>

#include <mutex>
#include <sstream>

namespace hullscope::io {
namespace {

Wrap wrap_of(aiTextureMapMode mode) {
    if (mode == aiTextureMapMode_Clamp) {
        return Wrap::clamp;
    }
    return mode == aiTextureMapMode_Mirror ? Wrap::mirror : Wrap::repeat;
}

/// Two of a file's axes. The usual ones are +Y and +Z, or +Z and −Y.
struct Axes {
    Vec3 up;
    Vec3 front;

    static Axes usual_for(const Vec3& up) { return {up, cross(up.x != 0 ? Vec3(0, 0, 1) : Vec3(1, 0, 0), up)}; }

    [[nodiscard]] glm::dmat3 basis() const { return {cross(up, front), up, front}; }

    [[nodiscard]] Transform turn_to_usual() const {
        return usual_for(up.z > 0 ? up : Vec3(0, 1, 0)).basis() * transpose(basis());
    }
};

/// Assimp's log is the only place where it says that it has left a damaged object out.
struct LossLog : Assimp::NullLogger {
    void OnError(const char* message) override { error = std::string_view(message).starts_with("FBX-") ? message : ""; }

    /// Without an error before it, the object is of a kind that Assimp does not know, such as a curve.
    void OnWarn(const char* message) override {
        loss = loss.empty() && contains(message, "Model link") ? error : loss;
        error.clear();
    }

    std::string error;
    std::string loss;
};

class Converter {
public:
    Converter(const Source& source, std::string_view bytes, const char* extension) : source_(source) {
        importer_.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
        importer_.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, false);
        importer_.SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, true);
        static std::mutex one_log; // for the whole process, and a program with a log of its own keeps it
        const std::scoped_lock turn(one_log);
        LossLog* log = Assimp::DefaultLogger::isNullLogger() ? new LossLog : nullptr;
        if (log != nullptr) {
            Assimp::DefaultLogger::set(log);
        }
        scene_ = importer_.ReadFileFromMemory(bytes.data(), bytes.size(), 0, extension);
        const std::string loss = log != nullptr ? log->loss : "";
        if (log != nullptr) {
            Assimp::DefaultLogger::kill();
        }
        if (scene_ == nullptr || scene_->mRootNode == nullptr || !loss.empty()) {
            fail_with_reason(scene_ == nullptr ? importer_.GetErrorString() : loss);
        }
    }

    /// A number among the file's settings, of whichever type Assimp stored it in.
    [[nodiscard]] double setting(const char* name, double fallback) const {
        if (scene_->mMetaData == nullptr) {
            return fallback;
        }
        if (std::int32_t whole = 0; scene_->mMetaData->Get(name, whole)) {
            return whole;
        }
        if (float real = 0; scene_->mMetaData->Get(name, real)) {
            return parse_real(fmt::format("{}", real)).value_or(fallback); // the 2.54 that was written, not the float's
        }
        scene_->mMetaData->Get(name, fallback);
        return fallback;
    }

    ImportedScene convert(double metres_per_unit, const Axes& axes, Dialect dialect, ShapeWeights weights = {}) {
        result_.metres_per_unit = metres_per_unit;
        result_.up = axes.up.z > 0 ? UpAxis::z : UpAxis::y;
        for (const aiTexture* texture : std::span(scene_->mTextures, scene_->mNumTextures)) {
            result_.embedded_images.emplace_back(reinterpret_cast<const char*>(texture->pcData),
                                                 texture->mHeight == 0 ? texture->mWidth : 0);
        }
        for (const aiMesh* mesh : std::span(scene_->mMeshes, scene_->mNumMeshes)) {
            result_.pieces.push_back(convert_mesh(*mesh));
        }
        place_meshes(source_, *scene_, {dialect, axes.turn_to_usual(), std::move(weights)}, result_);
        return std::move(result_);
    }

private:
    [[noreturn]] void fail_with_reason(std::string_view message) const {
        const std::string reason = printable(trimmed(message.substr(0, 300)));
        if (reason.find("old format version") != std::string::npos) {
            source_.fail("this FBX is older than version 7; export it again as FBX 2011 or later");
        }
        source_.fail(fmt::format("Assimp cannot read the file ({}); unless it is damaged or cut off, export it as glTF",
                                 reason));
    }

    ImportedTexture find_texture(const aiMaterial& material, aiTextureType type, Material& wrapped) const {
        aiString path;
        std::array<aiTextureMapMode, 3> modes{};
        if (material.GetTexture(type, 0, &path, nullptr, nullptr, nullptr, nullptr, modes.data()) != AI_SUCCESS) {
            return {};
        }
        wrapped.wrap_u = wrap_of(modes[0]);
        wrapped.wrap_v = wrap_of(modes[1]);
        return {path.C_Str(), static_cast<Index>(scene_->GetEmbeddedTextureAndIndex(path.C_Str()).second)};
    }

    Index use_material(const aiMaterial& read) {
        const auto [entry, is_new] = materials_.try_emplace(&read, static_cast<Index>(result_.materials.size()));
        if (!is_new) {
            return entry->second;
        }
        aiString name;
        aiColor3D colour(0.6F);
        ai_real opacity = 1;
        int two_sided = 0;
        read.Get(AI_MATKEY_NAME, name);
        read.Get(AI_MATKEY_COLOR_DIFFUSE, colour);
        read.Get(AI_MATKEY_OPACITY, opacity);
        read.Get(AI_MATKEY_TWOSIDED, two_sided);
        ImportedMaterial& material = result_.materials.emplace_back();
        material.plain = {.name = as_name(name.C_Str()),
                          .base_color = {unit_range(colour.r), unit_range(colour.g), unit_range(colour.b), 1},
                          .two_sided = two_sided != 0};
        material.opacity = opacity;
        material.opacity_map = find_texture(read, aiTextureType_OPACITY, material.plain);
        const bool has_diffuse = read.GetTextureCount(aiTextureType_DIFFUSE) > 0;
        material.colour_map =
            find_texture(read, has_diffuse ? aiTextureType_DIFFUSE : aiTextureType_BASE_COLOR, material.plain);
        return entry->second;
    }

    static std::vector<Vec2> uvs_of(const aiMesh& mesh, const aiMaterial* material) {
        aiUVTransform transform;
        int set = 0;
        if (material != nullptr) {
            material->Get(AI_MATKEY_UVTRANSFORM_DIFFUSE(0), transform);
            material->Get(AI_MATKEY_UVWSRC_DIFFUSE(0), set);
        }
        const aiVector3D* read = mesh.mTextureCoords[mesh.HasTextureCoords(static_cast<unsigned>(set)) ? set : 0];
        std::vector<Vec2> uvs;
        for (const aiVector3D& uv : std::span(read, read == nullptr ? 0 : mesh.mNumVertices)) {
            uvs.emplace_back(uv.x * transform.mScaling.x + transform.mTranslation.x,
                             uv.y * transform.mScaling.y + transform.mTranslation.y);
        }
        return uvs;
    }

    Piece convert_mesh(const aiMesh& mesh) {
        const aiMaterial* material =
            mesh.mMaterialIndex < scene_->mNumMaterials ? scene_->mMaterials[mesh.mMaterialIndex] : nullptr;
        Soup soup;
        for (const aiVector3D& position : std::span(mesh.mVertices, mesh.mNumVertices)) {
            soup.positions.emplace_back(position.x, position.y, position.z);
            if (const double sum = static_cast<double>(position.x) + position.y + position.z; !std::isfinite(sum)) {
                source_.fail(fmt::format("in the mesh {}, {}", quote_name(mesh.mName.C_Str()), coordinate_fault(sum)));
            }
        }
        const std::vector<Vec2> uvs = uvs_of(mesh, material);
        Polygons polygons(source_, soup);
        for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
            const std::span<const Index> corners(face.mIndices, face.mNumIndices);
            if (!corners.empty() && std::ranges::max(corners) >= soup.positions.size()) {
                source_.fail(bad_vertex(std::ranges::max(corners), soup.positions.size()));
            }
            polygons.add(corners, corners.first(uvs.empty() ? 0 : corners.size()));
        }
        polygons.finish(uvs);
        return {std::move(soup.positions), std::move(soup.triangles), std::move(soup.uvs),
                material == nullptr ? no_index : use_material(*material)};
    }

    const Source& source_;
    Assimp::Importer importer_;
    const aiScene* scene_ = nullptr;
    std::map<const aiMaterial*, Index> materials_;
    ImportedScene result_;
};

} // namespace

ImportedScene import_fbx(Source& source) {
    const std::string_view bytes = source.rest();
    if (!bytes.starts_with("Kaydara")) {
        check_fbx_numbers(source, bytes);
    }
    Converter converter(source, bytes, "fbx");
    const double centimetres = converter.setting("UnitScaleFactor", 1);
    if (!(centimetres >= 1e-13 && centimetres <= 1e22)) {
        source.fail(fmt::format("{} is not a length for the unit", centimetres));
    }
    const auto direction = [&](const char* name, const char* sign) {
        const double axis = converter.setting(name, -1);
        return Vec3(axis == 0, axis == 1, axis == 2) * (converter.setting(sign, 1) < 0 ? -1.0 : 1.0);
    };
    const Vec3 up = direction("UpAxis", "UpAxisSign");
    Axes axes = Axes::usual_for(up == Vec3(0) ? Vec3(0, 1, 0) : up);
    if (const Vec3 front = direction("FrontAxis", "FrontAxisSign"); cross(front, axes.up) != Vec3(0)) {
        axes.front = front;
    }
    ImportedScene scene = converter.convert(centimetres / 100, axes, Dialect::fbx, read_shape_weights(bytes));
    if (contains(bytes, "NurbsSurface")) {
        scene.warnings.emplace_back("left out the NURBS surfaces; export polygons instead");
    }
    return scene;
}

ImportedScene import_collada(Source& source) {
    const Xml xml(source, "", source.rest());
    const double metres_per_unit = check_collada(source, xml);
    const std::string_view axis = trimmed(xml.root().child("asset").child_value("up_axis"));
    const Vec3 up = axis.starts_with('X') ? Vec3(1, 0, 0) : Vec3(0, !axis.starts_with('Z'), axis.starts_with('Z'));
    std::ostringstream text; // Assimp takes only UTF-8
    xml.root().print(text, "", pugi::format_raw);
    const std::string_view tool = xml.root().child("asset").child("contributor").child_value("authoring_tool");
    const Dialect dialect =
        tool.starts_with("Blender ") && tool >= "Blender 2.8" ? Dialect::blender_collada : Dialect::collada;
    ImportedScene scene = Converter(source, text.view(), "dae").convert(metres_per_unit, Axes::usual_for(up), dialect);
    if (!xml.root()
             .select_node("*/controller/morph/source/float_array[normalize-space(translate(., '0.', '')) != '']")
             .node()
             .empty()) {
        scene.warnings.emplace_back("the weights of its morphs were not applied; export it as glTF");
    }
    return scene;
}

} // namespace hullscope::io
