#include "app/document/object_measures.hpp"

#include "engine/report/audit.hpp"

#include <utility>

namespace hullscope {

void ObjectMeasures::start_over(SharedAsset whole) {
    job_.cancel();
    whole_ = std::move(whole);
    const std::size_t count = whole_->contents ? whole_->contents->outline.objects.size() : 0;
    known_.assign(count, whole_->members.size() == 1 ? whole_->measures : nullptr);
    begun_.assign(count, false);
    wanted_.clear();
}

std::shared_ptr<const Measures> ObjectMeasures::ask(Index object) {
    if (!known_[object] && !begun_[object]) {
        wanted_.push_back(object);
    }
    return known_[object];
}

void ObjectMeasures::poll() {
    const std::vector<Index> objects = std::exchange(wanted_, {});
    job_.poll();
    if (job_.running() || objects.empty()) {
        return;
    }
    for (const Index object : objects) {
        begun_[object] = true;
    }
    const auto measure_each = [whole = whole_, objects](Progress& progress) {
        Known found;
        for (const Index object : objects) {
            found.push_back(audit_object({}, whole->contents->soup, whole->contents->outline, object,
                                         {.weld = whole->mesh.welded_by}, &progress)
                                .report.measures);
        }
        return found;
    };
    job_.start(measure_each, [this, objects](Known found) {
        for (std::size_t i = 0; i < objects.size(); ++i) {
            known_[objects[i]] = std::move(found[i]);
        }
    });
}

} // namespace hullscope
