#include "app/cli/debugging_options.hpp"

#include "engine/core/paths.hpp"

namespace hullscope {
namespace {

Tolerance parse_tolerance(const std::string& text) {
    if (text == "auto") {
        return {};
    }
    try {
        return text.ends_with('%')
                   ? Tolerance{Tolerance::Kind::share, parse_real_number(text.substr(0, text.size() - 1), 0, 100) / 100}
                   : Tolerance{Tolerance::Kind::metres, parse_real_number(text, 0, max_coordinate)};
    } catch (const UsageError&) {
        throw UsageError("'" + text +
                         "' is not a distance in metres from 0 up, a share such as 0.1%, or for a check auto");
    }
}

} // namespace

std::vector<Option> debugging_options(LoadOptions& options) {
    RunOptions& run = options.run;
    return {
        {"--check", Arity::one, "HULL", "Check this mesh as the hull of the input",
         [&](const std::string& path) { run.checked.path = path_from_utf8(path); }},
        {"--replay", Arity::one, "LOG", "Judge each step of a run that another program logged",
         [&](const std::string& path) { run.log = path_from_utf8(path); }},
        {"--tolerance", Arity::one, "T|T%|auto",
         "Metres, or a share of the box's diagonal: what is no fault yet in a check (auto: float32's rounding), or how "
         "far "
         "collision may be off (2%)",
         [&](const std::string& text) { run.tolerance = parse_tolerance(text); }},
        {"--round-float32", Arity::flag, "", "Round the input to float32, as the program that printed it had it",
         [&](const std::string&) { options.precision = run.checked.precision = Precision::float32; }},
        {"--float32", Arity::flag, "", "Run QuickHull with plain float32 tests, to see them break",
         [&](const std::string&) { run.arithmetic = Arithmetic::float32; }},
        {"--epsilon", Arity::one, "E|E%|auto", "The same, but a point sees a face only from beyond E (0)",
         [&](const std::string& text) {
             run.arithmetic = Arithmetic::float32;
             run.epsilon = parse_tolerance(text);
         }},
        {"--past-faults", Arity::flag, "", "The same, but go on when the hull has broken",
         [&](const std::string&) {
             run.arithmetic = Arithmetic::float32;
             run.when_broken = WhenBroken::go_on;
         }},
    };
}

void check_debugging_options(const LoadOptions& options) {
    if (options.run.replays() && options.run.arithmetic == Arithmetic::float32) {
        throw UsageError(
            "--replay takes a log's steps, and --float32, --epsilon and --past-faults take our own, so give "
            "one or the other; --round-float32 rounds the input");
    }
}

std::vector<std::filesystem::path> with_debugged_files(std::vector<std::filesystem::path> inputs,
                                                       const LoadOptions& options) {
    for (const std::filesystem::path& file : {options.run.log, options.run.checked.path}) {
        if (!file.empty()) {
            inputs.push_back(file);
        }
    }
    return inputs;
}

} // namespace hullscope
