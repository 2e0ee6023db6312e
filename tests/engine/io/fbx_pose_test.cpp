#include "engine/shapes/bounds.hpp"
#include "tests/engine/io/reading.hpp"

using namespace hullscope;
using namespace hullscope::testing;

namespace {

/// The box Body, 50 by 180 by 30, whose node is scaled by 100 and whose one bone Hips is not.
std::string skinned() {
    return contents_of(data_file("reading/fbx-skin-node-scale.fbx"));
}

/// Gives the node a property, such as `"Lcl Scaling", "Lcl Scaling", "", "A",2,2,2`.
std::string with_property(std::string text, const std::string& node, const std::string& property) {
    return text.insert(text.find("\t\t}", text.find("Model::" + node + '"')), "P: " + property + "\n");
}

std::string with_vector(const std::string& text, const std::string& node, const std::string& name, const char* value) {
    return with_property(text, node, '"' + name + R"(", "Vector3D", "", "A",)" + value);
}

std::string with_objects(const std::string& text, const std::string& objects, const std::string& connections) {
    return replaced(text, "}\nConnections:  {\n", objects + "}\nConnections:  {\n" + connections);
}

/// A shape that makes the box 100 taller.
std::string with_shape(const std::string& text, const std::string& percent) {
    return with_objects(text,
                        R"(Deformer: 20, "Deformer::", "BlendShape" {
        }
        Deformer: 21, "SubDeformer::", "BlendShapeChannel" {
            DeformPercent: )" +
                            percent + R"(
        }
        Geometry: 22, "Geometry::", "Shape" {
            Indexes: *4 { a: 2,3,6,7 }
            Vertices: *12 { a: 0,100,0,0,100,0,0,100,0,0,100,0 }
            Normals: *12 { a: 0,0,0,0,0,0,0,0,0,0,0,0 }
        }
        )",
                        "C: \"OO\",20,1004\nC: \"OO\",21,20\nC: \"OO\",22,21\n");
}

void check_box(const std::string& text, const Vec3& min, const Vec3& max) {
    const Soup soup = load("a.fbx", text);
    const Aabb box = bounding_box(soup.positions);
    CHECK(distance(box.min, min) < 1e-4);
    CHECK(distance(box.max, max) < 1e-4);
    CHECK(soup.warnings.empty());
}

} // namespace

TEST_CASE("a skinned FBX still faces outwards when its bone mirrors it") {
    const Soup mirrored = load("a.fbx", with_vector(skinned(), "Hips", "Lcl Scaling", "-1,1,1"));
    CHECK(volume_of(mirrored) == doctest::Approx(50 * 180 * 30));
}

TEST_CASE("a skinned FBX is placed by its bones") {
    check_box(skinned(), {-25, 0, -15}, {25, 180, 15});
    check_box(with_vector(skinned(), "Hips", "Lcl Rotation", "0,0,90"), {-180, -25, -15}, {0, 25, 15});
    check_box(replaced(skinned(), "Transform: *16 {\n\t\t\ta: 1.0", "Transform: *16 {\na: 2.0"), {-50, 0, -15},
              {50, 180, 15});
    // A geometric transform moves its own node's mesh, and nothing else.
    check_box(with_vector(skinned(), "Body", "GeometricTranslation", "0,7,0"), {-25, 7, -15}, {25, 187, 15});
    check_box(with_vector(skinned(), "Hips", "GeometricTranslation", "0,7,0"), {-25, 0, -15}, {25, 180, 15});
    const std::string twin =
        with_objects(skinned(), "Model: 9, \"Model::Hips\", \"LimbNode\" {\n}\n", "C: \"OO\",9,0\n");
    CHECK(warns(load("a.fbx", twin), "'Body' may be misplaced"));
}

