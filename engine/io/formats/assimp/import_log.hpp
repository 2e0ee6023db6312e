// Listens to Assimp's log, which is the only place where it says that it has left a damaged object out.
#pragma once

#include <mutex>
#include <string>

namespace hullscope::io {

/// Assimp has one log for the whole process, so imports take turns.
class ImportLog {
public:
    ImportLog();
    ~ImportLog();

    /// Why a mesh or a node was left out. Empty if none was.
    [[nodiscard]] const std::string& loss() const { return loss_; }

private:
    class Listener;

    std::unique_lock<std::mutex> turn_;
    std::string loss_;
    bool listening_ = false;
};

} // namespace hullscope::io
