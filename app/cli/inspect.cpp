#include "app/cli/inspect.hpp"

#include "app/cli/mesh_options.hpp"
#include "app/cli/outputs.hpp"
#include "app/cli/progress_bar.hpp"
#include "app/document/open_file.hpp"
#include "app/document/save_file.hpp"
#include "engine/core/paths.hpp"
#include "engine/core/text.hpp"
#include "engine/report/formats.hpp"

#include <fmt/format.h>

#include <utility>

namespace hullscope {
namespace {

namespace fs = std::filesystem;

using Entries = std::span<const AuditEntry>;

struct Output {
    OutputFile file;
    std::function<std::string(Entries, const UnreadFormats&)> format;
};

struct Request {
    std::vector<fs::path> paths;
    std::vector<Output> outputs;
    bool json = false;
    bool print_rules = false;
    PatchList patches = PatchList::brief;
    AuditSettings settings;
};

void check_request(const Request& request) {
    if (request.paths.empty()) {
        std::string message = "name a file or a folder to inspect";
        if (!request.outputs.empty()) {
            const OutputFile& output = request.outputs.back().file;
            message += fmt::format("; the name after {0} is the file to write, as in `{0} {1} PATH`", output.option,
                                   output.example);
        }
        throw UsageError(message);
    }
    // What a folder holds, side files and rules need not be listed: their content keeps a report off them.
    std::vector<OutputFile> outputs(request.outputs.size());
    std::ranges::transform(request.outputs, outputs.begin(), &Output::file);
    check_outputs(outputs, request.paths);
}

std::vector<AuditEntry> audit_inputs(const Request& request, const FoundFiles& inputs) {
    for (const fs::path& folder : inputs.empty_folders) {
        print_message(to_utf8(folder) + ": no file below this folder has the extension of a mesh");
    }
    Progress progress;
    const ProgressBar bar(progress);
    return audit(inputs.files, open_file, request.settings, &progress);
}

void print_object_warnings(const AuditEntry& entry) {
    for (const AuditRow& row : rows_of({&entry, 1})) {
        if (row.report()->measures != entry.report->measures) {
            for (const std::string& warning : row.report()->warnings) {
                print_warning(entry.path + ": " + row.object->name, warning);
            }
        }
    }
}

void print_entries(const Request& request, const FoundFiles& inputs, Entries entries) {
    bool first_sheet = true;
    for (const AuditEntry& entry : entries) {
        if (!entry.report) {
            print_message(entry.error);
        } else if (!request.json) {
            if (!inputs.from_folder) {
                print_result((std::exchange(first_sheet, false) ? "" : "\n") + to_text(entry, request.patches));
            }
            for (const std::string& warning : entry.report->warnings) {
                print_warning(entry.path, warning);
            }
            print_object_warnings(entry);
        }
    }
    if (request.json) {
        print_result(to_json(entries, request.patches, inputs.unread));
    } else if ((inputs.from_folder && !entries.empty()) || rows_of(entries).size() > entries.size()) {
        print_result(to_table(entries, inputs.unread));
    } else if (!inputs.unread.empty()) {
        print_message(unread_text(inputs.unread));
    }
}

/// A check that looks at no file must not pass for one that found nothing wrong.
void warn_of_idle_checks(const Rules& rules, Entries entries) {
    for (const Check& check : rules.checks) {
        const auto is_looked_at = [&](const AuditEntry& entry) { return check.tests.takes_path(entry.path); };
        if (!entries.empty() && std::ranges::none_of(entries, is_looked_at)) {
            print_warning(rules.source, fmt::format("the check '{}' was not applied, since no file's path matches {}",
                                                    check.message, fmt::join(check.tests.paths, " or ")));
        }
    }
}

/// Returns whether all were written. One that fails does not stop the others.
bool write_outputs(const std::vector<Output>& outputs, Entries entries, const UnreadFormats& unread) {
    bool written = true;
    for (const Output& output : outputs) {
        try {
            save_file(output.file.path, output.format(entries, unread));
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
    check_request(request);
    const FoundFiles inputs = find_meshes(request.paths);
    const std::vector<AuditEntry> entries = audit_inputs(request, inputs);
    // Files come first, so that a pipe that closes early loses none. With nothing to report, earlier ones stay.
    const bool written = entries.empty() || write_outputs(request.outputs, entries, inputs.unread);
    print_entries(request, inputs, entries);
    if (inputs.from_folder) {
        warn_of_idle_checks(request.settings.report.rules, entries);
    }
    const AuditTotals totals = totals_of(entries);
    if (totals.failing_checks > 0) {
        print_message(fmt::format("{} a check of {}", counted(totals.failing_checks, "mesh fails", "meshes fail"),
                                  request.settings.report.rules.source));
    }
    if (!written || !inputs.empty_folders.empty() || totals.failed > 0) {
        return ExitStatus::failed;
    }
    return totals.failing_checks > 0 ? ExitStatus::failed_check : ExitStatus::done;
}

} // namespace

CliCommand inspect_command() {
    const auto request = std::make_shared<Request>();
    const auto flag = [](const char* name, const char* help, auto& target, auto value) {
        return Option{name, Arity::flag, "", help, [&target, value](const std::string&) { target = value; }};
    };
    const auto output = [request](const char* name, const char* example, const char* help, auto format) {
        return Option{name, Arity::one, "FILE", help, [=](const std::string& path) {
                          request->outputs.push_back(
                              {{path_from_utf8(path), OutputKind::report, name, example}, format});
                      }};
    };
    const Rules& rules = request->settings.report.rules;
    Option html =
        output("--html", "audit.html", "Write a page with thumbnails, sortable rows and totals by group",
               [&rules](Entries entries, const UnreadFormats& unread) { return to_html(entries, rules, unread); });
    html.take = [request, name_file = html.take](const std::string& path) {
        request->settings.thumbnails = DrawThumbnails::yes;
        name_file(path);
    };
    return {"inspect",
            "Report the topology and the suggested LOD Group of meshes",
            {{"path", Arity::many, "PATH", "Files, or folders to search for meshes",
              [request](const std::string& path) { request->paths.push_back(path_from_utf8(path)); }},
             flag("--json", "Print JSON in place of text", request->json, true),
             output("--csv", "audit.csv", "Write a spreadsheet, one row a file or object",
                    [](Entries entries, const UnreadFormats&) { return to_csv(entries); }),
             html,
             output("--unreal", "apply_groups.py", "Write a Python script that applies the groups in the Unreal editor",
                    [&rules](Entries entries, const UnreadFormats&) { return to_unreal_script(entries, rules); }),
             flag("--objects", "Report on each object of a file", request->settings.report_on, ReportOn::objects),
             all_parts_option(request->settings.roles),
             flag("--lods", "Make and measure the LODs that the group would give, and the file's own",
                  request->settings.chains, MakeChains::yes),
             flag("--loops", "Find handle and tunnel loops", request->settings.measure.loops, FindLoops::yes),
             flag("--patches", "List every component and patch", request->patches, PatchList::full),
             weld_option(request->settings.weld),
             unit_option(request->settings.report),
             force_unit_option(request->settings.report),
             scale_option(request->settings.report),
             shading_option(request->settings.report),
             rules_option(request->settings.report),
             flag("--print-rules", "Print the default rules, to start your own from", request->print_rules, true)},
            [request] { return inspect(*request); }};
}

} // namespace hullscope
