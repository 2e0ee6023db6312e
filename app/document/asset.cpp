#include "app/document/asset.hpp"

namespace hullscope {

SharedAsset load_asset(const Source& source, Weld weld_rule, Progress* progress) {
    Soup soup = read_source(source, ReadAppearance::yes, progress);
    std::vector<std::filesystem::path> files = soup.side_files;
    if (const auto* path = std::get_if<std::filesystem::path>(&source)) {
        files.push_back(*path);
    }
    const int coordinates = soup.coordinates;
    Mesh mesh = weld(std::move(soup), weld_rule, progress);
    const std::shared_ptr<const Measures> measures = measure(mesh, {}, progress);
    return std::make_shared<const Asset>(Asset{make_drawable(std::move(mesh), measures->sphere, progress), source,
                                               source_name(source), std::move(files), measures, coordinates});
}

} // namespace hullscope
