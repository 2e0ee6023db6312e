#include "engine/core/paths.hpp"
#include "engine/core/text.hpp"
#include "engine/report/formats.hpp"

#include <fmt/format.h>

namespace hullscope {
namespace {

std::string python_string(std::string_view text) {
    std::string literal = "\"";
    while (!text.empty()) {
        const auto code = static_cast<unsigned>(take_character(text));
        if (code >= ' ' && code <= '~' && code != '"' && code != '\\') {
            literal += static_cast<char>(code);
        } else {
            literal += fmt::format("\\U{:08x}", code == invalid_character ? 0xfffd : code);
        }
    }
    return literal + '"';
}

const char* python_bool(bool value) {
    return value ? "True" : "False";
}

/// The names that its asset may have, the likeliest first. Unreal names the only mesh of a file after the file, and
/// each of several after its node, with or without the file's name in front.
std::string asset_names(const AuditRow& row) {
    const std::string stem = to_utf8(path_from_utf8(row.file->path).stem());
    std::vector<std::string> names;
    if (row.object == nullptr || row.file->object_count == 1) {
        names.push_back(python_string(stem));
    }
    if (row.object != nullptr) {
        for (const std::string& name : {row.object->name, row.object->levels.front().name}) {
            for (const std::string& literal : {python_string(fmt::format("{}_{}", stem, name)), python_string(name)}) {
                if (std::ranges::find(names, literal) == names.end()) {
                    names.push_back(literal);
                }
            }
        }
    }
    return fmt::format("[{}]", fmt::join(names, ", "));
}

} // namespace

std::string to_unreal_script(std::span<const AuditEntry> entries, const Rules& rules) {
    std::string groups;
    for (const LodGroup& group : rules.groups) {
        groups += fmt::format("    ({}, {}, {}),\n", python_string(group.name), group.lods, group.ratio);
    }
    std::string rows;
    std::string failures;
    for (const AuditRow& row : rows_of(entries)) {
        if (row.report() != nullptr && row.report()->lod) {
            const Lod& lod = *row.report()->lod;
            const std::string measured = row.name();
            for (const std::string& message : lod.failed_checks) {
                failures +=
                    fmt::format("    {},\n", python_string(printable(fmt::format("{}: {}", measured, message))));
            }
            rows += fmt::format("    ({}, {}, Advice({}, nanite={}, use_as_occluder={})),\n", asset_names(row),
                                python_string(printable(measured)), python_string(lod.group), python_bool(lod.nanite),
                                python_bool(lod.use_as_occluder));
        }
    }
    std::string script =
#include "embedded/engine/report/formats/apply_lod_groups.py.inc"
        ;
    const auto fill = [&](std::string_view marker, const std::string& lines) {
        script.replace(script.find(marker), marker.size(), lines);
    };
    fill("    # groups\n", groups);
    fill("    # failures\n", failures);
    fill("    # meshes\n", rows);
    return script;
}

} // namespace hullscope
