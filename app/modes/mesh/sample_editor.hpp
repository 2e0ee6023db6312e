// Turns clicks on a countable sample into edits. The loader makes them, so an edited sample is an asset like any other.
#pragma once

#include "app/document/countable.hpp"
#include "app/modes/mode.hpp"

namespace hullscope {

class SampleEditor {
public:
    explicit SampleEditor(const ModeContext& context) : context_(context) {}

    /// Whether the open asset can be edited.
    [[nodiscard]] bool has_sample() const;
    [[nodiscard]] std::string prompt() const;

    /// A click splits the edge or the face under it, and a right click removes the face.
    void pointer(const PointerEvent& event, const Countable& sample, const View& view);

    /// Draws what a click would add.
    static void preview(Ui& ui, const Countable& sample, const View& view, WindowPoint cursor);

    // These return whether there was anything to do.
    bool undo();
    bool redo();
    bool save();

    void forget_undone() { undone_.clear(); }

private:
    void make(const Edit& edit);

    const ModeContext context_;
    std::vector<Edit> undone_; ///< The next to be redone is last.
};

} // namespace hullscope
