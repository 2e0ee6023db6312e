// The open asset, and all that is derived from it. No mode keeps a result for another: each asks here.
#pragma once

#include "app/document/hull_run.hpp"
#include "app/document/object_choice.hpp"
#include "app/document/object_measures.hpp"
#include "app/document/results.hpp"
#include "engine/report/report.hpp"

namespace hullscope {

enum class Arrival {
    fresh,  ///< Another input.
    reload, ///< The same input, read again. The camera and the step are kept.
    rerun,  ///< The same asset, with its hull run or judged in another way.
    replay, ///< The same asset, with the run of another log.
    chosen, ///< Other objects of the same input.
};

inline bool keeps_asset(Arrival arrival) {
    return arrival == Arrival::rerun || arrival == Arrival::replay;
}

class Document {
public:
    /// `common` is what every asset's report starts with.
    explicit Document(const ReportSettings& common = {}) : common_settings_(common), report_settings_(common) {}

    /// Until something has been opened, there are only the settings.
    [[nodiscard]] bool empty() const { return run_ == nullptr; }

    [[nodiscard]] const SharedAsset& asset() const { return run_->asset; }
    [[nodiscard]] const Report& report() const { return report_; }

    /// It comes with the asset, so that U never has to wait.
    [[nodiscard]] const SharedRun& hull_run() const { return run_; }

    /// Everything else is worked out on request.
    Results& results() { return results_; }
    [[nodiscard]] const Results& results() const { return results_; }

    ObjectMeasures& object_measures() { return object_measures_; }
    [[nodiscard]] const ObjectMeasures& object_measures() const { return object_measures_; }

    /// Takes the run and its asset in place of what was open. The asset is of the chosen members.
    void open(SharedRun run, ObjectChoice choice, Arrival arrival);

    /// Why the asset is of these members, and no others. It can be replaced by one that means the same members.
    [[nodiscard]] const ObjectChoice& choice() const { return choice_; }
    void set_choice(ObjectChoice choice) { choice_ = std::move(choice); }

    [[nodiscard]] std::optional<std::string> selected_name() const;

    /// That of the selected object, or else the input's.
    [[nodiscard]] std::string name() const { return selected_name().value_or(asset()->name); }

    /// A unit or a shading model that is chosen here lasts until another input opens.
    [[nodiscard]] const ReportSettings& report_settings() const { return report_settings_; }
    void set_report_settings(ReportSettings changed);

    [[nodiscard]] const ReportSettings& common_settings() const { return common_settings_; }

    /// For this asset and all later ones.
    void set_rules(const Rules& rules);

    /// Goes up whenever the report or its settings may have changed.
    [[nodiscard]] std::size_t report_revision() const { return report_revision_; }

private:
    void make_new_report();

    SharedRun run_;
    ObjectChoice choice_;
    Report report_;
    Results results_;
    ObjectMeasures object_measures_;
    ReportSettings common_settings_;
    ReportSettings report_settings_;
    std::size_t report_revision_ = 1;
};

} // namespace hullscope
