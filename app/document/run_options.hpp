// Whose steps are shown: our exact ones, ours in float32, or those of a log. And whose hull is checked.
#pragma once

#include "app/document/hull_check.hpp"
#include "engine/hull/judged_run.hpp"

namespace hullscope {

struct RunOptions {
    Arithmetic arithmetic = Arithmetic::exact;
    Tolerance epsilon{Tolerance::Kind::metres, 0}; ///< For float32, as is the next.
    WhenBroken when_broken = WhenBroken::stop;

    std::filesystem::path log; ///< Unless it is empty, it is replayed, whatever the arithmetic.
    CheckedFile checked;

    /// Without one, a check or a log gets the default. So does float32 with an epsilon, which is added; with none it is
    /// judged exactly, since it is there to show what rounding does.
    std::optional<Tolerance> tolerance;

    [[nodiscard]] bool checks() const { return !checked.path.empty(); }
    [[nodiscard]] bool replays() const { return !log.empty(); }
    [[nodiscard]] bool in_float32() const { return !replays() && arithmetic == Arithmetic::float32; }
    [[nodiscard]] bool exact() const { return !replays() && !in_float32(); }

    /// For other points: a log and a hull belong to theirs.
    [[nodiscard]] RunOptions without_files() const;

    /// In the points' unit.
    [[nodiscard]] double epsilon_for(std::span<const Vec3> points, double metres_per_unit) const;
};

/// An exact run's verdict is empty. Throws `Error` or `Cancelled`.
JudgedRun make_run(std::span<const Vec3> points, const RunOptions& options, double metres_per_unit,
                   Progress* progress = nullptr);

/// The arguments that ask for such a run.
std::vector<std::string> run_arguments(const RunOptions& options);

/// Why a log's indices may not be those of this mesh. Empty if there is no reason.
std::string numbering_doubt(const Mesh& mesh);

} // namespace hullscope
