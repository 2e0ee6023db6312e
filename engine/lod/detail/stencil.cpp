#include "engine/lod/detail/stencil.hpp"

#include "engine/core/even_pick.hpp"
#include "engine/core/raster.hpp"
#include "engine/mesh/part_look.hpp"
#include "engine/mesh/texels.hpp"

#include <glm/common.hpp>

namespace hullscope {
namespace {

using Place = glm::ivec2;

enum class Cell : std::uint8_t { off_card, air, solid };

constexpr std::array<Place, 4> ways{Place(1, 0), Place(-1, 0), Place(0, 1), Place(0, -1)};

struct Grid {
    Place size;
    std::vector<Cell> cells = std::vector<Cell>(static_cast<std::size_t>(size.x) * size.y);

    [[nodiscard]] bool holds(Place p) const { return p.x >= 0 && p.y >= 0 && p.x < size.x && p.y < size.y; }
    [[nodiscard]] Cell at(Place p) const { return holds(p) ? cells[p.y * size.x + p.x] : Cell::off_card; }
    [[nodiscard]] bool solid(Place p) const { return at(p) == Cell::solid; }
    void set(Place p, Cell cell) { cells[p.y * size.x + p.x] = cell; }

    [[nodiscard]] double area() const { return static_cast<double>(std::ranges::count(cells, Cell::solid)); }

