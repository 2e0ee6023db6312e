#include "app/cli/inspect.hpp"

#include "app/cli/mesh_options.hpp"
#include "app/scene/open_file.hpp"
#include "engine/core/paths.hpp"
#include "engine/report/formats.hpp"

namespace hullscope {
namespace {

struct Request {
    std::vector<std::filesystem::path> paths;
    bool json = false;
    AuditSettings settings;
};

ExitStatus inspect(const Request& request) {
    if (request.paths.empty()) {
        throw UsageError("name a file to inspect");
    }
    const std::vector<AuditEntry> entries = audit(request.paths, open_file, request.settings);
    for (const AuditEntry& entry : entries) {
        if (!entry.report) {
            print_message(entry.error);
        } else if (!request.json) {
            print_result(to_text(*entry.report));
        }
    }
    if (request.json) {
        print_result(to_json(entries));
    }
    return totals_of(entries).failed > 0 ? ExitStatus::failed : ExitStatus::done;
}

} // namespace

CliCommand inspect_command() {
    const auto request = std::make_shared<Request>();
    return {"inspect",
            "Report the topology and the suggested LOD Group of meshes",
            {{"path", Arity::many, "PATH", "Files to inspect",
              [request](const std::string& path) { request->paths.push_back(path_from_utf8(path)); }},
             {"--json", Arity::flag, "", "Print JSON", [request](const std::string&) { request->json = true; }},
             weld_option(request->settings.weld),
             unit_option(request->settings.report),
             shading_option(request->settings.report)},
            [request] { return inspect(*request); }};
}

} // namespace hullscope
