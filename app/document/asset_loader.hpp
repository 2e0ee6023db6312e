// Brings an input into the document, in the background. What is open stays until that has succeeded.
#pragma once

#include "app/document/document.hpp"
#include "app/document/file_watch.hpp"
#include "app/document/status.hpp"
#include "engine/mesh/precision.hpp"

namespace hullscope {

/// How an input becomes an asset and its hull's run.
struct LoadOptions {
    Weld weld;
    Precision precision = Precision::as_read;
    Roles roles = Roles::heeded;
    RunOptions run; ///< Its files are for the next input alone, as is the object.
    std::optional<std::string> object;
};

class AssetLoader {
public:
    /// Both must outlive this object. `arrived` is called each time the document has taken something in.
    AssetLoader(Document& document, Status& status, LoadOptions options, std::function<void(Arrival)> arrived)
        : document_(document), status_(status), options_(std::move(options)), arrived_(std::move(arrived)) {}

    void open(const Source& source) { load(source, Arrival::fresh); }

    /// The latest generated cloud, and the one with the next seed.
    [[nodiscard]] const CloudRecipe& recipe() const { return recipe_; }
    void open_next_cloud() { open(CloudRecipe{recipe_.shape, recipe_.count, recipe_.seed + 1}); }

    // A new option also applies to what is open.
    [[nodiscard]] const LoadOptions& options() const { return options_; }
    void set_weld(Weld weld);
    void set_precision(Precision precision);
    void set_run(const RunOptions& run);

    /// The next input that is opened gets this log, or has this hull checked.
    void expect_log(const std::filesystem::path& log) { options_.run.log = log; }
    void expect_check(const std::filesystem::path& hull) { options_.run.checked.path = hull; }

    /// Measures other objects of the open file. It does nothing while another input is on its way.
    void choose(ObjectChoice choice);

    /// The one that is on its way, or else the document's.
    [[nodiscard]] const ObjectChoice& choice() const;

    /// Makes the open sample anew with these edits. It does nothing while another input is on its way.
    void set_edits(std::vector<Edit> edits);

    /// Those that are on their way, or else the open sample's. Both need an `editable_sample` to be open.
    [[nodiscard]] const std::vector<Edit>& edits() const;

    /// Reloads the document if its files have changed. Call it a few times a second while `watching_files`.
    void check_files();
    [[nodiscard]] bool watching_files() const { return watch_.watching(); }

private:
    void load(const Source& source, Arrival arrival, const char* task = nullptr);
    void reload();
    void take(SharedRun run, ObjectChoice choice, Arrival arrival);
    [[nodiscard]] bool choosing() const { return status_.busy() && status_.task() == choosing_task; }
    [[nodiscard]] bool editing() const { return status_.busy() && status_.task() == editing_task; }

    static constexpr const char* choosing_task = "Measuring the chosen objects";
    static constexpr const char* editing_task = "Editing the sample";

    Document& document_;
    Status& status_;
    LoadOptions options_;
    std::function<void(Arrival)> arrived_;
    CloudRecipe recipe_;
    ObjectChoice coming_choice_;
    std::vector<Edit> coming_edits_;
    FileWatch watch_;
};

} // namespace hullscope
