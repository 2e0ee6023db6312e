#include "tests/engine/io/reading.hpp"

#include "tests/engine/io/promises.hpp"

namespace hullscope::testing {

Soup load(std::string_view name, std::string_view bytes) {
    const TempFolder folder;
    const std::filesystem::path file = folder.write(name, bytes);
    const Soup bare = load_file(file);
    Soup dressed;
    CHECK_NOTHROW(dressed = load_file_with_appearance(file));
    CHECK(keep_promises(bare, dressed));
    return dressed;
}

void check_refused(std::string_view name, std::string_view bytes, std::string_view words) {
    const TempFolder folder;
    const std::filesystem::path file = folder.write(name, bytes);
    const auto refusal = [&](ReadAppearance appearance) -> std::string {
        try {
            appearance == ReadAppearance::yes ? load_file_with_appearance(file) : load_file(file);
            return "it loaded";
        } catch (const Error& error) {
            return error.what();
        }
    };
    const std::string message = refusal(ReadAppearance::no);
    CHECK(refusal(ReadAppearance::yes) == message);
    const bool says_why = message.find(name) != std::string::npos && message.find(words) != std::string::npos;
    CHECK_MESSAGE(says_why, ("expected \"" + std::string(words) + "\", but got: " + message));
}

bool warns(const Soup& soup, std::string_view words) {
    return std::ranges::any_of(soup.warnings,
                               [&](const std::string& text) { return text.find(words) != std::string::npos; });
}

std::string tree_of(const Soup& soup) {
    std::vector<Index> triangles(soup.nodes.size());
    for (const Part& part : soup.parts) {
        triangles.at(part.node) += part.triangle_count;
    }
    std::string tree;
    std::vector<std::string> paths;
    for (const FileNode& node : soup.nodes) {
        const Index count = triangles[paths.size()];
        paths.push_back(node.parent == no_index ? node.name : paths.at(node.parent) + '/' + node.name);
        tree += (tree.empty() ? "" : " ") + paths.back();
        tree += node.kind == FileNode::Kind::assembly ? ":assembly" : "";
        tree += node.kind == FileNode::Kind::lod_group ? ":levels" : "";
        tree += node.hidden ? ":hidden" : "";
        tree += count > 0 ? '=' + std::to_string(count) : "";
    }
    return tree;
}

bool all_normals_are(const Soup& soup, const Vec3& expected) {
    const auto is_expected = [&](const glm::vec3& normal) {
        return distance(Vec3(normal), normalize(expected)) < 1e-5;
    };
    return !soup.appearance.normals.empty() &&
           std::ranges::all_of(soup.appearance.normals, [&](const TriangleNormals& normals) {
               return std::ranges::all_of(normals, is_expected);
           });
}

double area_of(const Soup& soup) {
    double area = 0;
    for (const auto& [a, b, c] : soup.triangles) {
        area += length(cross(soup.positions[b] - soup.positions[a], soup.positions[c] - soup.positions[a]));
    }
    return area / 2;
}

double volume_of(const Soup& soup) {
    double volume = 0;
    for (const auto& [a, b, c] : soup.triangles) {
        volume += dot(soup.positions[a], cross(soup.positions[b], soup.positions[c]));
    }
    return volume / 6;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    REQUIRE(text.find(from) != std::string::npos);
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

std::string tga(int channels, const std::vector<std::uint8_t>& bytes) {
    std::string header(18, '\0');
    header[2] = channels == 1 ? 3 : 2;
    header[12] = static_cast<char>(bytes.size() / channels);
    header[14] = 1;
    header[16] = static_cast<char>(8 * channels);
    return header.append(bytes.begin(), bytes.end());
}

} // namespace hullscope::testing
