// QuickHull on a lattice so coarse that doubles hold every determinant exactly. With at most 64 vertices, a set of
// edges is a word for each vertex, and the faces need no links.
#include "engine/decompose/detail/rough_hull.hpp"

#include "engine/shapes/bounds.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace hullscope::decomposition {
namespace {

constexpr double lattice_reach = 1 << 15;
constexpr std::size_t max_vertices = RoughHull::max_vertices;

class Builder {
public:
    Builder(std::span<const Vec3> points, double slack) : points_(points) {
        const Aabb box = bounding_box(points);
        const double longest = std::max({box.size().x, box.size().y, box.size().z});
        centre_ = box.center();
        scale_ = longest > 0 ? 2 * lattice_reach / longest : 1;
        slack_ = std::max(slack * scale_, 2.0);
        sites_.resize(points.size());
        for (std::size_t point = 0; point < points.size(); ++point) {
            sites_[point] = {Vec3(glm::ivec3((points[point] - centre_) * scale_)), static_cast<Index>(point + 1)};
        }
        sites_.back().next = no_index;
    }

    RoughHull build() {
        find_simplex();
        thicken_if_thin();
        make_tetrahedron();
        assign(0, 0);
        while (vertex_count_ < max_vertices) {
            const Face& owner = *std::max_element(faces_.begin(), faces_.begin() + face_count_,
                                                  [](const Face& a, const Face& b) { return a.height < b.height; });
            if (owner.eye == no_index) {
                break;
            }
            add(owner.eye);
        }
        return result();
    }

private:
    struct Site {
        Vec3 at;
        Index next; ///< In the list of the face that owns it.
    };

    struct Face {
        Vec3 normal;
        double offset;
        double per_length; ///< Of the normal.
        double height;     ///< Of the eye.
        Index eye;
        Index first;
        Index last;
        std::array<std::uint8_t, 3> corners;
    };

    std::uint8_t add_vertex(Index point, const Vec3& at) {
        vertices_[vertex_count_] = at;
        sources_[vertex_count_] = point;
        return static_cast<std::uint8_t>(vertex_count_++);
    }

    /// Adds the site that `measure` finds greatest. If that is 0 the input is flat, and a lattice step stands in.
    void add_furthest(const auto& measure) {
        Index best = 0;
        double most = 0;
        for (Index point = 0; point < sites_.size(); ++point) {
            if (const double value = measure(sites_[point].at); value > most) {
                most = value;
                best = point;
            }
        }
        if (most > 0) {
            add_vertex(best, sites_[best].at);
            return;
        }
        const Vec3 from = vertices_[0];
        add_vertex(sources_[0],
                   std::ranges::max({from + Vec3(1, 0, 0), from + Vec3(0, 1, 0), from + Vec3(0, 0, 1)}, {}, measure));
    }

    void find_simplex() {
        vertex_count_ = 0;
        const auto square = [](const Vec3& v) { return dot(v, v); };
        add_furthest([&](const Vec3& p) { return 1 + square(p - sites_[0].at); });
        const Vec3 a = vertices_[0];
        add_furthest([&](const Vec3& p) { return square(p - a); });
        const Vec3 side = vertices_[1] - a;
        add_furthest([&](const Vec3& p) { return square(cross(side, p - a)); });
        const Vec3 normal = cross(side, vertices_[2] - a);
        add_furthest([&](const Vec3& p) { return std::abs(dot(normal, p - a)); });
    }

    /// Beyond the sharp rim of a thin hull, a point that is far off is hardly above any face. So thin input is
    /// stretched across, and flat input gets an apex, which stands for one of its points.
    void thicken_if_thin() {
        const Vec3 a = vertices_[0];
        const Vec3 normal = cross(vertices_[1] - a, vertices_[2] - a);
        const double wanted = length(normal) / distance(a, vertices_[1]) / 8;
        if (wanted < 4 || std::abs(dot(normal, vertices_[3] - a)) > wanted * length(normal)) {
            return;
        }
        const Vec3& base = points_[sources_[0]];
        across_ = normalize(cross(points_[sources_[1]] - base, points_[sources_[2]] - base));
        const auto height = [&](const Vec3& point) { return dot(across_, point - base) * scale_; };
        const double thickness =
            std::abs(height(std::ranges::max(points_, {}, [&](const Vec3& p) { return std::abs(height(p)); })));
        stretch_ = wanted / std::max(thickness, 1.0);
        if (thickness < 1) {
            vertices_[3] = Vec3(glm::ivec3((a + vertices_[1] + vertices_[2]) / 3.0 + across_ * wanted));
            sources_[3] = sources_[0];
            return;
        }
        for (std::size_t k = 0; k < points_.size(); ++k) {
            sites_[k].at =
                glm::ivec3((points_[k] - centre_) * scale_ + across_ * (height(points_[k]) * (stretch_ - 1)));
        }
        find_simplex();
    }

    void make_tetrahedron() {
        const Vec3 a = vertices_[0];
        if (dot(cross(vertices_[1] - a, vertices_[2] - a), vertices_[3] - a) > 0) {
            std::swap(vertices_[1], vertices_[2]);
            std::swap(sources_[1], sources_[2]);
        }
        add_face(0, 1, 2);
        add_face(1, 0, 3);
        add_face(2, 1, 3);
        add_face(0, 2, 3);
    }

