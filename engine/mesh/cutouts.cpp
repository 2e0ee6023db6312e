#include "engine/mesh/cutouts.hpp"

#include "engine/core/progress.hpp"
#include "engine/mesh/cards.hpp"
#include "engine/mesh/texels.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <tuple>

namespace hullscope {
namespace {

using Range = std::array<int, 2>; ///< The first and the last texel.

/// The texels that the coordinates from `low` to `high` reach: two ranges, which differ only across a repeat.
std::array<Range, 2> texel_ranges(double low, double high, int size, Wrap wrap) {
    const auto range = [&](double from, double to) {
        // The margin keeps an edge that lies on a texel's border out of the texel beyond it.
        const int first = static_cast<int>(std::clamp(from * size + 0.01, 0.0, size - 1.0));
        return Range{first, std::max(first, static_cast<int>(std::clamp(to * size - 0.01, 0.0, size - 1.0)))};
    };
    if (!std::isfinite(high - low) || (wrap != Wrap::clamp && high - low >= (wrap == Wrap::repeat ? 1 : 2))) {
        return {range(0, 1), range(0, 1)};
    }
    if (wrap == Wrap::clamp) {
        return {range(low, high), range(low, high)};
    }
    const double tile = std::floor(low + 0.01 / size);
    low -= tile;
    high -= tile;
    const bool crosses = high > 1 + 0.01 / size;
    if (wrap == Wrap::repeat) {
        return {range(low, high), crosses ? range(0, high - 1) : range(low, high)};
    }
    const double from = crosses ? std::min(low, 2 - high) : low;
    const Range folded = std::fmod(tile, 2) == 0 ? range(from, high) : range(1 - high, 1 - from);
    return {folded, folded};
}

} // namespace

CutoutMask::CutoutMask(const Material& material) : wraps_{material.wrap_u, material.wrap_v} {
    const Image* image = material.texture.get();
    if (material.alpha_mode == AlphaMode::opaque || image == nullptr || image->rgba.empty()) {
        const bool hidden = material.alpha_mode == AlphaMode::mask && material.base_color.a < material.alpha_cutoff;
        whole_ = hidden ? Coverage::cut_out : Coverage::solid;
        return;
    }
    const int least_solid = least_solid_alpha(material);
    size_ = {image->width, image->height};
    block_ = (std::max(image->width, image->height) + 1023) / 1024;
    stride_ = (image->width + block_ - 1) / block_ + 1;
    std::vector<Index> in_column(image->width); // solid texels in the rows so far
    solid_before_.assign(stride_, 0);
    for (int y = 0; y < image->height; ++y) {
        const std::uint8_t* row = image->rgba.data() + std::size_t{4} * y * image->width;
        for (std::size_t x = 0; x < in_column.size(); ++x) {
            in_column[x] += row[4 * x + 3] >= least_solid ? 1 : 0;
        }
        if ((y + 1) % block_ == 0 || y + 1 == image->height) {
            solid_before_.push_back(0);
            for (int x = 0; x < image->width; x += block_) {
                const auto first = in_column.begin() + x;
                solid_before_.push_back(
                    std::accumulate(first, first + std::min(block_, image->width - x), solid_before_.back()));
            }
        }
    }
    whole_ = coverage({0, size_[0] - 1}, {0, size_[1] - 1});
}

Coverage CutoutMask::coverage(Range columns, Range rows) const {
    const int left = columns[0] / block_;
    const int right = columns[1] / block_ + 1;
    const int top = rows[0] / block_;
    const int bottom = rows[1] / block_ + 1;
    const Index solid = solid_before_[bottom * stride_ + right] - solid_before_[bottom * stride_ + left] -
                        solid_before_[top * stride_ + right] + solid_before_[top * stride_ + left];
    const int texels =
        (std::min(right * block_, size_[0]) - left * block_) * (std::min(bottom * block_, size_[1]) - top * block_);
    return solid == 0 ? Coverage::cut_out : solid == static_cast<Index>(texels) ? Coverage::solid : Coverage::mixed;
}

Coverage CutoutMask::coverage(const TriangleUvs& uvs) const {
    if (whole_ != Coverage::mixed) {
        return whole_;
    }
    const auto ranges = [&](int axis) {
        const auto [low, high] = std::minmax({uvs[0][axis], uvs[1][axis], uvs[2][axis]});
        return texel_ranges(low, high, size_[axis], wraps_[axis]);
    };
    const std::array<Range, 2> columns = ranges(0);
    const std::array<Range, 2> rows = ranges(1);
    const Coverage first = coverage(columns[0], rows[0]);
    if (columns[0] == columns[1] && rows[0] == rows[1]) {
        return first;
    }
    const bool alike = coverage(columns[0], rows[1]) == first && coverage(columns[1], rows[0]) == first &&
                       coverage(columns[1], rows[1]) == first;
    return alike ? first : Coverage::mixed;
}

Cutouts::Cutouts(const Mesh& mesh, Progress* progress) : masks_(mesh.materials.size()) {
    // Many materials may share one atlas.
    using Key = std::tuple<const Image*, AlphaMode, float, float, Wrap, Wrap>;
    std::map<Key, std::shared_ptr<const CutoutMask>> made;
    for (const Part& part : mesh.parts) {
        if (part.material >= masks_.size()) {
            continue;
        }
        const Material& m = mesh.materials[part.material];
        const auto [entry, is_new] =
            made.try_emplace({m.texture.get(), m.alpha_mode, m.alpha_cutoff, m.base_color.a, m.wrap_u, m.wrap_v});
        if (is_new) {
            report_progress(progress, "Reading cut-outs");
            auto mask = std::make_shared<const CutoutMask>(m);
            const bool cuts =
                mask->whole() == Coverage::cut_out || (mask->whole() == Coverage::mixed && !mesh.uvs.empty());
            entry->second = cuts ? std::move(mask) : nullptr;
        }
        masks_[part.material] = entry->second;
    }
}

double foliage_share(const Mesh& mesh, Progress* progress) {
    return foliage_share(mesh, Cutouts(mesh, progress));
}

double foliage_share(const Mesh& mesh, const Cutouts& cutouts) {
    return share_of(two_sided_cards(mesh, cutouts));
}

} // namespace hullscope
