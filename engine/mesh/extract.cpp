#include "engine/mesh/extract.hpp"

#include "engine/core/progress.hpp"
#include "engine/mesh/append_part.hpp"

#include <bit>
#include <map>

namespace hullscope {
namespace {

/// The vertices that some triangles use, as a bit each from the first to the last.
class UsedVertices {
public:
    UsedVertices(std::span<const Triangle> triangles, std::size_t vertex_count) {
        Index last = 0;
        for (const auto& [a, b, c] : triangles) {
            first_ = std::min({first_, a, b, c});
            last = std::max({last, a, b, c});
        }
        if (triangles.empty()) {
            return;
        }
        if (last >= vertex_count) {
            throw Error("a triangle uses vertex " + std::to_string(last) + ", but there are only " +
                        std::to_string(vertex_count));
        }
        words_.resize((last - first_) / 64 + 1);
        for (const Triangle& triangle : triangles) {
            for (const Index vertex : triangle) {
                words_[(vertex - first_) / 64].bits |= bit_of(vertex);
            }
        }
        for (std::size_t word = 1; word < words_.size(); ++word) {
            words_[word].used_before = words_[word - 1].used_before + std::popcount(words_[word - 1].bits);
        }
    }

    [[nodiscard]] bool contains(Index vertex) const {
        const std::size_t word = (vertex - first_) / 64;
        return vertex >= first_ && word < words_.size() && (words_[word].bits & bit_of(vertex)) != 0;
    }

    /// How many used vertices come before this one, which must be used.
    [[nodiscard]] Index rank(Index vertex) const {
        const Word& word = words_[(vertex - first_) / 64];
        return word.used_before + std::popcount(word.bits & (bit_of(vertex) - 1));
    }

    [[nodiscard]] std::vector<Vec3> pick(std::span<const Vec3> positions) const {
        std::vector<Vec3> picked;
        for (std::size_t word = 0; word < words_.size(); ++word) {
            for (std::uint64_t bits = words_[word].bits; bits != 0; bits &= bits - 1) {
                picked.push_back(positions[first_ + 64 * word + std::countr_zero(bits)]);
            }
        }
        return picked;
    }

private:
    struct Word {
        std::uint64_t bits = 0;
        Index used_before = 0;
    };

    [[nodiscard]] std::uint64_t bit_of(Index vertex) const { return std::uint64_t{1} << ((vertex - first_) % 64); }

    Index first_ = no_index;
    std::vector<Word> words_;
};

void take_materials(const Soup& from, Soup& to) {
    std::map<Index, Index> new_index;
    for (Part& part : to.parts) {
        if (part.material >= from.materials.size()) {
            part.material = no_index;
            continue;
        }
        const auto [entry, is_new] = new_index.try_emplace(part.material, static_cast<Index>(to.materials.size()));
        if (is_new) {
            to.materials.push_back(from.materials[part.material]);
        }
        part.material = entry->second;
    }
}

} // namespace

Soup extract(const Soup& soup, const Outline& outline, std::span<const Index> members) {
    Soup taken{.metres_per_unit = soup.metres_per_unit, .up = soup.up};
    std::vector<Index> parts;
    std::size_t triangles = 0;
    for (const Index member : members) {
        parts.insert(parts.end(), outline.members[member].parts.begin(), outline.members[member].parts.end());
        triangles += outline.members[member].triangles;
    }
    std::ranges::sort(parts);
    taken.triangles.reserve(triangles);
    for (const Index part : parts) {
        append_part(soup, soup.parts[part], taken);
    }
    if (soup.parts.empty()) {
        append_part(soup, {.triangle_count = static_cast<Index>(triangles)}, taken);
    }
    const UsedVertices used(taken.triangles, soup.positions.size());
    taken.positions = used.pick(soup.positions);
    for (Triangle& triangle : taken.triangles) {
        triangle = {used.rank(triangle[0]), used.rank(triangle[1]), used.rank(triangle[2])};
    }
    take_materials(soup, taken);
    return taken;
}

Soup measured_parts(Soup soup, const Outline& outline) {
    const std::vector<Index> measured = outline.members_with(PartRole::measured);
    if (measured.size() == outline.members.size()) {
        return soup;
    }
    Soup kept = extract(soup, outline, measured);
    const UsedVertices used(soup.triangles, soup.positions.size());
    for (Index vertex = 0; vertex < soup.positions.size(); ++vertex) {
        if (!used.contains(vertex)) { // so that welding still reports it
            kept.positions.push_back(soup.positions[vertex]);
        }
    }
    kept.side_files = std::move(soup.side_files);
    kept.warnings = std::move(soup.warnings);
    kept.nodes = std::move(soup.nodes);
    return kept;
}

Soup measured_parts(Soup soup) {
    const Outline outline = find_outline(soup);
    return measured_parts(std::move(soup), outline);
}

std::vector<Mesh> weld_each(const Soup& soup, const Outline& outline, std::span<const Index> members, Weld how,
                            Progress* progress) {
    std::vector<Mesh> meshes;
    for (const Index member : members) {
        if (Mesh mesh = weld(extract(soup, outline, {&member, 1}), how, progress); !mesh.is_point_cloud()) {
            meshes.push_back(std::move(mesh));
        }
    }
    return meshes;
}

} // namespace hullscope
