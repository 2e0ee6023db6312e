// The text encoding: `Name: values {children}`. A record's spelling is all from the last one's end to its own values'
// end, so comments and line breaks are kept.
#include "engine/core/error.hpp"
#include "engine/export/formats/fbx/document.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace hullscope::writers::fbx {
namespace {

class Reader {
public:
    explicit Reader(std::string_view text) : text_(text) {}

    /// Up to the brace that closes them, or at the top, the end.
    void read_children(Record& parent, std::size_t depth) {
        for (std::string_view name = peek(); name != (depth > 0 ? "}" : ""); name = peek()) {
            const std::size_t start = at_;
            take(name);
            if (!name.ends_with(':') || depth > max_depth) {
                throw Error(fmt::format("line {} is not the start of a record",
                                        1 + std::ranges::count(text_.substr(0, at_), '\n')));
            }
            Record record{.name = std::string(name.substr(0, name.size() - 1))};
            read_values(record);
            record.spelling = text_.substr(start, at_ - start);
            if (const std::string_view brace = peek(); brace == "{") {
                take(brace);
                record.is_list = true;
                read_children(record, depth + 1);
                take(peek());
            }
            parent.children.push_back(std::move(record));
        }
    }

private:
    /// The next brace, text in its quotes, name with its colon, or bare value. Empty at the end.
    [[nodiscard]] std::string_view peek() const {
        constexpr std::string_view gaps(" \t\r\n,\0", 6);
        std::size_t start = text_.find_first_not_of(gaps, at_);
        while (start < text_.size() && text_[start] == ';') {
            start = text_.find_first_not_of(gaps, text_.find_first_of("\r\n", start));
        }
        const std::string_view rest = text_.substr(std::min(start, text_.size()));
        if (rest.starts_with('"')) {
            return rest.substr(0, std::min(rest.find('"', 1), rest.size()) + 1);
        }
        const std::size_t end = std::min(rest.find_first_of(" \t\r\n,;{}:"), rest.size());
        const std::size_t mark = rest.find_first_not_of(" \t", end);
        return rest.substr(0, mark < rest.size() && rest[mark] == ':' ? mark + 1 : std::max<std::size_t>(end, 1));
    }

    void take(std::string_view token) { at_ = token.data() + token.size() - text_.data(); }

    void read_values(Record& record) {
        bool is_leading = record.name != "a"; // which holds an array's numbers
        for (std::string_view token = peek(); !token.empty() && token != "{" && token != "}" && !token.ends_with(':');
             token = peek()) {
            take(token);
            std::int64_t number = 0;
            const auto [end, error] = std::from_chars(token.data(), token.data() + token.size(), number);
            if (is_leading && token.starts_with('"')) {
                record.values.emplace_back(std::string(token.substr(1, token.size() - 2)));
            } else if (is_leading && error == std::errc() && end == token.data() + token.size()) {
                record.values.emplace_back(number);
            } else {
                is_leading = false;
            }
        }
    }

    std::string_view text_;
    std::size_t at_ = 0;
};

struct Speller {
    std::string_view indent;

    std::string operator()(const auto& number) const { return fmt::to_string(number); }
    std::string operator()(const ObjectName& object) const { return (*this)(object.type + "::" + object.name); }
    std::string operator()(const RawBytes& /*raw*/) const { throw Error("a text FBX takes no raw bytes"); }

    std::string operator()(const std::string& text) const {
        std::string quoted = "\"";
        for (const char letter : text) {
            quoted += letter == '"' ? "&quot;" : std::string(1, letter);
        }
        return quoted + '"';
    }

    template <class Number>
    std::string operator()(const std::vector<Number>& numbers) const {
        constexpr std::size_t per_line = 60;
        std::string text = fmt::format("*{} {{\n{}\ta: ", numbers.size(), indent);
        for (std::size_t i = 0; i < numbers.size(); ++i) {
            text += fmt::format("{}{}", i == 0 ? "" : i % per_line == 0 ? ",\n" : ",", numbers[i]);
        }
        return fmt::format("{}\n{}}}", text, indent);
    }
};

void write_children(const Record& parent, const std::string& indent, std::string& text) {
    for (const Record& record : parent.children) {
        text += record.spelling.empty() ? fmt::format("\n{}{}: ", indent, record.name) : record.spelling;
        for (std::size_t i = 0; record.spelling.empty() && i < record.values.size(); ++i) {
            text.append(i > 0 ? ", " : "").append(std::visit(Speller{indent}, record.values[i]));
        }
        if (record.is_list || !record.children.empty()) {
            text += " {";
            write_children(record, indent + '\t', text);
            text += fmt::format("\n{}}}", indent);
        }
    }
}

} // namespace

Document read_text(std::string_view bytes) {
    Document document{.encoding = Encoding::text};
    Reader(bytes).read_children(document.root, 0);
    return document;
}

std::string text_file(const Document& document) {
    std::string text;
    write_children(document.root, "", text);
    return text + '\n';
}

} // namespace hullscope::writers::fbx
