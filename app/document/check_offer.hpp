// Notices when two inputs that were opened together, or one after the other, seem to be some points and their hull.
#pragma once

#include "app/document/file_list.hpp"

namespace hullscope {

struct CheckOffer {
    Source points;
    std::filesystem::path hull;
};

class CheckOffers {
public:
    /// All three must outlive this object.
    CheckOffers(Document& document, AssetLoader& loader, const FileList& files)
        : document_(document), loader_(loader), files_(files) {}

    /// The document has a new asset.
    void open(Arrival arrival);

    /// Ask in every frame: the other input is looked at in the background.
    [[nodiscard]] std::optional<CheckOffer> current();

    void accept(const CheckOffer& offer);
    void decline() { other_.reset(); }

private:
    Document& document_;
    AssetLoader& loader_;
    const FileList& files_;
    std::shared_ptr<const Source> other_;      ///< What the asset may be the hull of, or the points of.
    std::shared_ptr<const Source> last_cloud_; ///< Null unless the asset is a point cloud.
};

} // namespace hullscope
