#include "engine/report/audit.hpp"

#include "engine/core/parallel.hpp"
#include "engine/core/paths.hpp"
#include "engine/core/progress.hpp"
#include "engine/core/text.hpp"

#include <chrono>
#include <future>
#include <map>

namespace hullscope {
namespace {

AuditEntry audit_one(const std::filesystem::path& file, const Loader& load, const AuditSettings& settings,
                     Progress* progress) {
    AuditEntry entry{.path = to_utf8(file)};
    try {
        const Mesh mesh = weld(load(file, ReadAppearance::no, progress), settings.weld, progress);
        entry.report = make_report(entry.path, measure(mesh, settings.measure, progress), settings.report);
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

std::vector<AuditEntry> audit(std::span<const std::filesystem::path> files, const Loader& load,
                              const AuditSettings& settings, Progress* progress) {
    if (files.size() == 1) {
        return {audit_one(files[0], load, settings, progress)};
    }
    std::vector<AuditEntry> entries(files.size());
    std::atomic<std::size_t> done = 0;
    Progress within_files; // so that their stages do not hide the count of files
    std::future<void> work = std::async(std::launch::async, [&] {
        parallel_jobs(files.size(), [&](std::size_t index) {
            within_files.report("Opening", 0);
            entries[index] = audit_one(files[index], load, settings, &within_files);
            ++done;
        });
    });
    try {
        do {
            report_progress(progress, "Inspecting files",
                            static_cast<double>(done) / static_cast<double>(std::max<std::size_t>(files.size(), 1)));
        } while (work.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready);
    } catch (const Cancelled&) {
        within_files.cancel();
        throw;
    }
    work.get();
    return entries;
}

void reevaluate(std::span<AuditEntry> entries, const ReportSettings& settings) {
    for (AuditEntry& entry : entries) {
        if (entry.report) {
            entry.report = make_report(entry.path, entry.report->measures, settings);
        }
    }
}

AuditTotals totals_of(std::span<const AuditEntry> entries) {
    AuditTotals totals;
    std::map<std::string, GroupTotal> by_name;
    for (const AuditEntry& entry : entries) {
        if (!entry.report) {
            ++totals.failed;
        } else if (!entry.report->lod) {
            ++totals.point_clouds;
        } else {
            GroupTotal& total = by_name[entry.report->lod->group];
            total.group = entry.report->lod->group;
            ++total.files;
            total.triangles += entry.report->topology()->faces;
        }
    }
    for (const auto& [name, total] : by_name) {
        totals.groups.push_back(total);
    }
    std::ranges::sort(totals.groups, [](const GroupTotal& a, const GroupTotal& b) {
        return a.files != b.files ? a.files > b.files : a.group < b.group;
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
