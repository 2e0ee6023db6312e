// What all modes share: the open document and its report, the camera, and the work that opens the next document.
#pragma once

#include "app/document/document.hpp"
#include "app/document/file_watch.hpp"
#include "app/document/job.hpp"
#include "app/document/settings.hpp"
#include "app/view/camera.hpp"
#include "engine/io/mesh_files.hpp"
#include "engine/report/report.hpp"

namespace hullscope {

/// A message over the scene. An error stays until it is dismissed or something else is opened.
struct Notice {
    enum class Kind { news, error };

    Kind kind;
    std::string text;
    double seconds_left = 4;
};

/// A reload keeps the camera and the step.
enum class Arrival { fresh, reload };

/// What someone must work out about a document before it is shown. It runs on the loading thread.
using Preparation = std::function<Job::Commit(const SharedDocument&, Arrival, Progress&)>;

class Workspace {
public:
    Settings settings;
    Camera camera;
    bool debug_geometry = true;
    Weld weld;
    CloudRecipe recipe; ///< The latest generated cloud, from which the next is made.
    std::optional<Notice> notice;

    [[nodiscard]] const Palette& palette() const { return palette_of(settings.theme); }

    /// Null until something has been opened.
    [[nodiscard]] const SharedDocument& document() const { return document_; }

    /// Needs a document.
    [[nodiscard]] const Report& report() const { return report_; }

    /// For the open document. A unit or a shading model chosen here lasts until another one opens.
    [[nodiscard]] const ReportSettings& report_settings() const { return report_settings_; }
    void set_report_settings(ReportSettings changed);

    /// What every document starts with.
    [[nodiscard]] const ReportSettings& common_settings() const { return common_settings_; }
    void set_common_settings(const ReportSettings& common);

    /// Goes up whenever the report settings may have changed.
    [[nodiscard]] std::size_t settings_revision() const { return settings_revision_; }

    /// `plan` is called each time a load starts, so that it can copy the settings that its preparation needs.
    void on_open(std::function<Preparation()> plan) { plans_.push_back(std::move(plan)); }

    /// Starts loading. What is open stays until that has succeeded.
    void open(const Source& source, Arrival arrival = Arrival::fresh);
    void reload();

    /// The latest cloud, with the next seed.
    void open_next_cloud();

    /// Opens the first of these files, or of the meshes in these folders, and lists the rest. A rules file replaces
    /// the rules.
    void open_paths(const std::vector<std::filesystem::path>& paths);

    /// The files that were opened together. Never null: each opening makes a new one.
    [[nodiscard]] const std::shared_ptr<const FoundFiles>& file_list() const { return listed_; }
    [[nodiscard]] std::size_t listed_position() const { return position_; }
    void open_listed(std::size_t position);

    /// Runs other long work in place of a load, with the same progress bar and Cancel.
    void run(std::string task, Job::Work work);
    void cancel() { job_.cancel(); }

    /// Null when nothing is running.
    [[nodiscard]] const Progress* progress() const { return job_.progress(); }
    [[nodiscard]] const std::string& task() const { return task_; }

    /// Takes in finished work, waiting up to `seconds` for it. A failure becomes the notice.
    void poll(double seconds = 0);

    /// Reloads the document if its files have changed. Call it a few times a second while `watching_files`.
    void check_files();
    [[nodiscard]] bool watching_files() const { return watch_.watching(); }

    void tell(std::string news) { notice = Notice{Notice::Kind::news, std::move(news)}; }

    /// Runs `action`, and makes what it throws the notice.
    void attempt(const std::function<void()>& action);

    /// Writes a new file beside the document, or else in the working folder, and says where. No file is replaced:
    /// a taken name gets a number. `ending` follows the document's stem, as in "-hull.obj".
    void save_beside_document(const std::string& ending, std::string_view bytes);
    void save_in_working_folder(const std::string& ending, std::string_view bytes);

private:
    void open_rules_and_files(const std::vector<std::filesystem::path>& paths);
    void adopt(const SharedDocument& document, Arrival arrival);
    void save_new_file(const std::filesystem::path& first_choice, std::string_view bytes);

    SharedDocument document_;
    Report report_;
    ReportSettings common_settings_;
    ReportSettings report_settings_;
    std::size_t settings_revision_ = 0;
    std::vector<std::function<Preparation()>> plans_;
    std::shared_ptr<const FoundFiles> listed_ = std::make_shared<const FoundFiles>();
    std::size_t position_ = 0;
    FileWatch watch_;
    std::string task_;
    Job job_;
};

} // namespace hullscope
