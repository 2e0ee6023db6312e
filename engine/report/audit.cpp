#include "engine/report/audit.hpp"

#include "engine/core/parallel.hpp"
#include "engine/core/paths.hpp"
#include "engine/core/progress.hpp"
#include "engine/core/text.hpp"
#include "engine/export/png.hpp"
#include "engine/mesh/extract.hpp"
#include "engine/report/thumbnail.hpp"

#include <atomic>
#include <map>

namespace hullscope {
namespace {

/// A mesh, and what it was made of.
struct Subject {
    const Mesh& mesh;
    const Soup& soup; ///< It is needed only if the members have later levels.
    const Outline& outline;
    std::span<const Index> members;
};

std::shared_ptr<const Measures> measures_of(const Subject& subject, MeasureOptions options, Progress* progress) {
    options.belongings = belongings_of(subject.outline, subject.members);
    return measure(subject.mesh, options, progress);
}

Extras extras_of(const Subject& subject, const Report& report, const AuditSettings& settings, Progress* progress) {
    Extras extras;
    if (settings.chains == MakeChains::yes && report.lod) {
        const std::optional<LodGroup> group = group_named(report.lod->group, settings.report.rules);
        extras.group_chain = group ? chain_of_group(subject.mesh, *group, progress).levels : std::vector<ChainLevel>();
        if (subject.outline.most_levels(subject.members) > 1) {
            extras.own_chain =
                chain_of_file(subject.mesh, subject.soup, subject.outline, subject.members, progress).levels;
        }
    }
    if (settings.thumbnails == DrawThumbnails::yes) {
        extras.thumbnail = encode_png(draw_thumbnail(subject.mesh));
    }
    return extras;
}

std::vector<ObjectReport> report_on_each(const std::string& path, const Soup& soup, const Outline& outline,
                                         const AuditSettings& settings, Progress* progress) {
    std::vector<ObjectReport> reports(outline.objects.size());
    std::atomic<std::size_t> done = 0;
    parallel_jobs(reports.size(), [&](std::size_t index) {
        report_progress(progress, "Measuring objects",
                        static_cast<double>(done++) / static_cast<double>(reports.size()));
        reports[index] = audit_object(path, soup, outline, static_cast<Index>(index), settings);
    });
    return reports;
}

AuditEntry report_on(const std::string& path, Soup soup, const AuditSettings& settings, Progress* progress) {
    const Outline outline = find_outline(soup, settings.roles);
    AuditEntry entry{.path = path, .object_count = outline.objects.size(), .left_out = left_out_of(outline)};
    const bool lists_objects = settings.report_on == ReportOn::objects;
    const std::vector<Index> members = outline.members_with(PartRole::measured);
    const bool is_its_object = members.size() == 1;
    if (lists_objects && !is_its_object) {
        entry.objects = report_on_each(path, soup, outline, settings, progress);
    }
    const Soup with_levels = settings.chains == MakeChains::yes && outline.most_levels(members) > 1 ? soup : Soup();
    const Mesh mesh = weld(measured_parts(std::move(soup), outline), settings.weld, progress);
    const Subject subject{mesh, with_levels, outline, members};
    entry.report = make_report(path, measures_of(subject, settings.measure, progress), settings.report);
    entry.extras = extras_of(subject, *entry.report, settings, progress);
    if (lists_objects && is_its_object) {
        entry.objects = {make_object_report(outline, 0, *entry.report)};
        entry.objects->front().extras = entry.extras;
    }
    return entry;
}

AuditEntry audit_one(const std::filesystem::path& file, const Loader& load, const AuditSettings& settings,
                     Progress* progress) {
    AuditEntry entry{.path = to_utf8(file)};
    try {
        const bool draws = settings.thumbnails == DrawThumbnails::yes;
        return report_on(entry.path, load(file, draws ? ReadAppearance::yes : ReadAppearance::no, progress), settings,
                         progress);
    } catch (const Cancelled&) {
        throw;
    } catch (const std::bad_alloc&) {
        entry.error = entry.path + ": there is not enough memory";
    } catch (const std::exception& error) {
        const std::string cause = error.what();
        entry.error = cause.find(to_utf8(file.filename())) == std::string::npos ? entry.path + ": " + cause : cause;
    }
    return entry;
}

} // namespace

ObjectReport audit_object(const std::string& path, const Soup& soup, const Outline& outline, Index object,
                          const AuditSettings& settings, Progress* progress) {
    const std::span<const Index> members = first_instance(outline, object);
    const Mesh mesh = weld(extract(soup, outline, members), settings.weld, progress);
    const Subject subject{mesh, soup, outline, members};
    ObjectReport made = make_object_report(
        outline, object, make_part_report(path, measures_of(subject, settings.measure, progress), settings.report));
    made.extras = extras_of(subject, made.report, settings, progress);
    return made;
}

std::vector<AuditEntry> audit(std::span<const std::filesystem::path> files, const Loader& load,
                              const AuditSettings& settings, Progress* progress) {
    if (files.size() == 1) {
        return {audit_one(files[0], load, settings, progress)};
    }
    std::vector<AuditEntry> entries(files.size());
    std::atomic<std::size_t> done = 0;
    Progress within_files([&] { // so that their stages do not hide the count of files
        report_progress(progress, "Inspecting files", static_cast<double>(done) / static_cast<double>(files.size()));
    });
    parallel_jobs(files.size(), [&](std::size_t index) {
        within_files.report("Opening", 0);
        entries[index] = audit_one(files[index], load, settings, &within_files);
        ++done;
    });
    return entries;
}

void reevaluate(std::span<AuditEntry> entries, const ReportSettings& settings) {
    for (AuditEntry& entry : entries) {
        if (entry.report) {
            entry.report = make_report(entry.path, entry.report->measures, settings);
        }
    }
}

std::vector<std::string> AuditRow::warnings() const {
    std::vector<std::string> all = leads() && file->report ? file->report->warnings : std::vector<std::string>();
    if (object != nullptr && object->report.measures != file->report->measures) {
        all.insert(all.end(), object->report.warnings.begin(), object->report.warnings.end());
    }
    return all;
}

std::span<const std::string> AuditRow::failed_checks() const {
    return report() != nullptr && report()->lod ? report()->lod->failed_checks : std::span<const std::string>();
}

std::vector<std::string> AuditEntry::failed_checks() const {
    std::vector<std::string> messages;
    for (const AuditRow& row : rows_of({this, 1})) {
        for (const std::string& message : row.failed_checks()) {
            if (std::ranges::count(messages, message) == 0) {
                messages.push_back(message);
            }
        }
    }
    return messages;
}

std::vector<AuditRow> rows_of(std::span<const AuditEntry> entries) {
    std::vector<AuditRow> rows;
    for (const AuditEntry& entry : entries) {
        if (!entry.objects || entry.objects->empty()) {
            rows.push_back({&entry});
            continue;
        }
        for (const ObjectReport& object : *entry.objects) {
            rows.push_back({&entry, &object});
        }
    }
    return rows;
}

AuditTotals totals_of(std::span<const AuditEntry> entries) {
    AuditTotals totals;
    std::map<std::string, GroupTotal> by_name;
    for (const AuditRow& row : rows_of(entries)) {
        const Report* report = row.report();
        totals.failing_checks += row.failed_checks().empty() ? 0 : 1;
        if (report == nullptr) {
            ++totals.failed;
        } else if (!report->lod) {
            ++totals.point_clouds;
        } else {
            GroupTotal& total = by_name[report->lod->group];
            total.group = report->lod->group;
            ++total.rows;
            total.triangles += report->topology()->faces;
        }
    }
    for (const auto& [name, total] : by_name) {
        totals.groups.push_back(total);
    }
    std::ranges::sort(totals.groups, [](const GroupTotal& a, const GroupTotal& b) {
        return a.rows != b.rows ? a.rows > b.rows : a.group < b.group;
    });
    return totals;
}

std::string unread_text(const UnreadFormats& unread) {
    std::size_t total = 0;
    std::string formats;
    for (const auto& [extension, count] : unread) {
        total += count;
        formats += (formats.empty() ? "" : ", ") + counted(count, extension, extension);
    }
    return counted(total, "other 3D file was", "other 3D files were") + " not read: " + formats + ". Export " +
           (total == 1 ? "it" : "them") + " as glTF, FBX or PLY.";
}

} // namespace hullscope
