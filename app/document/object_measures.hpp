// The measures of each of a file's objects, worked out in the background for those that are asked for.
#pragma once

#include "app/document/asset.hpp"
#include "app/document/job.hpp"

namespace hullscope {

class ObjectMeasures {
public:
    /// Forgets all that is known of the last file.
    void start_over(SharedAsset whole);

    /// Null until it is known. Ask in every frame that needs it: an object that is no longer asked for is not begun.
    std::shared_ptr<const Measures> ask(Index object);

    /// Takes in finished work and begins more. Throws what the work threw, and does not try that again.
    void poll();
    [[nodiscard]] bool working() const { return job_.running() || !wanted_.empty(); }

private:
    using Known = std::vector<std::shared_ptr<const Measures>>;

    SharedAsset whole_;
    Known known_;
    std::vector<bool> begun_;
    std::vector<Index> wanted_;
    Job job_;
};

} // namespace hullscope
