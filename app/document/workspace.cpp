#include "app/document/workspace.hpp"

#include "app/platform/save_file.hpp"
#include "engine/core/paths.hpp"
#include "engine/core/text.hpp"
#include "engine/report/audit.hpp"

#include <algorithm>

namespace hullscope {
namespace {

namespace fs = std::filesystem;

bool is_rules_file(const fs::path& path) {
    return lower_case(to_utf8(path.extension())) == ".toml";
}

FoundFiles expand_folders(const std::vector<fs::path>& paths, Progress& progress) {
    FoundFiles found = find_meshes(paths, &progress);
    if (found.files.empty()) {
        throw Error(to_utf8(paths.front()) + ": there is no mesh file in this folder or below it" +
                    (found.unread.empty() ? "" : ". " + unread_text(found.unread)));
    }
    return found;
}

fs::path named_after(const SharedDocument& document, const std::string& ending) {
    const auto* source = document ? std::get_if<fs::path>(&document->source) : nullptr;
    fs::path path = source != nullptr ? source->parent_path() / source->stem() : fs::path("hullscope");
    return path += path_from_utf8(ending);
}

} // namespace

void Workspace::set_report_settings(ReportSettings changed) {
    report_settings_ = std::move(changed);
    ++settings_revision_;
    if (document_) {
        const auto* path = std::get_if<fs::path>(&document_->source);
        report_ =
            make_report(path != nullptr ? to_utf8(*path) : document_->name, document_->measures, report_settings_);
    }
}

void Workspace::set_common_settings(const ReportSettings& common) {
    common_settings_ = common;
    set_report_settings(common);
}

void Workspace::open(const Source& source, Arrival arrival) {
    if (const auto* cloud = std::get_if<CloudRecipe>(&source)) {
        recipe = *cloud;
    }
    std::vector<Preparation> preparations;
    preparations.reserve(plans_.size());
    for (const auto& plan : plans_) {
        preparations.push_back(plan());
    }
    run("Opening " + source_name(source), [this, source, arrival, preparations, rule = weld](Progress& progress) {
        const SharedDocument document = load_document(source, rule, &progress);
        std::vector<Job::Commit> commits{[this, document, arrival] { adopt(document, arrival); }};
        for (const Preparation& prepare : preparations) {
            commits.push_back(prepare(document, arrival, progress));
        }
        return [commits] { std::ranges::for_each(commits, &Job::Commit::operator()); };
    });
}

void Workspace::open_next_cloud() {
    open(CloudRecipe{recipe.shape, recipe.count, recipe.seed + 1});
}

void Workspace::reload() {
    if (document_) {
        open(document_->source, Arrival::reload);
    }
}

void Workspace::adopt(const SharedDocument& document, Arrival arrival) {
    document_ = document;
    set_report_settings(arrival == Arrival::fresh ? common_settings_ : report_settings_);
    watch_ = FileWatch(document->files);
    notice.reset();
    camera.set_stage(document->measures->sphere);
    if (arrival == Arrival::fresh) {
        camera.up = document->mesh.up.value_or(camera.up);
        camera.frame_stage();
    }
    if (const auto* path = std::get_if<fs::path>(&document->source)) {
        settings.note_recent(*path);
    }
}

void Workspace::open_paths(const std::vector<fs::path>& paths) {
    attempt([&] { open_rules_and_files(paths); }); // faulty rules stop it, so that no group comes from the wrong ones
}

void Workspace::open_rules_and_files(const std::vector<fs::path>& paths) {
    std::vector<fs::path> inputs;
    for (const fs::path& path : paths) {
        if (!is_rules_file(path)) {
            inputs.push_back(path);
            continue;
        }
        ReportSettings changed = report_settings_;
        changed.rules = common_settings_.rules = load_rules(path);
        set_report_settings(std::move(changed));
        tell("The LOD rules now come from " + to_utf8(path.filename()));
    }
    if (!inputs.empty()) {
        run("Opening " + to_utf8(inputs.front().filename()), [this, inputs](Progress& progress) {
            return [this, found = expand_folders(inputs, progress)] {
                listed_ = std::make_shared<const FoundFiles>(found);
                open_listed(0);
            };
        });
    }
}

void Workspace::open_listed(std::size_t position) {
    if (position < listed_->files.size()) {
        position_ = position;
        open(listed_->files[position]);
    }
}

void Workspace::run(std::string task, Job::Work work) {
    task_ = std::move(task);
    job_.start(std::move(work));
}

void Workspace::poll(double seconds) {
    attempt([&] { job_.poll(seconds); });
}

void Workspace::check_files() {
    if (!job_.running() && watch_.changed_and_settled()) {
        reload();
    }
}

void Workspace::attempt(const std::function<void()>& action) {
    try {
        action();
    } catch (const std::bad_alloc&) {
        notice = Notice{Notice::Kind::error, task_ + ": there is not enough memory"};
    } catch (const std::exception& error) {
        notice = Notice{Notice::Kind::error, error.what()};
    }
}

void Workspace::save_beside_document(const std::string& ending, std::string_view bytes) {
    save_new_file(named_after(document_, ending), bytes);
}

void Workspace::save_in_working_folder(const std::string& ending, std::string_view bytes) {
    save_new_file(named_after(document_, ending).filename(), bytes);
}

void Workspace::save_new_file(const fs::path& first_choice, std::string_view bytes) {
    attempt([&] {
        fs::path path = first_choice;
        for (int number = 2; fs::exists(fs::symlink_status(path)); ++number) {
            path = first_choice.parent_path() / first_choice.stem();
            path += "-" + std::to_string(number) + to_utf8(first_choice.extension());
        }
        save_file(path, bytes);
        tell("Saved " + to_utf8(fs::absolute(path)));
    });
}

} // namespace hullscope
