// What `hullscope hull` is asked to do.
#pragma once

#include "app/cli/input_options.hpp"
#include "app/document/asset_loader.hpp"
#include "engine/export/collision_file.hpp"
#include "engine/report/trace.hpp"

namespace hullscope {

enum class HullFiles { one, one_a_hull };

struct HullOptions {
    InputChoice input;
    LoadOptions loading;
    ReportSettings settings;
    HullRequest hulls;
    std::optional<UpAxis> up;
    bool json = false;
    bool shapes = false;
    std::filesystem::path output;
    std::optional<SceneFormat> folder_format;
    FileContent content = FileContent::with_render_mesh;
    HullFiles files = HullFiles::one;
    std::filesystem::path trace;
    TracedPoints traced_points = TracedPoints::counted;
    std::optional<std::size_t> threads;

    /// Whether it is for the exact hull, and not for collision.
    [[nodiscard]] bool is_exact() const { return hulls == HullRequest{} && files == HullFiles::one; }
};

/// They write to `options`, which must outlive them.
std::vector<Option> hull_options(HullOptions& options);

/// Gives `--tolerance` to what it is meant for. Throws `UsageError` if the options make no sense together.
void settle(HullOptions& options);

} // namespace hullscope
