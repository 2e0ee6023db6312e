// How a command describes its arguments. Only parser.cpp knows the parsing library, which is slow to compile.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

namespace hullscope {

enum class ExitStatus { done = 0, failed = 1, wrong_usage = 2, failed_check = 3 };

/// The arguments make no sense. It is reported with exit status 2.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

enum class Arity { flag, one, many };

struct Option {
    std::string names; ///< "-o,--output", or a bare word for positional arguments.
    Arity arity = Arity::one;
    std::string value_name; ///< Shown in the help: "FILE", "m|cm|mm|in".
    std::string help;
    std::function<void(const std::string& value)> take; ///< Called for each value. May throw `UsageError`.
};

struct CliCommand {
    std::string name; ///< Empty for the command that runs when none is named.
    std::string help; ///< Empty to leave it out of the help.
    std::vector<Option> options;
    std::function<ExitStatus()> run; ///< May throw `UsageError` or `Error`.
};

/// Runs the command that the arguments name, and prints whatever it throws. The first is the program's own name.
ExitStatus run_command_line(std::span<const CliCommand> commands, std::span<const std::string> arguments);

/// These throw `UsageError` unless all of `text` is a number from `least` to `most`.
std::uint64_t parse_whole_number(const std::string& text, std::uint64_t least, std::uint64_t most);
double parse_real_number(const std::string& text, double least, double most);

/// Writes a result to standard output, and throws `Error` if that fails.
void print_result(const std::string& text);

/// Writes one line to standard error, made safe for a terminal.
void print_message(const std::string& text);

/// A message about an input, which it names unless `warning` starts with that.
void print_warning(const std::string& input, const std::string& warning);

} // namespace hullscope
