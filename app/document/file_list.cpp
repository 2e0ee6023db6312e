#include "app/document/file_list.hpp"

#include "engine/core/paths.hpp"
#include "engine/core/text.hpp"
#include "engine/io/step_log_file.hpp"
#include "engine/report/audit.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace hullscope {
namespace {

bool is_rules_file(const std::filesystem::path& path) {
    return lower_case(to_utf8(path.extension())) == ".toml";
}

/// What a model may refer to: its materials, buffers and textures.
bool is_side_file(const std::filesystem::path& path) {
    constexpr std::array<std::string_view, 16> endings{".mtl",  ".bin",  ".png", ".jpg", ".jpeg", ".tga",
                                                       ".bmp",  ".psd",  ".gif", ".tif", ".tiff", ".dds",
                                                       ".ktx2", ".webp", ".exr", ".hdr"};
    return std::ranges::find(endings, lower_case(to_utf8(path.extension()))) != endings.end();
}

FoundFiles expand_folders(const std::vector<std::filesystem::path>& paths, Progress& progress) {
    FoundFiles found = find_meshes(paths, &progress);
    if (found.files.empty()) {
        throw Error(to_utf8(paths.front()) + ": there is no mesh file in this folder or below it" +
                    (found.unread.empty() ? "" : ". " + unread_text(found.unread)));
    }
    return found;
}

} // namespace

void FileList::open_paths(const std::vector<std::filesystem::path>& paths) {
    status_.attempt([&] {
        std::vector<std::filesystem::path> inputs;
        std::filesystem::path log;
        for (const std::filesystem::path& path : paths) {
            if (is_rules_file(path)) {
                document_.set_rules(load_rules(path));
                status_.tell("The LOD rules now come from " + to_utf8(path.filename()));
            } else if (is_step_log(path)) {
                if (!std::exchange(log, path).empty()) {
                    throw Error(to_utf8(path) + ": this is a second log of steps; replay one at a time");
                }
            } else {
                inputs.push_back(path);
            }
        }
        if (!std::ranges::all_of(inputs, is_side_file)) { // they came with their model, which will find them
            std::erase_if(inputs, is_side_file);
        }
        if (!inputs.empty()) {
            list_and_open(inputs, log);
        } else if (!log.empty()) {
            replay(log);
        }
    });
}

void FileList::replay(const std::filesystem::path& log) {
    if (document_.empty()) {
        throw Error(to_utf8(log) +
                    ": a log of steps needs its points; open them with it or before it, or give it to --replay");
    }
    RunOptions run = document_.hull_run()->options;
    run.log = log;
    loader_.set_run(run);
}

void FileList::list_and_open(const std::vector<std::filesystem::path>& inputs, const std::filesystem::path& log) {
    const auto search = [inputs](Progress& progress) { return expand_folders(inputs, progress); };
    status_.start_task("Opening " + to_utf8(inputs.front().filename()), search, [this, log](FoundFiles found) {
        found_ = std::make_shared<const FoundFiles>(std::move(found));
        if (!log.empty()) {
            loader_.expect_log(log);
        }
        open_at(0);
    });
}

void FileList::open_at(std::size_t position) {
    if (position < found_->files.size()) {
        position_ = position;
        loader_.open(found_->files[position]);
    }
}

} // namespace hullscope
