#include "engine/core/paths.hpp"
#include "engine/core/text.hpp"
#include "engine/report/formats.hpp"

#include <fmt/core.h>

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

} // namespace

std::string to_unreal_script(std::span<const AuditEntry> entries) {
    std::string rows;
    for (const AuditEntry& entry : entries) {
        if (entry.report && entry.report->lod) {
            const Lod& lod = *entry.report->lod;
            rows += fmt::format("    ({}, {}, Advice({}, nanite={}, use_as_occluder={})),\n",
                                python_string(to_utf8(path_from_utf8(entry.path).stem())),
                                python_string(printable(entry.path)), python_string(lod.group), python_bool(lod.nanite),
                                python_bool(lod.use_as_occluder));
        }
    }
    std::string script =
#include "embedded/engine/report/formats/apply_lod_groups.py.inc"
        ;
    constexpr std::string_view marker = "    # meshes\n";
    return script.replace(script.find(marker), marker.size(), rows);
}

} // namespace hullscope
