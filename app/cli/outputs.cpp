#include "app/cli/outputs.hpp"

#include "app/cli/command_line.hpp"
#include "engine/core/paths.hpp"
#include "engine/io/write_file.hpp"

#include <algorithm>

namespace hullscope {

namespace fs = std::filesystem;

void check_output_paths(std::span<const fs::path> outputs, std::span<const fs::path> inputs) {
    std::vector<fs::path> taken;
    for (const fs::path& output : outputs) {
        if (output.empty()) {
            continue;
        }
        refuse_to_overwrite(output, inputs);
        std::error_code ignored;
        const fs::path place = fs::weakly_canonical(fs::absolute(output, ignored), ignored);
        if (!place.empty() && std::ranges::count(taken, place) > 0) {
            throw UsageError(to_utf8(output) + " is named for two outputs");
        }
        taken.push_back(place);
    }
}

} // namespace hullscope
