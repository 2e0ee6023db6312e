#include "app/document/saver.hpp"

#include "app/document/save_file.hpp"
#include "app/platform/platform.hpp"
#include "engine/core/paths.hpp"
#include "engine/core/text.hpp"
#include "engine/export/write_scene.hpp"

namespace hullscope {
namespace {

/// Returns where it went, as a sentence.
std::string deliver(const std::filesystem::path& path, std::string_view bytes) {
    if (Page* page = hosting_page()) {
        page->download(to_utf8(path.filename()), bytes);
        return "Sent " + to_utf8(path.filename()) + " to the browser's downloads";
    }
    return "Saved " + to_utf8(absolute_path(save_new_file(path, bytes)));
}

} // namespace

void Saver::save(Place place, const std::string& ending, std::function<std::string()> make_bytes) {
    save(place, ending, [make_bytes = std::move(make_bytes)] { return MadeFile{make_bytes()}; });
}

void Saver::save(Place place, const std::string& ending, std::function<MadeFile()> make_file) {
    const auto* input = document_.empty() ? nullptr : std::get_if<std::filesystem::path>(&document_.asset()->source);
    std::filesystem::path path = input != nullptr ? input->parent_path() / input->stem() : "hullscope";
    if (input != nullptr && document_.choice().selected) {
        path += path_from_utf8("-" + portable_name(document_.name()));
    }
    path += path_from_utf8(ending);
    if (place == Place::working_folder) {
        path = path.filename();
    }
    const auto write = [path, make_file = std::move(make_file)](Progress&) {
        const MadeFile file = make_file();
        std::string message = deliver(path, file.bytes);
        for (const std::string& note : file.notes) {
            message += ". " + capitalised(note);
        }
        return message;
    };
    jobs_.emplace_back().start(write, [this](const std::string& message) { status_.tell(message); });
}

void Saver::poll() {
    for (Job& job : jobs_) {
        status_.attempt([&] { job.poll(); });
    }
    jobs_.remove_if([](const Job& job) { return !job.running(); });
}

} // namespace hullscope
