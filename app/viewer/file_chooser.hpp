// A dialog for choosing a file or a folder. It is drawn in the window, so it needs nothing from the desktop.
#pragma once

#include "app/document/file_list.hpp"
#include "app/document/settings.hpp"
#include "app/ui/ui.hpp"

namespace hullscope {

class FileChooser {
public:
    /// Starts in the folder of the latest file.
    void open(const Settings& settings);
    void close() { open_ = false; }
    [[nodiscard]] bool is_open() const { return open_; }

    void draw(Ui& ui, const Area& scene, FileList& files);

private:
    struct Entry {
        bool is_file; ///< Folders sort first.
        std::string name;

        auto operator<=>(const Entry&) const = default;
    };

    [[nodiscard]] std::vector<const Entry*> matches() const;
    /// What was typed, or if there is no such file, the first that it matches.
    [[nodiscard]] std::filesystem::path typed_path() const;
    void enter(const std::filesystem::path& folder);
    void choose(const std::filesystem::path& path, FileList& files);
    std::optional<std::filesystem::path> draw_entries(Ui& ui, float height);

    bool open_ = false;
    bool wants_focus_ = false;
    std::filesystem::path folder_;
    std::vector<Entry> entries_;
    std::string problem_;
    std::array<char, 4096> typed_{};
};

} // namespace hullscope
