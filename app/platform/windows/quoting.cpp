// Windows hands a program one line, which the program splits into words. cmd and PowerShell each read that line first.
#include "app/platform/platform.hpp"
#include "app/platform/windows/system.hpp"

#include <algorithm>
#include <array>

namespace hullscope {
namespace {

/// Backslashes are doubled only before a quotation mark. `mark` stands for one that is part of the word.
std::string in_quotes(std::string_view word, std::string_view mark) {
    std::string quoted = "\"";
    std::size_t backslashes = 0;
    for (const char letter : word) {
        if (letter == '"') {
            quoted.append(backslashes, '\\').append(mark);
        } else {
            quoted += letter;
        }
        backslashes = letter == '\\' ? backslashes + 1 : 0;
    }
    return quoted.append(backslashes, '\\') + '"';
}

bool powershell_would_interpret(const std::string& word) {
    constexpr std::array<std::string_view, 6> special{"$", "`", "\"", "“", "”", "„"};
    return std::ranges::any_of(special, [&](std::string_view sign) { return word.find(sign) != std::string::npos; });
}

} // namespace

std::string quoted_argument(std::string_view word) {
    return in_quotes(word, R"(\")");
}

std::string shell_command(std::span<const std::string> words) {
    constexpr std::string_view plain = R"(abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./\:+)";
    constexpr std::string_view mark_for_cmd = R"("\^"")"; // it takes \" for the end of the quotes
    std::string command = words.front();
    if (std::ranges::any_of(words, powershell_would_interpret)) {
        command.append(" ").append(stop_parsing);
    }
    for (const std::string& word : words.subspan(1)) {
        const bool is_plain = !word.empty() && word.find_first_not_of(plain) == std::string::npos;
        command.append(" ").append(is_plain ? word : in_quotes(word, mark_for_cmd));
    }
    return command;
}

} // namespace hullscope
