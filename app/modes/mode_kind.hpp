// All that the rest of the program knows of a mode. Each folder of modes offers one.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace hullscope {

class Mode;
struct ModeContext;

/// A mode's own flag on the command line.
struct ModeFlag {
    const char* name;
    const char* help;
    std::span<const char* const> values; ///< None for a switch.
    bool takes_numbers = false;          ///< With commas between them, in place of a value.
};

/// The flags that the command line gave to the modes.
class ModeFlags {
public:
    /// `value` is a position among the flag's values.
    void set(const ModeFlag& flag, std::size_t value = 0) { given_[flag.name] = value; }

    [[nodiscard]] bool has(const ModeFlag& flag) const { return given_.contains(flag.name); }

    /// For an enum that is in the order of the flag's values. Without the flag, the first.
    template <class Enum>
    [[nodiscard]] Enum choice(const ModeFlag& flag) const {
        return static_cast<Enum>(has(flag) ? given_.at(flag.name) : 0);
    }

    void set_numbers(const ModeFlag& flag, std::vector<double> numbers) { numbers_[flag.name] = std::move(numbers); }

    /// None without the flag.
    [[nodiscard]] std::span<const double> numbers(const ModeFlag& flag) const {
        return numbers_.contains(flag.name) ? numbers_.at(flag.name) : std::span<const double>();
    }

private:
    std::map<std::string_view, std::size_t> given_;
    std::map<std::string_view, std::vector<double>> numbers_;
};

enum class InputKind { cloud, points_in_the_plane, mesh };

/// The step that a still picture shows, unless one is asked for.
enum class Still { first_step, result };

enum class Shown { always, while_checking };

struct ModeKind {
    const char* name; ///< On its tab. --mode takes it in lower case.
    std::unique_ptr<Mode> (*make)(const ModeContext& context, const ModeFlags& flags);
    std::vector<ModeFlag> flags;
    std::optional<InputKind> home_of; ///< Such an input opens on this tab.
    Still still = Still::result;
    Shown shown = Shown::always; ///< When it has a tab. A mode that shows a check is also told of each new run.
};

template <class Derived>
std::unique_ptr<Mode> make_mode(const ModeContext& context, const ModeFlags& flags) {
    return std::make_unique<Derived>(context, flags);
}

} // namespace hullscope