    void add_face(std::uint8_t a, std::uint8_t b, std::uint8_t c) {
        const Vec3 normal = cross(vertices_[b] - vertices_[a], vertices_[c] - vertices_[a]);
        faces_[face_count_++] = {
            normal, dot(normal, vertices_[a]), 1 / length(normal), 0, no_index, no_index, no_index, {a, b, c}};
    }

    /// Hands a list of sites to the faces from `first_face` on.
    void assign(Index orphans, std::size_t first_face) {
        const std::span<Face> faces(faces_.begin() + first_face, faces_.begin() + face_count_);
        while (orphans != no_index) {
            Site& site = sites_[orphans];
            const Index point = std::exchange(orphans, site.next);
            for (Face& face : faces) {
                if (const double height = (dot(face.normal, site.at) - face.offset) * face.per_length;
                    height > slack_) {
                    face.last = face.first == no_index ? point : face.last;
                    site.next = std::exchange(face.first, point);
                    face.eye = height > face.height ? point : face.eye;
                    face.height = std::max(face.height, height);
                    break;
                }
            }
        }
    }

    void add(Index eye) {
        const Vec3 at = sites_[eye].at;
        std::array<std::array<std::uint8_t, 3>, 2 * max_vertices> seen; // NOLINT(*-member-init): filled as counted
        std::size_t seen_count = 0;
        Index orphans = no_index;
        for (std::size_t slot = face_count_; slot-- > 0;) {
            if (Face& face = faces_[slot]; dot(face.normal, at) > face.offset) {
                const auto [a, b, c] = seen[seen_count++] = face.corners;
                seen_edges_[a] |= std::uint64_t{1} << b;
                seen_edges_[b] |= std::uint64_t{1} << c;
                seen_edges_[c] |= std::uint64_t{1} << a;
                if (face.first != no_index) {
                    sites_[face.last].next = std::exchange(orphans, face.first);
                }
                face = faces_[--face_count_];
            }
        }
        const std::size_t first_new = face_count_;
        const std::uint8_t apex = add_vertex(eye, at);
        for (const auto& [a, b, c] : std::span(seen).first(seen_count)) {
            for (const auto& [from, to] : {std::pair(a, b), std::pair(b, c), std::pair(c, a)}) {
                if ((seen_edges_[to] >> from & 1) == 0) {
                    add_face(from, to, apex);
                }
            }
        }
        std::fill_n(seen_edges_.begin(), vertex_count_, 0);
        assign(orphans, first_new);
    }

    [[nodiscard]] RoughHull result() const {
        RoughHull hull;
        hull.vertices.reserve(vertex_count_);
        hull.triangles.reserve(face_count_);
        hull.planes.reserve(face_count_);
        std::array<Index, max_vertices> numbers{};
        numbers.fill(no_index);
        for (const Face& face : std::span(faces_).first(face_count_)) {
            Triangle& triangle = hull.triangles.emplace_back();
            for (std::size_t k = 0; k < 3; ++k) {
                Index& number = numbers[face.corners[k]];
                if (number == no_index) {
                    number = static_cast<Index>(hull.vertices.size());
                    hull.vertices.push_back(points_[sources_[face.corners[k]]]);
                }
                triangle[k] = number;
            }
            const Vec3 normal = stretch_ == 1
                                    ? face.normal * face.per_length
                                    : normalize(face.normal + across_ * (dot(face.normal, across_) * (stretch_ - 1)));
            hull.planes.push_back({normal, dot(normal, hull.vertices[triangle[0]])});
            hull.volume += face.offset;
        }
        hull.volume /= 6 * scale_ * scale_ * scale_ * stretch_;
        return hull;
    }

    std::span<const Vec3> points_;
    Vec3 centre_;
    double scale_;
    Vec3 across_{0};
    double stretch_ = 1;
    double slack_;
    std::vector<Site> sites_;
    std::array<Vec3, max_vertices> vertices_{};
    std::array<Index, max_vertices> sources_{};
    std::array<std::uint64_t, max_vertices> seen_edges_{};
    std::array<Face, 2 * max_vertices> faces_;
    std::size_t vertex_count_ = 0;
    std::size_t face_count_ = 0;
};

} // namespace

Vec3 mean_of(std::span<const Vec3> points) {
    return std::accumulate(points.begin(), points.end(), Vec3(0)) / static_cast<double>(points.size());
}

double RoughHull::area() const {
    double sum = 0;
    for (const auto& [a, b, c] : triangles) {
        sum += length(cross(vertices[b] - vertices[a], vertices[c] - vertices[a])) / 2;
    }
    return sum;
}

double RoughHull::extent() const {
    const auto furthest_from = [&](const Vec3& from) {
        return std::ranges::max(vertices, {}, [&](const Vec3& vertex) { return dot(vertex - from, vertex - from); });
    };
    const Vec3 end = furthest_from(vertices.front());
    return distance(end, furthest_from(end));
}

double RoughHull::height_of(const Vec3& point) const {
    double most = planes.front().height_of(point);
    for (const CuttingPlane& plane : planes) {
        most = std::max(most, plane.height_of(point));
    }
    return most;
}

RoughHull rough_hull(std::span<const Vec3> points, double slack) {
    return Builder(points, slack).build();
}

} // namespace hullscope::decomposition
