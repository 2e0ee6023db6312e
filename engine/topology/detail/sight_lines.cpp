// The grid's layers are bits, which are shifted and laid over each other to give the solid's shadow in one direction.
// Lines through neighbouring pixels of light are of one class, so only the first of each patch of light is followed.
#include "engine/topology/detail/sight_lines.hpp"

#include "engine/core/progress.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <bit>
#include <span>
#include <tuple>
#include <utility>

namespace hullscope {
namespace {

using Word = std::uint64_t;
constexpr int word_bits = 64;
constexpr int steepest = 8; ///< A slope is counted in eighths.

/// The lines that go furthest along one axis. Here that is z, and the other two are x and y.
class Sheaf {
public:
    Sheaf(const Voxels& solid, int axis)
        : order_{axis == 0 ? 1 : 0, axis == 2 ? 1 : 2, axis},
          size_{solid.size[order_.x], solid.size[order_.y], solid.size[axis]},
          pitch_((size_.x + size_.z) / word_bits + 1), layers_(size_.z) {
        glm::ivec3 voxel;
        for (voxel.z = 0; voxel.z < solid.size.z; ++voxel.z) {
            for (voxel.y = 0; voxel.y < solid.size.y; ++voxel.y) {
                const std::uint8_t* row = &solid.solid[solid.index(0, voxel.y, voxel.z)];
                for (voxel.x = 0; voxel.x < solid.size.x; ++voxel.x) {
                    if (row[voxel.x] != 0) {
                        std::vector<Word>& layer = layers_[voxel[axis]];
                        layer.resize(static_cast<std::size_t>(pitch_) * size_.y + 1);
                        layer[1 + voxel[order_.y] * pitch_ + voxel[order_.x] / word_bits] |=
                            Word{1} << voxel[order_.x] % word_bits;
                    }
                }
            }
        }
    }

    /// Calls `visit(path)` for at least one line through each gap in the shadow. A path lists voxels of the air, from
    /// the first layer to the last, and is clear when it goes from each to the next along one axis at a time.
    void each_line(glm::ivec2 slope, auto visit) const {
        const std::vector<Word> dark = shadow(slope);
        const auto is_dark = [&](int x, int y) { return (dark[y * pitch_ + x / word_bits] >> x % word_bits & 1) != 0; };
        for (int y = 1; y < std::ssize(dark) / pitch_; ++y) {
            for (int word = 0; word < pitch_; ++word) {
                const std::size_t at = static_cast<std::size_t>(y) * pitch_ + word;
                const Word dark_before = dark[at] << 1 | dark[at - 1] >> (word_bits - 1);
                for (Word corners = ~dark[at] & dark_before & dark[at - pitch_]; corners != 0; corners &= corners - 1) {
                    const int first = word * word_bits + std::countr_zero(corners);
                    int x = first;
                    while (!is_dark(x, y) && is_dark(x, y - 1)) {
                        ++x;
                    }
                    if (is_dark(x, y)) { // no light above joins it
                        visit(path_through({first, y}, slope));
                    }
                }
            }
        }
    }

private:
    /// Where a layer falls in the shadow. It is not negative.
    [[nodiscard]] glm::ivec2 shift_of(int z, glm::ivec2 slope) const {
        return (slope * z - glm::min(slope * size_.z, 0) + steepest / 2) / steepest;
    }

    /// The shifts that take a line through a layer: it enters, steps along x, and steps along y.
    [[nodiscard]] std::array<glm::ivec2, 3> shifts_in(int z, glm::ivec2 slope) const {
        const glm::ivec2 from = shift_of(z, slope);
        const glm::ivec2 to = shift_of(z + 1, slope);
        return {from, glm::ivec2(to.x, from.y), to};
    }

