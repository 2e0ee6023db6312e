// Reports on a file's objects, each welded and measured alone.
#pragma once

#include "engine/mesh/outline.hpp"
#include "engine/report/report.hpp"

#include <span>

namespace hullscope {

struct LodLevel {
    std::string name;
    std::size_t triangles; ///< Before welding.
};

struct ObjectReport {
    std::string name;
    std::size_t instances = 1;
    std::vector<LodLevel> levels; ///< The first is the one that is measured.
    Report report;                ///< Of its first instance, where the file places that.
};

struct LeftOut {
    std::string name;
    PartRole role;
};

std::vector<LeftOut> left_out_of(const Outline& outline);

/// "3 later LODs, 1 collision part", or empty.
std::string left_out_text(std::span<const LeftOut> parts);

/// That of the object's first instance.
std::shared_ptr<const Measures> measure_object(const Soup& soup, const Outline& outline, Index object, Weld how,
                                               const MeasureOptions& options, Progress* progress = nullptr);

/// As `make_report`, but with no doubts about the unit: those are the whole file's, and a screw may well be tiny.
Report make_part_report(std::string path, std::shared_ptr<const Measures> measures, const ReportSettings& settings);

/// An object that the file does not name is called after the file.
ObjectReport make_object_report(const Outline& outline, Index object, Report report);

} // namespace hullscope
