// The workspace with all its modes: what the window and `render` both show.
#pragma once

#include "app/modes/collision/demo_kind.hpp"
#include "app/modes/hull/hull_mode.hpp"
#include "engine/hull/planar.hpp"

namespace hullscope {

/// What the command line asks to see first.
struct Launch {
    std::vector<std::filesystem::path> paths; ///< If there are any, they come before `source`.
    Source source;
    Weld weld;
    ReportSettings report_settings;
    Arithmetic arithmetic = Arithmetic::exact;
    std::string mode; ///< In lower case. If empty, it depends on the input.
    PlanarAlgorithm planar_algorithm = PlanarAlgorithm::quickhull;
    DemoKind demo = DemoKind::shapes;
    Index step = 0;
    std::optional<Index> phase; ///< From 0. Without it, the step is done.
    std::optional<Theme> theme;
    std::optional<TextSize> text_size;
    bool follow_camera = false;
    bool loops = false;
};

class Workbench {
public:
    /// Starts to load what `launch` names.
    Workbench(const Launch& launch, Settings settings);

    Workspace workspace;

    [[nodiscard]] bool ready() const { return workspace.document() != nullptr; }
    [[nodiscard]] Mode& mode() const { return *modes_[active_]; }
    [[nodiscard]] HullMode& hull() const { return *hull_; }

    [[nodiscard]] std::vector<const char*> mode_names() const;
    [[nodiscard]] std::size_t mode_number() const { return active_; }
    void choose_mode(std::size_t number);

    /// Lets time pass. Returns whether something still moves or is being worked out.
    bool update(double seconds);

    /// Returns when the load under way is done or has failed, or after that long.
    void wait_for_load(double seconds);

    [[nodiscard]] Picture picture() const;

    /// The input's name and "step K".
    [[nodiscard]] std::string title() const;

    /// The command that reopens this input at this moment, if there is one.
    [[nodiscard]] std::optional<std::string> command_line() const;

private:
    void choose_mode(std::string_view name);
    void arrive(const Document& document, Arrival arrival);

    std::vector<std::unique_ptr<Mode>> modes_;
    HullMode* hull_ = nullptr;
    std::size_t active_ = 0;
    std::optional<Launch> launch_;   ///< Until the first document has arrived.
    std::string_view home_ = "hull"; ///< The tab that suits the open document.
};

} // namespace hullscope
