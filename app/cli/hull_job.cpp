#include "app/cli/hull_job.hpp"

#include "app/cli/debugging_options.hpp"
#include "app/cli/hull_verdicts.hpp"
#include "app/cli/outputs.hpp"
#include "app/cli/progress_bar.hpp"
#include "app/document/save_file.hpp"
#include "engine/core/error.hpp"
#include "engine/core/paths.hpp"
#include "engine/export/write_file.hpp"
#include "engine/mesh/extract.hpp"
#include "engine/mesh/member_names.hpp"
#include "engine/report/object_report.hpp"
#include "engine/report/unit_choice.hpp"

#include <fmt/core.h>

#include <chrono>

namespace hullscope {
namespace {

namespace fs = std::filesystem;

/// "out/chair.obj" gives "out/chair_hull_00.obj".
fs::path numbered(const fs::path& output, std::size_t number) {
    fs::path path = output.parent_path() / output.stem();
    path += fmt::format("_hull_{:02}", number);
    return path += output.extension();
}

/// What `work` returns. It is given the progress that a terminal shows meanwhile.
auto with_progress_bar(auto work) {
    Progress progress;
    const ProgressBar bar(progress);
    return work(&progress);
}

class HullJob {
public:
    HullJob(const HullOptions& options, const OutputGuard& guard)
        : options_(options), loading_(options.loading), guard_(guard), source_(options.input.source()),
          inputs_(with_debugged_files(options.input.paths, options.loading)) {}

    HullJobResult run() && {
        read();
        HullReport& report = result_.report;
        report = {
            .name = source_name(source_), .points = mesh_.positions.size(), .metres_per_unit = choose_unit_and_warn()};
        if (loading_.object) {
            report.name += ": " + display_name(outline_, members_.front());
        }
        if (const std::string doubt = numbering_doubt(mesh_); loading_.run.replays() && !doubt.empty()) {
            print_warning(source_label(source_), doubt); // first, since it may explain an error in the log
        }
        std::optional<JudgedRun> run;
        if (!loading_.run.exact() || !options_.trace.empty()) {
            run = make_run(mesh_.positions, loading_.run, report.metres_per_unit);
        }
        report.appendices = judge_hulls(source_, mesh_, run, loading_, report.metres_per_unit);
        options_.is_exact() ? make_exact_hull(run) : make_collision();
        if (const std::string caveat = format_caveat(mesh_, options_.hulls, report.metres_per_unit);
            !caveat.empty() && !options_.output.empty()) {
            print_message(to_utf8(result_.written.front()) + ": " + caveat);
        }
        if (run && !options_.trace.empty()) {
            save_file(options_.trace, hull_trace(run->history, options_.traced_points));
        }
        if (options_.shapes) {
            report.shapes = fit_shapes(mesh_.positions);
        }
        return std::move(result_);
    }

private:
    using Clock = std::chrono::steady_clock;

    [[nodiscard]] fs::path output(std::size_t number) const {
        return options_.files == HullFiles::one ? options_.output : numbered(options_.output, number);
    }

    /// For the first `count` files of hulls, and the trace.
    void check_files(std::size_t count) const {
        std::vector<OutputFile> outputs;
        for (std::size_t number = 0; number < count; ++number) {
            outputs.push_back({output(number), OutputKind::hull, "-o", "hull.obj"});
            if (guard_) {
                guard_(output(number));
            }
        }
        outputs.push_back({options_.trace, OutputKind::report, "--trace", "steps.jsonl"});
        check_outputs(outputs, inputs_);
    }

    /// In `hull -o a.obj` the name was probably meant as the input.
    void check_input_is_chosen() const {
        const InputChoice& input = options_.input;
        if (!input.paths.empty() || input.cloud || input.sample || options_.output.empty()) {
            return;
        }
        std::error_code missing;
        if (const auto file = file_behind(output(0)); file && fs::is_regular_file(*file, missing)) {
            throw Error(
                fmt::format("{0}: no input is named, so -o would replace this file with the hull of random points. "
                            "You probably meant `hull {0} -o hull.obj`; if not, add --points 100",
                            to_utf8(output(0))));
        }
    }

