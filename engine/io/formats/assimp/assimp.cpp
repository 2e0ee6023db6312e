// FBX and COLLADA through Assimp. It only parses: we triangulate, place the instances and decode the textures.
#include "engine/io/detail/textures.hpp"
#include "engine/io/detail/words.hpp"
#include "engine/io/formats/assimp/imported_scene.hpp"
#include "engine/io/formats/readers.hpp"

#include <assimp/DefaultLogger.hpp>
#include <assimp/Importer.hpp>
#include <assimp/config.h>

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

/// The scene belongs to `importer`.
const aiScene& parse(const InputStream& input, Assimp::Importer& importer, std::string_view bytes,
                     const char* extension) {
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, true);
    static std::mutex one_log; // for the whole process, and a program with a log of its own keeps it
    const std::scoped_lock turn(one_log);
    LossLog* log = Assimp::DefaultLogger::isNullLogger() ? new LossLog : nullptr;
    if (log != nullptr) {
        Assimp::DefaultLogger::set(log);
    }
    const aiScene* scene = importer.ReadFileFromMemory(bytes.data(), bytes.size(), 0, extension);
    const std::string loss = log != nullptr ? log->loss : "";
    if (log != nullptr) {
        Assimp::DefaultLogger::kill();
    }
    if (scene != nullptr && scene->mRootNode != nullptr && loss.empty()) {
        return *scene;
    }
    const std::string reason = std::string(scene == nullptr ? importer.GetErrorString() : loss).substr(0, 300);
    if (contains(reason, "old format version")) {
        input.fail("this FBX is older than version 7; export it again as FBX 2011 or later");
    }
    input.fail("Assimp cannot read the file ({}); unless it is damaged or cut off, export it as glTF",
               printable(trimmed(reason)));
}

/// A number among the file's settings, of whichever type Assimp stored it in.
double setting(const aiScene& scene, const char* name, double fallback) {
    if (scene.mMetaData == nullptr) {
        return fallback;
    }
    if (std::int32_t whole = 0; scene.mMetaData->Get(name, whole)) {
        return whole;
    }
    if (float real = 0; scene.mMetaData->Get(name, real)) {
        return parse_real(fmt::format("{}", real)).value_or(fallback); // the 2.54 that was written, not the float's
    }
    scene.mMetaData->Get(name, fallback);
    return fallback;
}

ImportedTexture find_texture(const aiScene& scene, const aiMaterial& material, aiTextureType type, Material& wrapped) {
    aiString path;
    std::array<aiTextureMapMode, 3> modes{};
    if (material.GetTexture(type, 0, &path, nullptr, nullptr, nullptr, nullptr, modes.data()) != AI_SUCCESS) {
        return {};
    }
    wrapped.wrap_u = wrap_of(modes[0]);
    wrapped.wrap_v = wrap_of(modes[1]);
    return {path.C_Str(), static_cast<Index>(scene.GetEmbeddedTextureAndIndex(path.C_Str()).second)};
}

ImportedMaterial convert_material(const aiScene& scene, const aiMaterial& read) {
    aiColor3D colour(0.6F);
    ai_real opacity = 1;
    ai_real metalness = 0;
    int two_sided = 0;
    read.Get(AI_MATKEY_METALLIC_FACTOR, metalness);
    read.Get(AI_MATKEY_COLOR_DIFFUSE, colour);
    read.Get(AI_MATKEY_OPACITY, opacity);
    read.Get(AI_MATKEY_TWOSIDED, two_sided);
    Material plain{.name = as_name(read.GetName().C_Str()),
                   .base_color = {unit_range(colour.r), unit_range(colour.g), unit_range(colour.b), 1},
                   .two_sided = two_sided != 0,
                   .metalness = unit_range(metalness)};
    const bool has_diffuse = read.GetTextureCount(aiTextureType_DIFFUSE) > 0;
    const ImportedTexture opacity_map = find_texture(scene, read, aiTextureType_OPACITY, plain);
    const ImportedTexture colour_map =
        find_texture(scene, read, has_diffuse ? aiTextureType_DIFFUSE : aiTextureType_BASE_COLOR, plain);
    return {plain, colour_map, opacity_map, opacity};
}

