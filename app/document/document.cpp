#include "app/document/document.hpp"

#include "engine/core/paths.hpp"

namespace hullscope {

void Document::open(SharedRun run, Arrival arrival) {
    run_ = std::move(run);
    if (arrival == Arrival::fresh) {
        report_settings_ = common_settings_;
    }
    if (arrival != Arrival::rerun) {
        results_.start_over(asset());
        make_new_report();
    }
}

void Document::set_report_settings(ReportSettings changed) {
    report_settings_ = std::move(changed);
    make_new_report();
}

void Document::set_rules(const Rules& rules) {
    report_settings_.rules = common_settings_.rules = rules;
    make_new_report();
}

void Document::make_new_report() {
    ++report_revision_;
    if (!empty()) {
        const auto* path = std::get_if<std::filesystem::path>(&asset()->source);
        report_ = make_report(path != nullptr ? to_utf8(*path) : asset()->name, asset()->measures, report_settings_);
    }
}

} // namespace hullscope
