// Brings an input into the document, in the background. What is open stays until that has succeeded.
#pragma once

#include "app/document/document.hpp"
#include "app/document/file_watch.hpp"
#include "app/document/status.hpp"

namespace hullscope {

/// How an input becomes an asset and its hull's run.
struct LoadOptions {
    Weld weld;
    Arithmetic arithmetic = Arithmetic::exact;
};

class AssetLoader {
public:
    /// Both must outlive this object. `arrived` is called each time the document has taken something in.
    AssetLoader(Document& document, Status& status, LoadOptions options, std::function<void(Arrival)> arrived)
        : document_(document), status_(status), options_(options), arrived_(std::move(arrived)) {}

    void open(const Source& source) { load(source, Arrival::fresh); }

    /// The latest generated cloud, and the one with the next seed.
    [[nodiscard]] const CloudRecipe& recipe() const { return recipe_; }
    void open_next_cloud() { open(CloudRecipe{recipe_.shape, recipe_.count, recipe_.seed + 1}); }

    // A new option also applies to what is open.
    [[nodiscard]] const LoadOptions& options() const { return options_; }
    void set_weld(Weld weld);
    void set_arithmetic(Arithmetic arithmetic);

    /// Reloads the document if its files have changed. Call it a few times a second while `watching_files`.
    void check_files();
    [[nodiscard]] bool watching_files() const { return watch_.watching(); }

private:
    void load(const Source& source, Arrival arrival);
    void reload();
    void take(SharedRun run, Arrival arrival);

    Document& document_;
    Status& status_;
    LoadOptions options_;
    std::function<void(Arrival)> arrived_;
    CloudRecipe recipe_;
    FileWatch watch_;
};

} // namespace hullscope
