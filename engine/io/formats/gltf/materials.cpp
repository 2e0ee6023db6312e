// The materials of a glTF file.
#include "engine/io/formats/gltf/loaded_file.hpp"

namespace hullscope::io::gltf {
namespace {

using tinygltf::Value;

double number_at(const Value& array, int index, double fallback) {
    const bool present = array.IsArray() && index < static_cast<int>(array.ArrayLen()) && array.Get(index).IsNumber();
    return present ? array.Get(index).GetNumberAsDouble() : fallback;
}

Wrap wrap_of(int mode) {
    if (mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE) {
        return Wrap::clamp;
    }
    return mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? Wrap::mirror : Wrap::repeat;
}

/// KHR_texture_transform, which also undoes the quantization of UVs.
void apply_transform(const Value& transform, Binding& binding) {
    const auto pair = [&](const char* name, double fallback) {
        return Vec2(number_at(member(transform, name), 0, fallback), number_at(member(transform, name), 1, fallback));
    };
    const Value& rotation = member(transform, "rotation");
    const double angle = rotation.IsNumber() ? rotation.GetNumberAsDouble() : 0;
    const Vec2 scale = pair("scale", 1);
    binding.uv_transform = {scale.x * Vec2(std::cos(angle), -std::sin(angle)),
                            scale.y * Vec2(std::sin(angle), std::cos(angle)), pair("offset", 0)};
    binding.uv_set = whole_number(member(transform, "texCoord"), binding.uv_set);
}

} // namespace

void LoadedFile::add_texture(int index, Material& material) {
    if (index < 0) {
        return;
    }
    const tinygltf::Texture& texture = at(model_.textures, index, "texture");
    if (texture.source < 0) {
        soup_.warnings.push_back(fmt::format("the texture of {} is in a format that is not read, such as KTX2 or WebP",
                                             quote_name(material.name)));
        return;
    }
    if (const tinygltf::Image& image = at(model_.images, texture.source, "image"); !image.uri.empty()) {
        material.texture = textures_.from_file(image.uri);
    } else {
        const std::string_view bytes = image.bufferView < 0 ? as_text(image.image) : view(image.bufferView);
        material.texture = textures_.from_bytes(fmt::format("image {}", texture.source), bytes);
    }
    if (texture.sampler >= 0) {
        const tinygltf::Sampler& sampler = at(model_.samplers, texture.sampler, "sampler");
        material.wrap_u = wrap_of(sampler.wrapS);
        material.wrap_v = wrap_of(sampler.wrapT);
    }
}

Binding LoadedFile::use_material(int index) {
    if (bindings_.contains(index)) {
        return bindings_[index];
    }
    const tinygltf::Material& read = at(model_.materials, index, "material");
    Material material{
        .name = as_name(read.name), .alpha_cutoff = unit_range(read.alphaCutoff), .two_sided = read.doubleSided};
    if (read.alphaMode == "MASK" || read.alphaMode == "BLEND") {
        material.alpha_mode = read.alphaMode == "MASK" ? AlphaMode::mask : AlphaMode::blend;
    }
    const tinygltf::PbrMetallicRoughness& pbr = read.pbrMetallicRoughness;
    const Value& older = member(read.extensions, "KHR_materials_pbrSpecularGlossiness");
    for (int i = 0; i < 4; ++i) {
        const double factor = pbr.baseColorFactor.size() == 4 ? pbr.baseColorFactor[i] : 1;
        material.base_color[i] = unit_range(number_at(member(older, "diffuseFactor"), i, factor));
    }
    // It is 1 where nothing is said, and exporters leave that on wood and leaves too.
    if (read.values.contains("metallicFactor") && pbr.metallicRoughnessTexture.index < 0) {
        material.metalness = unit_range(pbr.metallicFactor);
    }
    Binding binding{.material = static_cast<Index>(soup_.materials.size())};
    const Value& diffuse = member(older, "diffuseTexture");
    const tinygltf::TextureInfo& base = pbr.baseColorTexture;
    binding.uv_set = whole_number(member(diffuse, "texCoord"), diffuse.IsObject() ? 0 : base.texCoord);
    const std::string name = "KHR_texture_transform";
    apply_transform(diffuse.IsObject() ? member(member(diffuse, "extensions"), name) : member(base.extensions, name),
                    binding);
    add_texture(whole_number(member(diffuse, "index"), base.index), material);
    soup_.materials.push_back(std::move(material));
    return bindings_[index] = binding;
}

} // namespace hullscope::io::gltf