    void each_solid(auto visit) const {
        for (int i = 0; i < std::ssize(cells); ++i) {
            if (cells[i] == Cell::solid) {
                visit(Place(i % size.x, i / size.x));
            }
        }
    }
};

/// A cell is solid if any of it is, so that thin wires and stems stay whole.
Grid draw(const Mesh& mesh, const Card& card, const Material& material) {
    glm::vec2 low(HUGE_VALF);
    glm::vec2 high(-HUGE_VALF);
    for (const Index triangle : card.triangles) {
        for (const glm::vec2 uv : mesh.uvs[triangle]) {
            low = min(low, uv);
            high = max(high, uv);
        }
    }
    const Vec2 span = clamp(Vec2(high - low), 1e-6, 1.0);
    const Vec2 corner = Vec2(low + high) / 2.0 - span / 2.0;
    const Vec2 texels = span * Vec2(material.texture->width, material.texture->height);
    constexpr int most = 128;
    Grid grid{clamp(Place(texels + 0.5), 1, most)};
    const Vec2 cell = span / Vec2(grid.size);
    const Place samples = clamp(Place(ceil(texels / Vec2(grid.size) - 0.01)), 1, 4);
    const int least_solid = least_solid_alpha(material);
    const auto look_at = [&](Place p) {
        for (int i = 0; i < samples.x * samples.y; ++i) {
            const Vec2 within = (Vec2(Place(i % samples.x, i / samples.x)) + 0.5) / Vec2(samples);
            if (texel_at(material, corner + (Vec2(p) + within) * cell).a >= least_solid) {
                return Cell::solid;
            }
        }
        return Cell::air;
    };
    for (const Index triangle : card.triangles) {
        FlatTriangle corners{};
        std::ranges::transform(mesh.uvs[triangle], corners.begin(),
                               [&](Vec2 uv) { return (uv - corner) / cell - 0.5; });
        each_span(corners, most, [&](int y, int begin, int end, const Vec3&, const Vec3&) {
            for (Place p(begin, y); p.x < end && grid.holds(p); ++p.x) {
                grid.set(p, grid.at(p) == Cell::off_card ? look_at(p) : grid.at(p));
            }
        });
    }
    return grid;
}

Vec3 mean_color(const Mesh& mesh, const Card& card, const Material& material) {
    const glm::u8vec4 tint = PartLook(mesh, mesh.parts[card.part]).material_color();
    const int least_solid = least_solid_alpha(material);
    Vec3 sum(0);
    double weight = 0;
    constexpr int samples = 1024;
    for (int i = 0; i < samples; ++i) {
        const Vec2 spread = fract(Vec2(0.7548776662, 0.5698402910) * static_cast<double>(i)); // evenly, in a square
        const Vec2 place = spread.x + spread.y > 1 ? 1.0 - spread : spread;
        const TriangleUvs& uvs = mesh.uvs[card.triangles[even_pick(i, samples, card.triangles.size())]];
        if (const glm::u8vec4 texel = texel_at(material, blend(uvs, {place, 1 - place.x - place.y}));
            texel.a >= least_solid) {
            sum += Vec3(PartLook::tinted(texel, tint));
            weight += 255;
        }
    }
    return sum / std::max(weight, 1.0);
}

/// Calls `visit(first, along, length)` for each straight stretch of the cut that faces `way`.
void each_edge(const Grid& grid, Place way, auto visit) {
    const Place along(way.y, way.x);
    const auto is_edge = [&](Place p) { return grid.solid(p) && grid.at(p + way) == Cell::air; };
    grid.each_solid([&](Place first) {
        if (is_edge(first) && !is_edge(first - along)) {
            int length = 1;
            while (is_edge(first + along * length)) {
                ++length;
            }
            visit(first, along, length);
        }
    });
}

/// For each of `ways`, how many places reach further that way than all around them.
std::array<int, 4> tips_of(const Grid& grid) {
    std::array<int, 4> tips{};
    for (std::size_t i = 0; i < ways.size(); ++i) {
        each_edge(grid, ways[i], [&](Place first, Place along, int length) {
            const auto ends_at = [&](Place p) { return grid.at(p) == Cell::air && !grid.solid(p + ways[i]); };
            tips[i] += ends_at(first - along) && ends_at(first + along * length) ? 1 : 0;
        });
    }
    return tips;
}

/// How much of the cut's edge along `axis` is in straight stretches of at least `least` cells.
double straight_share(const Grid& grid, int axis, int least) {
    int straight = 0;
    int all = 0;
    for (const Place way : axis == 0 ? std::array{ways[2], ways[3]} : std::array{ways[0], ways[1]}) {
        each_edge(grid, way, [&](Place, Place, int length) {
            all += length;
            straight += length >= least ? length : 0;
        });
    }
    return straight / std::max<double>(all, 1);
}

/// Tapering blades of grass run straight too, but not for long, and no rail crosses them.
bool has_bars(const Grid& grid) {
    return std::ranges::any_of(std::array{0, 1}, [&](int axis) {
        const int parts = straight_share(grid, 1 - axis, 3) > 0.5 ? 6 : 2;
        return straight_share(grid, axis, std::max(6, grid.size[axis] / parts)) > 0.6;
    });
}

bool is_squared(const Grid& grid) {
    return std::min(straight_share(grid, 0, 5), straight_share(grid, 1, 5)) > 0.5;
}

/// Whether hardly any of it is as thick as a thirtieth of the card, in a texture that is fine enough to tell.
bool is_wiry(const Grid& grid) {
    const int reach = (std::max(grid.size.x, grid.size.y) + 16) / 56;
    double thick = 0;
    grid.each_solid([&](Place p) {
        const auto reaches = [&](Place way) {
            return grid.solid(p + way) && grid.solid(p + reach * way) &&
                   grid.solid(p + reach * (way + Place(-way.y, way.x)));
        };
        thick += reach == 0 || std::ranges::all_of(ways, reaches) ? 1 : 0;
    });
    return thick < 0.02 * grid.area();
}

struct Extent {
    Place low{1 << 20};
    Place high{-1};

    explicit Extent(const Grid& grid) {
        grid.each_solid([&](Place p) {
            low = min(low, p);
            high = max(high, p);
        });
    }

