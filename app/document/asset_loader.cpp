#include "app/document/asset_loader.hpp"

#include "app/platform/platform.hpp"
#include "engine/core/paths.hpp"
#include "engine/mesh/member_names.hpp"
#include "engine/report/unit_choice.hpp"

#include <utility>

namespace hullscope {
namespace {

struct Loaded {
    SharedRun run;
    ObjectChoice choice;
};

/// What was open, if it is being read again.
struct Earlier {
    std::shared_ptr<const Contents> contents;
    ObjectChoice choice;
};

Loaded read(const Source& source, const LoadOptions& options, const Earlier& earlier, const ReportSettings& settings,
            Progress& progress) {
    Soup soup =
        rounded_to(options.precision, read_source(source, ReadAppearance::yes, &progress), source_label(source));
    Outline outline = find_outline(soup, options.roles);
    ObjectChoice choice;
    if (options.object) {
        choice.selected = member_named(outline, *options.object, source_label(source));
    } else if (earlier.contents) {
        choice = earlier.choice.carried_over(earlier.contents->outline, outline);
    }
    SharedAsset asset = make_asset(source, std::move(soup), std::move(outline), options.weld, &progress);
    if (asset->contents) {
        asset = make_asset_of(asset, choice.members(asset->contents->outline), &progress);
    } else {
        choice = {};
    }
    const double unit = choose_unit(*asset->measures, settings).metres_per_unit;
    return {std::make_shared<const HullRun>(std::move(asset), options.run, unit, &progress), std::move(choice)};
}

} // namespace

void AssetLoader::load(const Source& source, Arrival arrival, const char* task) {
    if (const auto* cloud = std::get_if<CloudRecipe>(&source)) {
        recipe_ = *cloud;
    }
    LoadOptions options = options_;
    options_.run = options_.run.without_files();
    options_.object.reset();
    Earlier earlier;
    if (arrival == Arrival::reload) {
        earlier = {document_.asset()->contents, choice()};
        options.run.log = document_.hull_run()->options.log;
        options.run.checked = document_.hull_run()->options.checked;
    }
    options.run.checked.precision = options.precision;
    const ReportSettings& settings =
        arrival == Arrival::reload ? document_.report_settings() : document_.common_settings();
    status_.start_task(
        task != nullptr ? task : "Opening " + source_name(source),
        [source, options, earlier, settings](Progress& progress) {
            return read(source, options, earlier, settings, progress);
        },
        [this, arrival](Loaded loaded) { take(std::move(loaded.run), std::move(loaded.choice), arrival); });
}

void AssetLoader::choose(ObjectChoice choice) {
    const SharedAsset& asset = document_.asset();
    if (status_.busy() && !choosing()) {
        return;
    }
    if (choice.hidden.size() == whole_of(asset)->members.size()) {
        return status_.tell("The last object that is shown cannot be hidden");
    }
    const std::vector<Index> members = choice.members(asset->contents->outline);
    if (members == asset->members) {
        status_.cancel_task();
        return document_.set_choice(std::move(choice));
    }
    coming_choice_ = std::move(choice);
    const auto measure_them = [asset, members, run = options_.run,
                               unit = document_.report().metres_per_unit](Progress& progress) {
        return std::make_shared<const HullRun>(make_asset_of(asset, members, &progress), run, unit, &progress);
    };
    status_.start_task(choosing_task, measure_them,
                       [this](SharedRun run) { take(std::move(run), coming_choice_, Arrival::chosen); });
}

const ObjectChoice& AssetLoader::choice() const {
    return choosing() ? coming_choice_ : document_.choice();
}

void AssetLoader::set_edits(std::vector<Edit> edits) {
    if (!status_.busy() || editing()) {
        coming_edits_ = std::move(edits);
        load(SampleName{std::get<SampleName>(document_.asset()->source).name, coming_edits_}, Arrival::reload,
             editing_task);
    }
}

const std::vector<Edit>& AssetLoader::edits() const {
    return editing() ? coming_edits_ : std::get<SampleName>(document_.asset()->source).edits;
}

void AssetLoader::reload() {
    if (!document_.empty()) {
        load(document_.asset()->source, Arrival::reload);
    }
}

void AssetLoader::set_weld(Weld weld) {
    options_.weld = weld;
    reload();
}

void AssetLoader::set_precision(Precision precision) {
    options_.precision = precision;
    reload();
}

void AssetLoader::set_run(const RunOptions& run) {
    options_.run = run.without_files();
    if (document_.empty()) {
        return;
    }
    const auto run_again = [asset = document_.asset(), run,
                            unit = document_.report().metres_per_unit](Progress& progress) {
        return std::make_shared<const HullRun>(asset, run, unit, &progress);
    };
    const Arrival arrival = run.log == document_.hull_run()->options.log ? Arrival::rerun : Arrival::replay;
    status_.start_task(run.replays() ? "Replaying " + to_utf8(run.log.filename()) : "Running the hull again", run_again,
                       [this, arrival](SharedRun made) { take(std::move(made), document_.choice(), arrival); });
}

void AssetLoader::take(SharedRun run, ObjectChoice choice, Arrival arrival) {
    document_.open(std::move(run), std::move(choice), arrival);
    if (arrival == Arrival::fresh || arrival == Arrival::reload || arrival == Arrival::replay) {
        if (hosting_page() == nullptr) { // a page has only copies of the files
            watch_ = FileWatch(document_.hull_run()->files());
        }
        status_.dismiss();
    }
    arrived_(arrival);
}

void AssetLoader::check_files() {
    if (!status_.busy() && watch_.changed_and_settled()) {
        reload();
    }
}

} // namespace hullscope