    void read() {
        check_files(1);
        check_input_is_chosen();
        const bool is_drawn = keeps_objects(options_.hulls) && !options_.output.empty() &&
                              options_.content == FileContent::with_render_mesh && options_.files == HullFiles::one;
        Soup soup = with_progress_bar([&](Progress* progress) {
            return rounded_to(loading_.precision,
                              read_source(source_, is_drawn ? ReadAppearance::yes : ReadAppearance::no, progress),
                              source_label(source_));
        });
        inputs_.insert(inputs_.end(), soup.side_files.begin(), soup.side_files.end());
        check_files(1); // one of them may be named as a mesh is
        outline_ = find_outline(soup, loading_.roles);
        const bool needs_objects =
            !outline_.members.empty() && (keeps_objects(options_.hulls) ||
                                          (options_.hulls.scope == HullScope::per_part && outline_.members.size() > 1));
        soup_ = needs_objects ? soup : Soup{.parts = soup.parts, .up = soup.up};
        if (loading_.object) {
            members_ = {member_named(outline_, *loading_.object, source_label(source_))};
            mesh_ = weld(extract(soup, outline_, members_), loading_.weld);
            mesh_.warnings.insert(mesh_.warnings.begin(), soup.warnings.begin(), soup.warnings.end());
            return;
        }
        members_ = outline_.members_with(PartRole::measured);
        if (const std::string left_out = left_out_text(left_out_of(outline_)); !left_out.empty()) {
            print_message(fmt::format("{}: {} {}; --all-parts takes everything", source_label(source_),
                                      is_drawn ? "made no hulls for" : "left out", left_out));
        }
        mesh_ = weld(measured_parts(std::move(soup), outline_), loading_.weld);
    }

    /// Returns the metres in the input's unit.
    [[nodiscard]] double choose_unit_and_warn() const {
        const UnitChoice unit = choose_unit(mesh_.metres_per_unit,
                                            mesh_.is_point_cloud() || loading_.object
                                                ? std::nullopt
                                                : std::optional(smallest_enclosing_sphere(mesh_.positions).radius),
                                            options_.settings);
        for (const std::vector<std::string>& warnings : {mesh_.warnings, unit.warnings}) {
            for (const std::string& warning : warnings) {
                print_warning(source_label(source_), warning);
            }
        }
        return unit.metres_per_unit;
    }

    void save(std::size_t number, std::string_view bytes) {
        save_file(output(number), bytes);
        result_.written.push_back(output(number));
    }

    void make_exact_hull(const std::optional<JudgedRun>& run) {
        const Clock::time_point start = Clock::now();
        const ConvexHull hull = convex_hull(mesh_.positions);
        result_.report.seconds = std::chrono::duration<double>(Clock::now() - start).count();
        result_.report.hull = hull_figures(hull, result_.report.metres_per_unit);
        if (!options_.output.empty()) {
            save(0, hull_obj(mesh_.positions, loading_.run.exact() ? hull : last_hull_of(run.value().history)));
        }
        if (!options_.output.empty() && loading_.run.exact() && hull.dimension == 3 && !mesh_.is_point_cloud()) {
            result_.report.exact_fit =
                with_progress_bar([&](Progress* progress) { return measure_fit(mesh_, hull, progress); });
        }
    }

    void make_collision() {
        HullReport& report = result_.report;
        const ChosenMembers chosen{soup_, outline_, members_};
        const Clock::time_point start = Clock::now();
        try {
            report.coarse = with_progress_bar([&](Progress* progress) {
                return collision_hulls(Bodies(mesh_, chosen, options_.hulls, progress), options_.hulls,
                                       report.metres_per_unit, progress);
            });
        } catch (const Error& error) {
            throw options_.output.empty() ? error : Error(to_utf8(options_.output) + ": " + error.what());
        }
        report.seconds = std::chrono::duration<double>(Clock::now() - start).count();
        report.hull = hull_figures(*report.coarse, report.metres_per_unit);
        if (!options_.output.empty()) {
            const auto* path = std::get_if<fs::path>(&source_);
            write({chosen, path != nullptr ? *path : "", source_name(source_), report.metres_per_unit, options_.up},
                  *report.coarse);
        }
    }

    void write(const Original& original, const CollisionHulls& hulls) {
        if (options_.files == HullFiles::one) {
            const MadeFile file =
                collision_file(original, options_.hulls, hulls, options_.content, options_.output.parent_path());
            save(0, file.bytes);
            for (const std::string& note : file.notes) {
                print_message(to_utf8(options_.output) + ": " + note);
            }
            return;
        }
        const std::vector<std::string> files = separate_files(original, options_.hulls, hulls);
        check_files(files.size());
        for (std::size_t number = 0; number < files.size(); ++number) {
            save(number, files[number]);
        }
        if (std::error_code missing; fs::exists(output(files.size()), missing)) {
            print_message(to_utf8(output(files.size())) +
                          ": this file and any after it are from an earlier run; delete them");
        }
    }

    const HullOptions& options_;
    const LoadOptions& loading_;
    const OutputGuard& guard_;
    Source source_;
    std::vector<fs::path> inputs_; ///< All files that are read.
    Soup soup_;                    ///< Only its parts and up axis, unless its objects are needed.
    Outline outline_;
    std::vector<Index> members_; ///< Those that the mesh is made of.
    Mesh mesh_;
    HullJobResult result_;
};

} // namespace

HullJobResult run_hull_job(const HullOptions& options, const OutputGuard& guard) {
    return HullJob(options, guard).run();
}

} // namespace hullscope
