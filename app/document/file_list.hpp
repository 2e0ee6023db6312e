// The files that were dropped or named together, and which of them is open.
#pragma once

#include "app/document/asset_loader.hpp"
#include "engine/io/mesh_files.hpp"

namespace hullscope {

class FileList {
public:
    /// All three must outlive this object.
    FileList(Document& document, AssetLoader& loader, Status& status)
        : document_(document), loader_(loader), status_(status) {}

    /// Lists these files, or the meshes in these folders, and opens the first. A rules file replaces the rules; a
    /// faulty one stops the rest, so that no group comes from the wrong rules. A log of steps is replayed on the first
    /// file, or else on what is open.
    void open_paths(const std::vector<std::filesystem::path>& paths);

    /// Never null: each opening makes a new one.
    [[nodiscard]] const std::shared_ptr<const FoundFiles>& found() const { return found_; }
    [[nodiscard]] std::size_t position() const { return position_; }

    /// Does nothing beyond the ends of the list.
    void open_at(std::size_t position);

private:
    void replay(const std::filesystem::path& log);
    void list_and_open(const std::vector<std::filesystem::path>& inputs, const std::filesystem::path& log);

    Document& document_;
    AssetLoader& loader_;
    Status& status_;
    std::shared_ptr<const FoundFiles> found_ = std::make_shared<const FoundFiles>();
    std::size_t position_ = 0;
};

} // namespace hullscope