    [[nodiscard]] std::vector<Word> shadow(glm::ivec2 slope) const {
        std::vector<Word> dark(static_cast<std::size_t>(pitch_) * (size_.y + size_.z + 2));
        for (int z = 0; z < size_.z; ++z) {
            const std::span<const Word> layer = layers_[z];
            glm::ivec2 last(-1);
            for (const glm::ivec2 shift : shifts_in(z, slope)) {
                const std::size_t count = std::exchange(last, shift) == shift ? 0 : layer.size();
                Word* to = &dark[shift.y * pitch_ + shift.x / word_bits];
                const int bits = shift.x % word_bits;
                for (std::size_t i = 1; i < count; ++i) {
                    to[i - 1] |= layer[i] << bits | layer[i - 1] >> 1 >> (word_bits - 1 - bits);
                }
            }
        }
        return dark;
    }

    /// Where the line is outside the grid, the path keeps to the outermost voxels.
    [[nodiscard]] std::vector<glm::ivec3> path_through(glm::ivec2 pixel, glm::ivec2 slope) const {
        std::vector<glm::ivec3> path;
        for (int z = 0; z < size_.z; ++z) {
            for (const glm::ivec2 shift : shifts_in(z, slope)) {
                const glm::ivec3 place = glm::clamp(glm::ivec3(pixel - shift, z), glm::ivec3(0), size_ - 1);
                glm::ivec3& voxel = path.emplace_back();
                for (int k = 0; k < 3; ++k) {
                    voxel[order_[k]] = place[k];
                }
            }
        }
        glm::ivec3& corner = path.emplace_back(0);
        corner[order_.z] = size_.z - 1;
        return path;
    }

    glm::ivec3 order_; ///< The grid's axis for each of ours.
    glm::ivec3 size_;
    int pitch_;                             ///< Words in a row, of a layer and of a shadow.
    std::vector<std::vector<Word>> layers_; ///< Each is empty, or a zero and then its rows.
};

/// Of the loop from the grid's corner along the path, and back along the grid's edge.
Index class_of(AirClasses& classes, int rows_in_layer, std::vector<glm::ivec3> path) {
    glm::ivec3 at(0);
    Index run = 0;
    Index sum = 0;
    path.emplace_back(0);
    for (const glm::ivec3& voxel : path) {
        at.x = voxel.x; // within a run
        for (const int axis : {1, 2}) {
            while (at[axis] != voxel[axis]) {
                at[axis] += at[axis] < voxel[axis] ? 1 : -1;
                const Index next = classes.air().run_at(at.y + at.z * rows_in_layer, at.x);
                sum = classes.table().sum(sum, classes.step(std::exchange(run, next), next));
            }
        }
    }
    return sum;
}

/// The axes, then the diagonals, and then ever finer slopes between them.
std::vector<glm::ivec2> slopes_coarse_to_fine() {
    std::vector<glm::ivec2> slopes;
    for (int x = -steepest; x <= steepest; ++x) {
        for (int y = -steepest; y <= steepest; ++y) {
            slopes.emplace_back(x, y);
        }
    }
    std::ranges::sort(slopes, {}, [](glm::ivec2 slope) {
        return std::tuple(-std::countr_zero(static_cast<unsigned>(slope.x | slope.y)), slope.x, slope.y);
    });
    return slopes;
}

} // namespace

void add_sight_lines(AirClasses& classes, const Voxels& solid, const Basis& wanted, Basis& seen, Progress* progress) {
    std::array<std::optional<Sheaf>, 3> sheaves;
    std::int64_t lines_left = 4000 + 10 * static_cast<std::int64_t>(wanted.rank() - seen.rank());
    for (const glm::ivec2 slope : slopes_coarse_to_fine()) {
        report_progress(progress, "Looking through openings");
        for (int axis = 2; axis >= 0 && lines_left > 0 && seen.rank() < wanted.rank(); --axis) {
            const Sheaf& sheaf = sheaves[axis] ? *sheaves[axis] : sheaves[axis].emplace(solid, axis);
            sheaf.each_line(slope, [&](std::vector<glm::ivec3> path) {
                --lines_left;
                const Chain& line = classes.table()[class_of(classes, solid.size.y, std::move(path))];
                if (wanted.reduced(line).empty()) {
                    seen.add(line);
                }
            });
        }
    }
}

} // namespace hullscope
