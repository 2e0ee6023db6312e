// A scene as binary FBX 7.4. Assimp's exporter would cut a mesh into one node for each material, and Unreal needs just
// one.
#include "engine/export/formats/fbx/objects.hpp"

namespace hullscope::writers {
namespace {

using namespace fbx;

// Autodesk's reader checks the two identifiers against the time, so the three are fixed together.
constexpr const char* creation_time = "1970-01-01 10:00:00:000";
constexpr const char* file_id = "\x28\xb3\x2a\xeb\xb6\x24\xcc\xc2\xbf\xc8\xb0\x2a\xa9\x2b\xfc\xf1";
constexpr const char* footer_id = "\xfa\xbc\xab\x09\xd0\xc8\xd4\x66\xb1\x76\xfb\x83\x1c\xf7\x26\x7e";

Record settings(UpAxis up) {
    const bool y_up = up == UpAxis::y;
    const auto whole = [](const char* name, int value) { return leaf("P", name, "int", "Integer", "", value); };
    return list(leaf("GlobalSettings"), leaf("Version", 1000),
                list(leaf("Properties70"), whole("UpAxis", y_up ? 1 : 2), whole("UpAxisSign", 1),
                     whole("FrontAxis", y_up ? 2 : 1), whole("FrontAxisSign", y_up ? 1 : -1), whole("CoordAxis", 0),
                     whole("CoordAxisSign", 1), leaf("P", "UnitScaleFactor", "double", "Number", "", 1.0)));
}

} // namespace

std::string fbx_file(const Scene& scene) {
    Document document{.footer_id = footer_id};
    document.root =
        list({},
             list(leaf("FBXHeaderExtension"), leaf("FBXHeaderVersion", 1003),
                  leaf("FBXVersion", static_cast<std::int32_t>(document.version)), leaf("EncryptionType", 0),
                  leaf("Creator", "hullscope")),
             leaf("FileId", RawBytes{file_id}), leaf("CreationTime", creation_time), leaf("Creator", "hullscope"),
             settings(scene.up),
             list(leaf("Documents"), leaf("Count", 1),
                  list(leaf("Document", std::int64_t{1}, "Scene", "Scene"), leaf("RootNode", std::int64_t{0}))),
             list(leaf("References")),
             list(leaf("Definitions"), leaf("Version", 100), leaf("Count", 1),
                  list(leaf("ObjectType", "GlobalSettings"), leaf("Count", 1))));
    add_scene(document, scene, 100 * scene.metres_per_unit);
    count_objects(document);
    return binary_file(document);
}

} // namespace hullscope::writers
