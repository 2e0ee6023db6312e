// Reports on a file's objects, each welded and measured alone.
#pragma once

#include "engine/lod/chain.hpp"
#include "engine/mesh/outline.hpp"
#include "engine/report/report.hpp"

#include <span>

namespace hullscope {

struct LodLevel {
    std::string name;
    std::size_t triangles; ///< Before welding.
};

/// What is made of a mesh only on request.
struct Extras {
    std::optional<std::vector<ChainLevel>> group_chain; ///< Empty if the rules do not describe its group.
    std::vector<ChainLevel> own_chain;                  ///< Empty unless the file has later levels.
    std::string thumbnail;                              ///< A PNG file.

    /// The levels that an engine would show.
    [[nodiscard]] std::span<const ChainLevel> chain() const {
        return own_chain.empty() && group_chain ? *group_chain : own_chain;
    }
};

struct ObjectReport {
    std::string name;
    std::size_t instances = 1;
    std::vector<LodLevel> levels; ///< The first is the one that is measured.
    Report report;                ///< Of its first instance, where the file places that.
    Extras extras;
};

struct LeftOut {
    std::string name;
    PartRole role;
};

std::vector<LeftOut> left_out_of(const Outline& outline);

/// "3 later LODs, 1 collision part", or empty.
std::string left_out_text(std::span<const LeftOut> parts);

/// Of the objects that these members place or belong to.
Belongings belongings_of(const Outline& outline, std::span<const Index> members);

/// The member that stands for the object.
inline std::span<const Index> first_instance(const Outline& outline, Index object) {
    return std::span(outline.objects[object].instances).first(1);
}

/// As `make_report`, but with no doubts about the unit: those are the whole file's, and a screw may well be tiny.
Report make_part_report(std::string path, std::shared_ptr<const Measures> measures, const ReportSettings& settings);

/// An object that the file does not name is called after the file.
ObjectReport make_object_report(const Outline& outline, Index object, Report report);

} // namespace hullscope
