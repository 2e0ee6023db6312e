// Marching tetrahedra, which always gives a manifold, followed by smoothing within the surface.
#include "engine/mesh/generate.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace hullscope {
namespace {

using Field = std::function<double(const Vec3&)>;

struct Sample {
    Index id;
    Vec3 position;
    double value;
};

class Marcher {
public:
    void add_tetrahedron(std::array<Sample, 4> corners) {
        const auto inside = std::ranges::count_if(corners, [](const Sample& sample) { return sample.value < 0; });
        if (inside == 0 || inside == 4) {
            return;
        }
        std::ranges::sort(corners, {}, [](const Sample& sample) { return std::pair(sample.value, sample.id); });
        const Vec3 origin = corners[0].position;
        const bool mirrored =
            dot(cross(corners[1].position - origin, corners[2].position - origin), corners[3].position - origin) < 0;
        const auto at = [&](int in, int out) { return crossing(corners[in], corners[out]); };
        const auto add = [&](Triangle t) { soup_.triangles.push_back(mirrored ? Triangle{t[0], t[2], t[1]} : t); };
        if (inside == 1) {
            add({at(0, 1), at(0, 2), at(0, 3)});
        } else if (inside == 3) {
            add({at(0, 3), at(1, 3), at(2, 3)});
        } else {
            add({at(0, 2), at(0, 3), at(1, 3)});
            add({at(0, 2), at(1, 3), at(1, 2)});
        }
    }

    Soup take() { return std::move(soup_); }

private:
    Index crossing(const Sample& in, const Sample& out) {
        const auto [entry, is_new] =
            crossings_.try_emplace(std::uint64_t{in.id} << 32 | out.id, static_cast<Index>(soup_.positions.size()));
        if (is_new) {
            soup_.positions.push_back(in.position + (out.position - in.position) * (in.value / (in.value - out.value)));
        }
        return entry->second;
    }

    Soup soup_;
    std::unordered_map<std::uint64_t, Index> crossings_;
};

/// Moves each vertex to the middle of its neighbours, and from there back to the surface.
void relax(Soup& soup, const Field& field, double step) {
    std::vector<Vec3> sums(soup.positions.size(), Vec3{0});
    std::vector<double> counts(soup.positions.size());
    for (const auto& [a, b, c] : soup.triangles) {
        for (const Index vertex : {a, b, c}) {
            sums[vertex] += soup.positions[a] + soup.positions[b] + soup.positions[c];
            counts[vertex] += 3;
        }
    }
    for (std::size_t vertex = 0; vertex < sums.size(); ++vertex) {
        const Vec3 p = sums[vertex] / counts[vertex];
        const double value = field(p);
        const Vec3 ahead{field(p + Vec3{step, 0, 0}), field(p + Vec3{0, step, 0}), field(p + Vec3{0, 0, step})};
        const Vec3 gradient = (ahead - value) / step;
        soup.positions[vertex] = p - gradient * (value / dot(gradient, gradient));
    }
}

} // namespace

Soup make_level_set(const Field& field, const Vec3& min, const Vec3& max, double cell) {
    const glm::uvec3 size((max - min) / cell + 2.0);
    std::vector<Sample> samples;
    for (Index id = 0; id < size.x * size.y * size.z; ++id) {
        const Vec3 position = min + cell * Vec3(glm::uvec3(id % size.x, id / size.x % size.y, id / size.x / size.y));
        samples.push_back({id, position, field(position)});
    }
    Marcher marcher;
    std::array<Index, 3> strides{1, size.x, size.x * size.y};
    const Index diagonal = strides[0] + strides[1] + strides[2];
    for (Index id = 0; id + diagonal < samples.size(); ++id) {
        if (id % size.x + 1 == size.x || id / size.x % size.y + 1 == size.y) {
            continue;
        }
        do {
            marcher.add_tetrahedron(
                {samples[id], samples[id + strides[0]], samples[id + strides[0] + strides[1]], samples[id + diagonal]});
        } while (std::ranges::next_permutation(strides).found);
    }
    Soup soup = marcher.take();
    for (int round = 0; round < 5; ++round) {
        relax(soup, field, cell / 1000);
    }
    return soup;
}

Soup make_genus(int genus, double cell) {
    const double spacing = 2.1;
    const double half = spacing * (genus - 1) / 2;
    const auto field = [&](const Vec3& p) {
        double sum = 0; // of a smooth minimum
        for (int ring = 0; ring < genus; ++ring) {
            const double from_axis = length(Vec2{p.x + half - spacing * ring, p.y});
            sum += std::exp(-8 * length(Vec2{from_axis - 1, p.z}));
        }
        return -std::log(sum) / 8 - 0.34;
    };
    return make_level_set(field, {-half - 1.5, -1.5, -0.6}, {half + 1.5, 1.5, 0.6}, cell);
}

} // namespace hullscope