std::vector<Unread> unread_in(const aiScene& scene) {
    std::vector<Unread> found;
    const auto add_if = [&](bool present, Unread what) { found.insert(found.end(), present ? 1 : 0, what); };
    for (const aiMaterial* material : std::span(scene.mMaterials, scene.mNumMaterials)) {
        for (const aiMaterialProperty* property : std::span(material->mProperties, material->mNumProperties)) {
            const unsigned use = property->mSemantic;
            add_if(use != aiTextureType_NONE && use != aiTextureType_UNKNOWN && use != aiTextureType_DIFFUSE &&
                       use != aiTextureType_BASE_COLOR && use != aiTextureType_OPACITY,
                   Unread::other_maps);
        }
    }
    for (const aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes)) {
        add_if(mesh->HasTangentsAndBitangents(), Unread::tangents);
        add_if(mesh->GetNumColorChannels() > 1, Unread::other_colors);
        add_if(mesh->HasBones(), Unread::skins);
        add_if(mesh->mNumAnimMeshes > 0, Unread::morphs);
    }
    add_if(scene.HasAnimations(), Unread::animations);
    add_if(scene.HasCameras(), Unread::cameras);
    add_if(scene.HasLights(), Unread::lights);
    return found;
}

ImportedScene convert(const InputStream& input, const aiScene& scene, double metres_per_unit, const Placing& placing,
                      ReadAppearance appearance) {
    ImportedScene result{
        .metres_per_unit = metres_per_unit, .up = placing.up.z > 0 ? UpAxis::z : UpAxis::y, .unread = unread_in(scene)};
    for (const aiTexture* texture : std::span(scene.mTextures, scene.mNumTextures)) {
        result.embedded_images.emplace_back(reinterpret_cast<const char*>(texture->pcData),
                                            texture->mHeight == 0 ? texture->mWidth : 0);
    }
    std::map<const aiMaterial*, Index> numbers{{nullptr, no_index}}; // only the materials in use are kept
    for (const aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes)) {
        const aiMaterial* material =
            mesh->mMaterialIndex < scene.mNumMaterials ? scene.mMaterials[mesh->mMaterialIndex] : nullptr;
        if (numbers.try_emplace(material, static_cast<Index>(result.materials.size())).second) {
            result.materials.push_back(convert_material(scene, *material));
        }
        result.submeshes.push_back(convert_mesh(input, *mesh, material, appearance));
        result.submeshes.back().material = numbers[material];
    }
    place_meshes(input, scene, placing, result);
    return result;
}

} // namespace

std::string import_fbx(InputStream& input, ReadAppearance appearance) {
    const std::string_view bytes = input.rest();
    if (!bytes.starts_with("Kaydara")) {
        check_fbx_numbers(input, bytes);
    }
    Assimp::Importer importer;
    const aiScene& read = parse(input, importer, bytes, "fbx");
    const double centimetres = setting(read, "UnitScaleFactor", 1);
    if (!(centimetres >= 1e-13 && centimetres <= 1e22)) {
        input.fail("{} is not a length for the unit", centimetres);
    }
    const auto direction = [&](const char* name, const char* sign) {
        const double axis = setting(read, name, -1);
        return Vec3(axis == 0, axis == 1, axis == 2) * (setting(read, sign, 1) < 0 ? -1.0 : 1.0);
    };
    const Vec3 up = direction("UpAxis", "UpAxisSign");
    const Placing placing{Dialect::fbx, up == Vec3(0) ? Vec3(0, 1, 0) : up, direction("FrontAxis", "FrontAxisSign"),
                          read_fbx_models(bytes)};
    ImportedScene scene = convert(input, read, centimetres / 100, placing, appearance);
    if (contains(bytes, "KeyTime")) { // Assimp was told to skip them
        scene.unread.push_back(Unread::animations);
    }
    if (contains(bytes, "NurbsSurface")) {
        scene.warnings.emplace_back("left out the NURBS surfaces; export polygons instead");
    }
    return pack(std::move(scene));
}

std::string import_collada(InputStream& input, ReadAppearance appearance) {
    const Xml xml(input, "", input.rest());
    const double metres_per_unit = check_collada(input, xml);
    const std::string_view axis = trimmed(xml.root().child("asset").child_value("up_axis"));
    const Vec3 up = axis.starts_with('X') ? Vec3(1, 0, 0) : Vec3(0, !axis.starts_with('Z'), axis.starts_with('Z'));
    std::ostringstream text; // Assimp takes only UTF-8
    xml.root().print(text, "", pugi::format_raw);
    const std::string_view tool = xml.root().child("asset").child("contributor").child_value("authoring_tool");
    const Dialect dialect =
        tool.starts_with("Blender ") && tool >= "Blender 2.8" ? Dialect::blender_collada : Dialect::collada;
    Assimp::Importer importer;
    ImportedScene scene =
        convert(input, parse(input, importer, text.view(), "dae"), metres_per_unit, {dialect, up}, appearance);
    const char* nonzero_weights =
        "*/controller/morph/source/float_array[normalize-space(translate(., '0.', '')) != '']";
    if (!xml.root().select_nodes(nonzero_weights).empty()) {
        scene.warnings.emplace_back("the weights of its morphs were not applied; export it as glTF");
    }
    return pack(std::move(scene));
}

} // namespace hullscope::io
