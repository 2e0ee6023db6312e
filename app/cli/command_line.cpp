#include "app/cli/command_line.hpp"

#include "engine/core/error.hpp"
#include "engine/core/from_chars.hpp"
#include "engine/core/text.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <cstdio>
#include <system_error>

namespace hullscope {
namespace {

template <class Number>
Number parse_number(const std::string& text, Number least, Number most, const char* kind) {
    Number value{};
    const char* end = text.data() + text.size();
    const auto [stop, error] = from_chars(text, value);
    if (error != std::errc() || stop != end || !(value >= least && value <= most)) {
        throw UsageError(fmt::format("'{}' is not {} from {} to {}", text, kind, least, most));
    }
    return value;
}

} // namespace

std::uint64_t parse_whole_number(const std::string& text, std::uint64_t least, std::uint64_t most) {
    return parse_number(text, least, most, "a whole number");
}

double parse_real_number(const std::string& text, double least, double most) {
    return parse_number(text, least, most, "a number");
}

void print_result(const std::string& text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
        throw Error("cannot write to standard output: " + std::generic_category().message(errno));
    }
}

void print_message(const std::string& text) {
    std::fputs(("hullscope: " + printable(text) + "\n").c_str(), stderr);
}

void print_warning(const std::string& input, const std::string& warning) {
    print_message("warning: " + (warning.starts_with(input) ? warning : input + ": " + warning));
}

} // namespace hullscope
