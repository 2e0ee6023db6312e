#include "app/cli/inspect.hpp"

#include "app/cli/inspect_progress.hpp"
#include "app/cli/mesh_options.hpp"
#include "app/cli/outputs.hpp"
#include "app/scene/open_file.hpp"
#include "engine/core/paths.hpp"
#include "engine/io/load.hpp"
#include "engine/io/write_file.hpp"
#include "engine/report/formats.hpp"

#include <mutex>
#include <utility>

namespace hullscope {
namespace {

namespace fs = std::filesystem;

struct Output {
    fs::path path;
    std::function<std::string(std::span<const AuditEntry>)> format;
};

struct Request {
    std::vector<fs::path> paths;
    std::vector<Output> outputs;
    bool json = false;
    bool print_rules = false;
    PatchList patches = PatchList::brief;
    AuditSettings settings;
};

struct Inputs {
    std::vector<fs::path> files;
    bool from_folder = false;
    bool some_folder_is_empty = false;
};

Inputs gather_inputs(const std::vector<fs::path>& paths) {
    Inputs inputs;
    for (const fs::path& path : paths) {
        std::error_code ignored; // opening the path reports the cause
        if (!fs::is_directory(path, ignored)) {
            inputs.files.push_back(path);
            continue;
        }
        inputs.from_folder = true;
        const std::vector<fs::path> below = mesh_files_below(path);
        inputs.files.insert(inputs.files.end(), below.begin(), below.end());
        if (below.empty()) {
            print_message(to_utf8(path) + ": no file below this folder has the extension of a mesh");
            inputs.some_folder_is_empty = true;
        }
    }
    return inputs;
}

void check_outputs(const Request& request, std::vector<fs::path> inputs) {
    if (request.settings.report.rules.source != default_rules().source) {
        inputs.push_back(path_from_utf8(request.settings.report.rules.source));
    }
    std::vector<fs::path> outputs(request.outputs.size());
    std::ranges::transform(request.outputs, outputs.begin(), &Output::path);
    check_output_paths(outputs, inputs);
}

/// Which side files the meshes have is known only once they are read, so the outputs are checked again.
std::vector<AuditEntry> audit_inputs(const Request& request, const Inputs& inputs) {
    std::mutex mutex;
    std::vector<fs::path> side_files;
    const auto load = [&](const fs::path& file, Progress* progress) {
        Soup soup = open_file(file, progress);
        const std::scoped_lock lock(mutex);
        side_files.insert(side_files.end(), soup.side_files.begin(), soup.side_files.end());
        return soup;
    };
    check_outputs(request, inputs.files);
    Progress progress;
    const ProgressBar bar(progress);
    std::vector<AuditEntry> entries = audit(inputs.files, load, request.settings, &progress);
    check_outputs(request, side_files);
    return entries;
}

void print_entries(const Request& request, const Inputs& inputs, const std::vector<AuditEntry>& entries) {
    bool first_sheet = true;
    for (const AuditEntry& entry : entries) {
        if (!entry.report) {
            print_message(entry.error);
        } else if (!request.json) {
            if (!inputs.from_folder) {
                print_result((std::exchange(first_sheet, false) ? "" : "\n") + to_text(*entry.report, request.patches));
            }
            for (const std::string& warning : entry.report->warnings) {
                const bool names_file = warning.starts_with(entry.path);
                print_message("warning: " + (names_file ? warning : entry.path + ": " + warning));
            }
        }
    }
    if (request.json) {
        print_result(to_json(entries, request.patches));
    } else if (inputs.from_folder && !entries.empty()) {
        print_result(to_table(entries));
    }
}

/// Returns whether all were written. One that fails does not stop the others.
bool write_outputs(const std::vector<Output>& outputs, const std::vector<AuditEntry>& entries) {
    bool written = true;
    for (const Output& output : outputs) {
        try {
            write_file(output.path, output.format(entries));
        } catch (const Error& error) {
            print_message(error.what());
            written = false;
        }
    }
    return written;
}

ExitStatus inspect(const Request& request) {
    if (request.print_rules) {
        print_result(std::string(default_rules_text()));
        return ExitStatus::done;
    }
    if (request.paths.empty()) {
        throw UsageError("name a file or a folder to inspect");
    }
    const Inputs inputs = gather_inputs(request.paths);
    const std::vector<AuditEntry> entries = audit_inputs(request, inputs);
    // Files come first, so that a pipe that closes early loses none. With nothing to report, earlier ones stay.
    const bool written = entries.empty() || write_outputs(request.outputs, entries);
    print_entries(request, inputs, entries);
    const bool failed = !written || inputs.some_folder_is_empty || totals_of(entries).failed > 0;
    return failed ? ExitStatus::failed : ExitStatus::done;
}

} // namespace

CliCommand inspect_command() {
    const auto request = std::make_shared<Request>();
    const auto flag = [](const char* name, const char* help, auto& target, auto value) {
        return Option{name, Arity::flag, "", help, [&target, value](const std::string&) { target = value; }};
    };
    const auto output = [request](const char* name, const char* help, auto format) {
        return Option{name, Arity::one, "FILE", help, [request, format](const std::string& path) {
                          request->outputs.push_back({path_from_utf8(path), format});
                      }};
    };
    const Rules& rules = request->settings.report.rules;
    return {"inspect",
            "Report the topology and the suggested LOD Group of meshes",
            {{"path", Arity::many, "PATH", "Files, or folders to search for meshes",
              [request](const std::string& path) { request->paths.push_back(path_from_utf8(path)); }},
             flag("--json", "Print JSON in place of text", request->json, true),
             output("--csv", "Write a spreadsheet, one row a file", to_csv),
             output("--html", "Write a page with sortable rows and totals by group",
                    [&rules](std::span<const AuditEntry> entries) { return to_html(entries, rules); }),
             output("--unreal", "Write a Python script that applies the groups in the Unreal editor", to_unreal_script),
             flag("--loops", "Find handle and tunnel loops", request->settings.measure.loops, FindLoops::yes),
             flag("--patches", "List every component and patch", request->patches, PatchList::full),
             weld_option(request->settings.weld),
             unit_option(request->settings.report),
             force_unit_option(request->settings.report),
             shading_option(request->settings.report),
             rules_option(request->settings.report),
             flag("--print-rules", "Print the default rules, to start your own from", request->print_rules, true)},
            [request] { return inspect(*request); }};
}

} // namespace hullscope
