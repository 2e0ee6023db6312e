// Writes what the window exports, in the background, and says where it went. It replaces no file.
#pragma once

#include "app/document/document.hpp"
#include "app/document/status.hpp"
#include "engine/export/made_file.hpp"

#include <list>

namespace hullscope {

/// Its destructor finishes what it has begun.
class Saver {
public:
    enum class Place { beside_input, working_folder };

    /// Both must outlive this object.
    Saver(const Document& document, Status& status) : document_(document), status_(status) {}

    /// The file is named after the open one and its selected object, and `ending` follows, as in "-hull.obj".
    /// `make_bytes` runs on another thread.
    void save(Place place, const std::string& ending, std::function<std::string()> make_bytes);

    /// The same, and the file's notes follow its name in the status.
    void save(Place place, const std::string& ending, std::function<MadeFile()> make_file);

    void poll();
    [[nodiscard]] bool working() const { return !jobs_.empty(); }

private:
    const Document& document_;
    Status& status_;
    std::list<Job> jobs_;
};

} // namespace hullscope