    [[nodiscard]] Place size() const { return high - low + 1; }
};

/// Whether it leaves itself and comes back to itself, when it is shifted by up to a third along `way`.
bool repeats(const Grid& grid, const Extent& extent, Place way) {
    const double density = grid.area() / (extent.size().x * extent.size().y);
    double least = 1;
    for (int lag = 1; 3 * lag <= (way.x != 0 ? extent.size().x : extent.size().y) + 2; ++lag) {
        const Place last = extent.high - way * lag;
        int differ = 0;
        for (int y = extent.low.y; y <= last.y; ++y) {
            for (int x = extent.low.x; x <= last.x; ++x) {
                differ += grid.solid({x, y}) != grid.solid(Place(x, y) + way * lag) ? 1 : 0;
            }
        }
        const Place compared = last - extent.low + 1;
        const double likeness = 1 - differ / std::max(2 * density * (1 - density) * compared.x * compared.y, 1.0);
        if (likeness > 0.7 && likeness > least + 0.4) {
            return true;
        }
        least = std::min(least, likeness);
    }
    return false;
}

/// A frond repeats too, but it tapers.
bool reaches_its_corners(const Grid& grid, const Extent& extent) {
    std::array<bool, 4> reached{};
    grid.each_solid([&](Place p) {
        const Vec2 place = (Vec2(p - extent.low) + 0.5) / Vec2(extent.size()) - 0.5;
        reached[(place.x > 0 ? 1 : 0) + (place.y > 0 ? 2 : 0)] |= std::abs(place.x) + std::abs(place.y) > 0.75;
    });
    return std::ranges::count(reached, true) >= 3;
}

/// With its gaps filled, and a margin of air.
Grid outline_of(const Grid& grid) {
    Grid outline{grid.size + 2};
    std::ranges::fill(outline.cells, Cell::solid);
    for (std::vector<Place> open{Place(0)}; !open.empty();) {
        const Place p = open.back();
        open.pop_back();
        if (outline.solid(p) && !grid.solid(p - 1)) {
            outline.set(p, Cell::air);
            std::ranges::for_each(ways, [&](Place way) { open.push_back(p + way); });
        }
    }
    return outline;
}

bool is_smooth_and_full(const Grid& outline, const Extent& extent) {
    const auto [right, left, down, up] = tips_of(outline);
    return right + left + down + up <= 8 && outline.area() > 0.7 * extent.size().x * extent.size().y;
}

CutShape shape_of(const Grid& grid) {
    if (grid.area() == 0) {
        return CutShape::other;
    }
    const Extent extent(grid);
    const Grid outline = outline_of(grid);
    const bool has_gaps = grid.area() < 0.9 * outline.area();
    const std::array<int, 4> tips = tips_of(grid);
    const bool ragged = std::min(tips[0] + tips[1], tips[2] + tips[3]) >= 4; // a cable that sags has tips one way only
    const bool fringed = !ragged && std::ranges::max(tips) >= 5;
    if (has_gaps && is_smooth_and_full(outline, extent)) {
        return CutShape::framed;
    }
    if (has_bars(grid)) {
        return CutShape::bars;
    }
    const bool may_be_grass = fringed && !has_gaps;
    if (!may_be_grass && reaches_its_corners(grid, extent) &&
        (repeats(grid, extent, {1, 0}) || repeats(grid, extent, {0, 1}))) {
        return CutShape::lattice;
    }
    if (is_squared(grid)) {
        return CutShape::squared;
    }
    if (ragged || fringed) {
        return ragged ? CutShape::ragged : CutShape::fringed;
    }
    return std::ranges::count(tips, 0) <= 2 ? CutShape::blob : CutShape::other;
}

} // namespace

Stencil stencil_of(const Mesh& mesh, const Card& card) {
    const Material& material = mesh.materials[mesh.parts[card.part].material];
    const Grid grid = draw(mesh, card, material);
    return {shape_of(grid), is_wiry(grid), mean_color(mesh, card, material)};
}

} // namespace hullscope
