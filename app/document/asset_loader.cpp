#include "app/document/asset_loader.hpp"

namespace hullscope {

void AssetLoader::load(const Source& source, Arrival arrival) {
    if (const auto* cloud = std::get_if<CloudRecipe>(&source)) {
        recipe_ = *cloud;
    }
    const auto read = [source, options = options_](Progress& progress) {
        return std::make_shared<const HullRun>(load_asset(source, options.weld, &progress), options.arithmetic,
                                               &progress);
    };
    status_.start_task("Opening " + source_name(source), read,
                       [this, arrival](SharedRun run) { take(std::move(run), arrival); });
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

void AssetLoader::set_arithmetic(Arithmetic arithmetic) {
    options_.arithmetic = arithmetic;
    if (document_.empty()) {
        return;
    }
    const auto run_again = [asset = document_.asset(), arithmetic](Progress& progress) {
        return std::make_shared<const HullRun>(asset, arithmetic, &progress);
    };
    status_.start_task("Running the hull again", run_again,
                       [this](SharedRun run) { take(std::move(run), Arrival::rerun); });
}

void AssetLoader::take(SharedRun run, Arrival arrival) {
    document_.open(std::move(run), arrival);
    if (arrival != Arrival::rerun) {
        watch_ = FileWatch(document_.asset()->files);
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
