#include "app/document/run_options.hpp"

#include "engine/core/paths.hpp"
#include "engine/core/text.hpp"
#include "engine/io/step_log_file.hpp"

#include <fmt/core.h>

namespace hullscope {
namespace {

std::string argument_for(const Tolerance& tolerance) {
    if (tolerance.kind == Tolerance::Kind::float32) {
        return "auto";
    }
    return tolerance.kind == Tolerance::Kind::share ? fmt::format("{:.15g}%", 100 * tolerance.value)
                                                    : fmt::format("{}", tolerance.value);
}

} // namespace

RunOptions RunOptions::without_files() const {
    RunOptions plain = *this;
    plain.log.clear();
    plain.checked.path.clear();
    return plain;
}

double RunOptions::epsilon_for(std::span<const Vec3> points, double metres_per_unit) const {
    return epsilon.kind == Tolerance::Kind::float32 ? float32_epsilon(points)
                                                    : allowance_for(epsilon, points, metres_per_unit).distance;
}

JudgedRun make_run(std::span<const Vec3> points, const RunOptions& options, double metres_per_unit,
                   Progress* progress) {
    if (options.exact()) {
        return {HullHistory(points, Arithmetic::exact, progress)};
    }
    Allowance allowance = allowance_for(options.tolerance.value_or(Tolerance{}), points, metres_per_unit);
    if (options.replays()) {
        return replay(points, read_step_log(options.log, points.size(), progress), allowance, progress);
    }
    const double epsilon = options.epsilon_for(points, metres_per_unit);
    if (!options.tolerance) {
        allowance = {epsilon > 0 ? epsilon + allowance.distance : 0};
    }
    return run_in_float32(points, {epsilon, options.when_broken}, allowance, progress);
}

std::vector<std::string> run_arguments(const RunOptions& options) {
    std::vector<std::string> words;
    if (options.replays()) {
        words = {"--replay", to_utf8(absolute_path(options.log))};
    } else if (options.in_float32()) {
        words.emplace_back("--float32");
        if (options.epsilon != RunOptions().epsilon) {
            words.insert(words.end(), {"--epsilon", argument_for(options.epsilon)});
        }
        if (options.when_broken == WhenBroken::go_on) {
            words.emplace_back("--past-faults");
        }
    }
    if (options.checks()) {
        words.insert(words.end(), {"--check", to_utf8(absolute_path(options.checked.path))});
    }
    if (options.tolerance) {
        words.insert(words.end(), {"--tolerance", argument_for(*options.tolerance)});
    }
    return words;
}

std::string numbering_doubt(const Mesh& mesh) {
    const std::size_t gone = mesh.dropped.merged_vertices + mesh.dropped.unused_vertices;
    if (gone == 0) {
        return "";
    }
    return fmt::format("The log's indices count the mesh's vertices after welding, which took out {}. If its program "
                       "numbers them otherwise, try --weld off, or open a list of that program's points.",
                       format_count(static_cast<std::int64_t>(gone)));
}

} // namespace hullscope
