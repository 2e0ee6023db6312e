// The document and the modes, put together: what the window and `render` both show. It needs no window itself.
#pragma once

#include "app/document/check_offer.hpp"
#include "app/overlays/hull/hull_scene.hpp"
#include "app/overlays/objects/object_scene.hpp"
#include "app/overlays/shapes/shape_tools.hpp"
#include "app/view/pace.hpp"
#include "app/workbench/launch.hpp"
#include "app/workbench/tabs.hpp"

namespace hullscope {

class Workbench {
public:
    /// Starts to load what `launch` names.
    Workbench(const Launch& launch, Settings settings);
    Workbench(const Workbench&) = delete;
    Workbench& operator=(const Workbench&) = delete;

    Settings& settings() { return settings_; }
    Status& status() { return status_; }
    Document& document() { return document_; }
    AssetLoader& loader() { return loader_; }
    FileList& files() { return files_; }
    CheckOffers& offers() { return offers_; }
    Saver& saver() { return saver_; }
    Viewing& viewing() { return viewing_; }
    HullScene& hull() { return hull_; }
    ObjectScene& objects() { return objects_; }
    Tabs& tabs() { return tabs_; }

    [[nodiscard]] bool ready() const { return !document_.empty(); }
    [[nodiscard]] Mode& mode() const { return tabs_.mode(); }

    /// Takes in finished work, and lets time pass.
    void update(double seconds);

    /// Returns when the mode's timeline has its steps. Needs `ready`, and is not for use in a frame.
    void wait_for_run();
    [[nodiscard]] Pace pace() const;

    /// Those of the mode, once something is open.
    [[nodiscard]] Picture scene() const;
    void debug_draw(Picture& picture) const;

    /// The input's name and "step K".
    [[nodiscard]] std::string title() const;

    /// The arguments that reopen this input at this moment, if there are any, and the same as a command for a shell.
    [[nodiscard]] std::optional<std::vector<std::string>> arguments() const;
    [[nodiscard]] std::optional<std::string> command_line() const;

private:
    void arrive(Arrival arrival);

    Settings settings_;
    Status status_;
    Document document_;
    AssetLoader loader_;
    FileList files_{document_, loader_, status_};
    CheckOffers offers_{document_, loader_, files_};
    Saver saver_{document_, status_};
    Viewing viewing_{settings_};
    HullScene hull_{document_, viewing_};
    ShapeTools shapes_{document_, saver_, viewing_};
    ObjectScene objects_{document_, loader_, viewing_};
    Tabs tabs_;
    ViewFlags view_flags_{viewing_};
    std::optional<Launch> launch_; ///< Until the first asset has arrived.
    bool mode_moves_ = false;
};

} // namespace hullscope
