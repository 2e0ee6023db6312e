#include "engine/io/detail/encoding.hpp"

#include "engine/core/text.hpp"
#include "engine/io/detail/bytes.hpp"
#include "engine/io/detail/words.hpp"

#include <iconv.h>

#include <charconv>

namespace hullscope::io {
namespace {

struct WideEncoding {
    std::size_t width;
    std::endian order;

    [[nodiscard]] char32_t unit(std::string_view text, std::size_t index) const {
        const char* bytes = &text[index * width];
        return width == 2 ? load<char16_t>(bytes, order) : load<char32_t>(bytes, order);
    }

    /// Keywords and numbers are ASCII, so without a mark most units must be.
    [[nodiscard]] bool fits(std::string_view head) const {
        const std::size_t units = head.size() / width;
        std::size_t ascii = 0;
        for (std::size_t i = 0; i < units; ++i) {
            const char32_t code = unit(head, i);
            if (code == 0 || code >= invalid_character) {
                return false;
            }
            ascii += code < 0x7f ? 1 : 0;
        }
        return units > 0 && (unit(head, 0) == 0xfeff || 3 * ascii > 2 * units);
    }
};

void append_utf8(std::string& text, char32_t code) {
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    const int tail = code < 0x800 ? 1 : (code < 0x10000 ? 2 : 3);
    text += static_cast<char>((0xff80U >> tail) | (code >> (6 * tail)));
    for (int shift = 6 * (tail - 1); shift >= 0; shift -= 6) {
        text += static_cast<char>(0x80 | ((code >> shift) & 0x3f));
    }
}

std::string decode(Source& source, const WideEncoding& encoding) {
    std::string text;
    const auto is_surrogate = [](char32_t code, char32_t first) { return code >= first && code < first + 0x400; };
    while (source.remaining() > 0) {
        const std::string_view ahead = source.peek(4);
        if (ahead.size() < encoding.width) {
            source.fail_at_offset("the file is cut off in the middle of a character");
        }
        char32_t code = encoding.unit(ahead, 0);
        source.skip(encoding.width);
        if (encoding.width == 2 && is_surrogate(code, 0xd800) && ahead.size() >= 4) {
            if (const char32_t low = encoding.unit(ahead, 1); is_surrogate(low, 0xdc00)) {
                code = 0x10000 + ((code - 0xd800) << 10) + (low - 0xdc00);
                source.skip(2);
            }
        }
        const bool valid = code < invalid_character && !is_surrogate(code, 0xd800) && !is_surrogate(code, 0xdc00);
        append_utf8(text, valid ? code : U'\ufffd');
    }
    return text;
}

bool is_utf8(std::string_view text) {
    while (!text.empty()) {
        if (static_cast<unsigned char>(text.front()) < 0x80) {
            text.remove_prefix(1);
        } else if (take_character(text) == invalid_character) {
            return false;
        }
    }
    return true;
}

/// Common Chinese characters are pairs of high bytes. So is the öß of Größe, but that is alone among Latin letters.
bool looks_chinese(std::string_view text) {
    const auto is_high = [&](std::size_t i) { return i < text.size() && static_cast<unsigned char>(text[i]) >= 0xa1; };
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (is_high(i) && is_high(i + 1)) {
            const bool letter_before = i > 0 && is_letter(text[i - 1]);
            const bool letter_after = i + 2 < text.size() && is_letter(text[i + 2]);
            if (is_high(i + 2) || (!letter_before && !letter_after)) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

void decode_wide_text(Source& source) {
    const std::string_view head = source.peek(1024).substr(0, 1024);
    for (const std::size_t width : {4, 2}) {
        for (const std::endian order : {std::endian::little, std::endian::big}) {
            if (const WideEncoding encoding{width, order}; encoding.fits(head)) {
                source.replace(decode(source, encoding));
                return;
            }
        }
    }
}

bool looks_binary(std::string_view head) {
    head = head.substr(0, 4096);
    const auto controls = std::ranges::count_if(head, [](unsigned char byte) { return byte < '\t'; });
    return controls > 2 && controls * 100 > std::ssize(head);
}

std::string from_code_page(std::string_view text, const char* encoding) {
    const iconv_t converter = iconv_open("UTF-8", encoding);
    if (std::bit_cast<std::intptr_t>(converter) == -1) {
        return {};
    }
    std::string input(text);
    std::string output(3 * text.size(), '\0');
    char* from = input.data();
    char* to = output.data();
    std::size_t unread = input.size();
    std::size_t unwritten = output.size();
    iconv(converter, &from, &unread, &to, &unwritten);
    iconv_close(converter);
    output.resize(unread == 0 ? output.size() - unwritten : 0);
    return output;
}

std::string as_utf8(std::string_view text) {
    if (is_utf8(text)) {
        return std::string(text);
    }
    std::string result = looks_chinese(text) ? from_code_page(text, "GBK") : "";
    if (result.empty()) {
        result = from_code_page(text, "CP1252");
    }
    if (result.empty()) {
        for (const char byte : text) {
            append_utf8(result, static_cast<unsigned char>(byte));
        }
    }
    return result;
}

std::string as_name(std::string_view text) {
    constexpr std::size_t longest = 256;
    std::string name = as_utf8(trimmed(text));
    std::string_view rest = name;
    while (!rest.empty() && name.size() - rest.size() < longest) {
        take_character(rest);
    }
    name.resize(name.size() - rest.size());
    name.shrink_to_fit();
    return name;
}

std::string quote_name(std::string_view text) {
    return "'" + printable(as_name(text)) + "'";
}

std::string percent_decoded(std::string_view text) {
    std::string result;
    for (std::size_t i = 0; i < text.size(); ++i) {
        unsigned char byte = 0;
        const char* digits = text.data() + i + 1;
        if (text[i] == '%' && i + 2 < text.size() && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2) {
            result += static_cast<char>(byte);
            i += 2;
        } else {
            result += text[i];
        }
    }
    return result;
}

std::size_t line_at(std::string_view text, std::size_t offset) {
    const std::string_view before = text.substr(0, offset);
    return 1 + std::max(std::ranges::count(before, '\n'), std::ranges::count(before, '\r'));
}

} // namespace hullscope::io
