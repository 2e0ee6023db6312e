#include "app/cli/command_line.hpp"
#include "app/platform/platform.hpp"

#include <CLI/CLI.hpp>

namespace hullscope {
namespace {

void declare(CLI::App& parser, const Option& option) {
    const auto take = [&option](const std::string& value) {
        try {
            if (value.empty() && option.arity == Arity::one) {
                throw UsageError("the value is empty");
            }
            option.take(value);
        } catch (const UsageError& error) {
            throw UsageError(option.names.substr(option.names.rfind(',') + 1) + ": " + error.what());
        }
    };
    if (option.arity == Arity::flag) {
        parser.add_flag_callback(option.names, [take] { take(""); }, option.help);
        return;
    }
    const auto take_all = [take](const CLI::results_t& values) {
        std::ranges::for_each(values, take);
        return true;
    };
    CLI::Option* declared = parser.add_option(option.names, take_all, option.help)->type_name(option.value_name);
    if (option.arity == Arity::many) {
        declared->expected(1, CLI::detail::expected_max_vector_size)->allow_extra_args()->take_all();
    }
}

/// Only the first argument names a command, so a later file called "hull" stays a file. The window's has no name.
const CliCommand& chosen_command(std::span<const CliCommand> commands, std::span<const std::string> arguments) {
    const auto named = [&](const std::string& name) { return std::ranges::find(commands, name, &CliCommand::name); };
    return *named(arguments.size() > 1 && named(arguments[1]) != commands.end() ? arguments[1] : "");
}

ExitStatus parse_and_run(std::span<const CliCommand> commands, std::span<const std::string> arguments) {
    const CliCommand& command = chosen_command(commands, arguments);
    const bool is_named = !command.name.empty();
    CLI::App parser(command.help, is_named ? "hullscope " + command.name : "hullscope");
    parser.allow_windows_style_options(false); // /models/a.obj is a path there too
    parser.get_formatter()->column_width(34);
    for (const Option& option : command.options) {
        declare(parser, option);
    }
    if (!is_named) {
        parser.set_version_flag("--version", "hullscope " HULLSCOPE_VERSION);
        std::string footer = "Commands that need no display (each has its own --help):";
        for (const CliCommand& other : commands) {
            if (!other.name.empty() && !other.help.empty()) {
                footer += "\n  " + other.name + std::string(10 - other.name.size(), ' ') + other.help;
            }
        }
        parser.footer(footer);
    }
    try {
        parser.parse(std::vector(arguments.rbegin(), arguments.rend() - (is_named ? 2 : 1))); // it takes them backwards
    } catch (const CLI::Success& request) {
        parser.exit(request);
        return ExitStatus::done;
    } catch (const CLI::ParseError& error) {
        throw UsageError(error.what());
    }
    return command.run();
}

} // namespace

ExitStatus run_command_line(std::span<const CliCommand> commands, std::span<const std::string> arguments) {
    const bool is_window = chosen_command(commands, arguments).name.empty();
    const auto fail = [is_window](const std::string& message, ExitStatus status) {
        print_message(message);
        if (is_window) { // a script that runs another command must not be kept waiting
            show_if_unread(message);
        }
        return status;
    };
    if (is_window) {
        close_own_console();
    }
    try {
        return parse_and_run(commands, arguments);
    } catch (const UsageError& error) {
        return fail(std::string(error.what()) + " (see --help)", ExitStatus::wrong_usage);
    } catch (const std::bad_alloc&) {
        return fail("there is not enough memory", ExitStatus::failed);
    } catch (const std::exception& error) {
        return fail(error.what(), ExitStatus::failed);
    }
}

} // namespace hullscope
