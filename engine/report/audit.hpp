// Reports on many files at once.
#pragma once

#include "engine/io/load.hpp"
#include "engine/io/mesh_files.hpp"
#include "engine/report/object_report.hpp"

#include <filesystem>
#include <functional>

namespace hullscope {

/// A file's report, or why it has none.
struct AuditEntry {
    std::string path;
    std::optional<Report> report; ///< Of all its objects together.
    std::string error;
    std::size_t object_count = 0;
    std::vector<LeftOut> left_out;
    std::optional<std::vector<ObjectReport>> objects; ///< If they were asked for.
    Extras extras;

    /// The messages of those that it fails or, where its objects are reported on, that any of them does.
    [[nodiscard]] std::vector<std::string> failed_checks() const;
};

enum class ReportOn { files, objects };
enum class MakeChains { no, yes };
enum class DrawThumbnails { no, yes };

/// It is called from several threads at once.
using Loader = std::function<Soup(const std::filesystem::path&, ReadAppearance, Progress*)>;

struct AuditSettings {
    Weld weld;
    MeasureOptions measure{.openings = OpeningDetail::count, .marks = KeepMarks::no};
    ReportSettings report;
    Roles roles = Roles::heeded;
    ReportOn report_on = ReportOn::files;
    MakeChains chains = MakeChains::no;
    DrawThumbnails thumbnails = DrawThumbnails::no;
};

/// The report on one object's first instance, with what the settings ask for.
ObjectReport audit_object(const std::string& path, const Soup& soup, const Outline& outline, Index object,
                          const AuditSettings& settings, Progress* progress = nullptr);

/// Uses all cores, carries on past bad files, and gives the entries in the order of `files`. Of several files,
/// `progress` shows the share that is done. Throws only `Cancelled`.
std::vector<AuditEntry> audit(std::span<const std::filesystem::path> files, const Loader& load,
                              const AuditSettings& settings = {}, Progress* progress = nullptr);

/// Applies another unit, shading model or table of rules to the files' own reports, without measuring again.
void reevaluate(std::span<AuditEntry> entries, const ReportSettings& settings);

/// A line of a table: an object where those are reported on, or else a file.
struct AuditRow {
    const AuditEntry* file;
    const ObjectReport* object = nullptr;

    /// Null if the file could not be read.
    [[nodiscard]] const Report* report() const {
        return object != nullptr ? &object->report : file->report ? &*file->report : nullptr;
    }

    /// Whether it is its file's first row, which has what is said of the file as a whole.
    [[nodiscard]] bool leads() const { return object == nullptr || object == file->objects->data(); }

    [[nodiscard]] const Extras& extras() const { return object != nullptr ? object->extras : file->extras; }
    [[nodiscard]] std::vector<std::string> warnings() const;
    [[nodiscard]] std::span<const std::string> failed_checks() const;

    /// "yard.fbx", or "yard.fbx: Crate".
    [[nodiscard]] std::string name() const { return file->path + (object != nullptr ? ": " + object->name : ""); }
};

std::vector<AuditRow> rows_of(std::span<const AuditEntry> entries);

struct GroupTotal {
    std::string group;
    std::size_t rows = 0;
    std::int64_t triangles = 0;
};

struct AuditTotals {
    std::vector<GroupTotal> groups; ///< The one with most rows first.
    std::size_t point_clouds = 0;
    std::size_t failed = 0;
    std::size_t failing_checks = 0; ///< Rows, which are in the groups too.
};

AuditTotals totals_of(std::span<const AuditEntry> entries);

/// "3 other 3D files were not read: 2 .blend, 1 .usdz. …", for a search that passed over some.
std::string unread_text(const UnreadFormats& unread);

} // namespace hullscope
