#include "engine/core/from_chars.hpp"

#ifdef __EMSCRIPTEN__

#include <fast_float/fast_float.h>

#include <cmath>
#include <cstdlib>
#include <string>

namespace hullscope {
namespace {

/// Neither fast_float 3 nor strtod tells the range as std::from_chars does.
std::from_chars_result accept(std::string_view number, const char* exponent_marks, double read, double& value) {
    const char* end = number.data() + number.size();
    if (read == 0 || std::isinf(read)) {
        const std::string_view digits = number.substr(0, number.find_first_of(exponent_marks));
        if (digits.find_first_not_of("-.0") != std::string_view::npos && digits.find_first_of("iI") > digits.size()) {
            return {end, std::errc::result_out_of_range};
        }
    }
    value = read;
    return {end, std::errc()};
}

} // namespace

std::from_chars_result from_chars(std::string_view text, double& value) {
    double read = 0;
    const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), read);
    return error == std::errc() ? accept({text.data(), end}, "eE", read, value) : std::from_chars_result{end, error};
}

std::from_chars_result from_hex_chars(std::string_view text, double& value) {
    const std::string whole = "0x" + std::string(text);
    char* end = nullptr;
    const double read = std::strtod(whole.c_str(), &end);
    const std::ptrdiff_t length = end - whole.c_str() - 2;
    return length > 0 ? accept(text.substr(0, length), "pP", read, value)
                      : std::from_chars_result{text.data(), std::errc::invalid_argument};
}

} // namespace hullscope

#else

namespace hullscope {

std::from_chars_result from_chars(std::string_view text, double& value) {
    return std::from_chars(text.data(), text.data() + text.size(), value);
}

std::from_chars_result from_hex_chars(std::string_view text, double& value) {
    return std::from_chars(text.data(), text.data() + text.size(), value, std::chars_format::hex);
}

} // namespace hullscope

#endif
