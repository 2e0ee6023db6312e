#include "app/document/document.hpp"

#include "engine/mesh/member_names.hpp"
#include "engine/report/object_report.hpp"

namespace hullscope {

void Document::open(SharedRun run, ObjectChoice choice, Arrival arrival) {
    run_ = std::move(run);
    choice_ = std::move(choice);
    if (arrival == Arrival::fresh) {
        report_settings_ = common_settings_;
    }
    if (arrival == Arrival::fresh || arrival == Arrival::reload) {
        object_measures_.start_over(whole_of(asset()));
    }
    if (!keeps_asset(arrival)) {
        results_.start_over(asset());
        make_new_report();
    }
}

std::optional<std::string> Document::selected_name() const {
    return choice_.selected ? std::optional(display_name(asset()->contents->outline, *choice_.selected)) : std::nullopt;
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
        const auto make = asset()->whole ? make_part_report : make_report;
        report_ = make(source_label(asset()->source), asset()->measures, report_settings_);
    }
}

} // namespace hullscope