TEST_CASE("an FBX's blend shapes count by their weights and before its skin") {
    check_box(with_shape(skinned(), "0"), {-25, 0, -15}, {25, 180, 15});
    check_box(with_shape(skinned(), "25"), {-25, 0, -15}, {25, 205, 15});
    check_box(with_shape(with_vector(skinned(), "Hips", "Lcl Scaling", "1,2,1"), "100"), {-25, 0, -15}, {25, 560, 15});
    CHECK(warns(load("a.fbx", replaced(with_shape(skinned(), "25"), "Normals", "Other")), "were not applied"));
}

TEST_CASE("an FBX's bones turn its normals") {
    std::string normals = "1,0,0";
    for (int corner = 1; corner < 24; ++corner) {
        normals += ",1,0,0";
    }
    const std::string text = replaced(skinned(), "GeometryVersion", R"(LayerElementNormal: 0 {
            MappingInformationType: "ByPolygonVertex"
            ReferenceInformationType: "Direct"
            Normals: *72 { a: )" + normals + R"( }
        }
        Layer: 0 {
            LayerElement: {
                Type: "LayerElementNormal"
                TypedIndex: 0
            }
        }
        GeometryVersion)");
    CHECK(all_normals_are(load("a.fbx", with_vector(text, "Hips", "Lcl Rotation", "0,0,90")), {0, 1, 0}));
    const std::string shaped =
        replaced(with_shape(text, "100"), "a: 0,0,0,0,0,0,0,0,0,0,0,0", "a: -1,0,1,-1,0,1,-1,0,1,-1,0,1");
    const Soup soup = load("a.fbx", shaped);
    for (std::size_t i = 0; i < soup.triangles.size(); ++i) {
        const bool is_raised = soup.positions[soup.triangles[i][0]].y > 0;
        CHECK(soup.appearance.normals.at(i)[0] == (is_raised ? glm::vec3(0, 0, 1) : glm::vec3(1, 0, 0)));
    }
}

TEST_CASE("a binary FBX from Blender has the pose that Blender shows") {
    // A cube from -1 to 1 whose top is raised by half of 2, on a bone that is scaled by 2 and moved by 5 along x.
    const Soup soup = load_file(data_file("formats/posed.fbx"));
    const Aabb box = bounding_box(soup.positions);
    CHECK(distance(box.min * *soup.metres_per_unit, Vec3(3, -2, -2)) < 1e-4);
    CHECK(distance(box.max * *soup.metres_per_unit, Vec3(7, 4, 2)) < 1e-4);
}

TEST_CASE("an FBX node inherits scale in the way that it says") {
    // Two boxes of 10 by 20 by 10. The second is on the joint Lower, 20 along the joint Upper.
    const std::string arm = contents_of(data_file("reading/fbx-scale-compensate.fbx"));
    check_box(arm, {-15, 0, -15}, {15, 80, 15});
    const std::string bent =
        with_vector(replaced(arm, "\"A\",3,3,3", "\"A\",1,3,1"), "Lower", "Lcl Rotation", "0,0,90");
    const auto inheriting = [&](const std::string& type) {
        return replaced(bent, R"("enum", "", "",2)", R"("enum", "", "",)" + type);
    };
    check_box(inheriting("0"), {-60, 0, -5}, {5, 65, 5});
    check_box(inheriting("1"), {-20, 0, -5}, {5, 75, 5});
    check_box(inheriting("2"), {-20, 0, -5}, {5, 65, 5});
    CHECK(warns(load("a.fbx", replaced(bent, "\"A\",1,3,1", "\"A\",1,-3,1")), "'Lower' may be misplaced"));
}

TEST_CASE("an FBX's curves are no damage and its NURBS surfaces are a warning") {
    const std::string text = contents_of(data_file("reading/fbx-mesh-and-curve.fbx"));
    CHECK(load("a.fbx", text).warnings.empty());
    CHECK(warns(load("a.fbx", replaced(text, "NurbsCurve", "NurbsSurface")), "NURBS"));
}
