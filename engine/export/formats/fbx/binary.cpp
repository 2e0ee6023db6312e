// The binary encoding. A record is its end's offset, the count and size of its values, its name, those, and its
// children.
#include "engine/core/error.hpp"
#include "engine/export/formats/fbx/document.hpp"
#include "engine/export/formats/writers.hpp"

#include <fmt/core.h>

namespace hullscope::writers::fbx {
namespace {

using namespace std::string_view_literals;

constexpr auto opening_mark = "Kaydara FBX Binary  \0\x1a\0"sv;
constexpr auto closing_mark = "\xf8\x5a\x8c\x6a\xde\xf5\xd9\x7e\xec\xe9\x0c\xe3\x75\x8f\x29\x0b"sv;
constexpr std::size_t footer_id_size = 16;

std::size_t word_size(const Document& document) {
    return document.version >= 7500 ? 8 : 4;
}

/// A part of the file, taken from the front.
struct Cursor {
    std::string_view file;
    std::size_t at = 0;

    [[noreturn]] void fail() const { throw Error(fmt::format("the record at byte offset {} is damaged", at)); }

    std::string_view take(std::uint64_t count) {
        if (count > file.size() - at) {
            fail();
        }
        const std::string_view taken = file.substr(at, static_cast<std::size_t>(count));
        at += taken.size();
        return taken;
    }

    std::uint64_t number(std::size_t size) {
        return io::load<std::uint64_t>(std::string(take(size)).append(8 - size, '\0').data());
    }
};

std::vector<Value> leading_values(Cursor values) {
    std::vector<Value> found;
    while (values.at < values.file.size()) {
        if (const char type = values.take(1)[0]; type == 'S') {
            found.emplace_back(std::string(values.take(values.number(4))));
        } else if (type == 'L') {
            found.emplace_back(static_cast<std::int64_t>(values.number(8)));
        } else if (type == 'I') {
            found.emplace_back(static_cast<std::int32_t>(values.number(4)));
        } else {
            break;
        }
    }
    return found;
}

/// Up to the empty record that ends a list, or the cursor's end.
void read_children(Cursor& cursor, std::size_t word, std::size_t depth, Record& parent) {
    while (cursor.at < cursor.file.size()) {
        parent.is_list = true;
        const std::uint64_t end = cursor.number(word);
        const std::uint64_t count = cursor.number(word);
        const std::uint64_t size = cursor.number(word);
        const std::string_view name = cursor.take(cursor.number(1));
        if (end == 0) {
            return;
        }
        Record record{.name = std::string(name), .spelling = cursor.take(size), .spelled_values = count};
        if (end < cursor.at || end > cursor.file.size() || depth > max_depth) {
            cursor.fail();
        }
        record.values = leading_values({cursor.file.substr(0, cursor.at), cursor.at - record.spelling.size()});
        Cursor inside{cursor.file.substr(0, static_cast<std::size_t>(end)), cursor.at};
        read_children(inside, word, depth + 1, record);
        cursor.at = inside.file.size();
        parent.children.push_back(std::move(record));
    }
}

struct ValueWriter {
    std::string& bytes;

    void sized(char type, std::string_view content) const {
        append_bytes(bytes += type, size_field(content.size()));
        bytes += content;
    }

    void operator()(std::int32_t number) const { append_bytes(bytes += 'I', number); }
    void operator()(std::int64_t number) const { append_bytes(bytes += 'L', number); }
    void operator()(double number) const { append_bytes(bytes += 'D', number); }
    void operator()(const std::string& text) const { sized('S', text); }
    void operator()(const ObjectName& object) const { sized('S', object.name + '\0' + '\1' + object.type); }
    void operator()(const RawBytes& raw) const { sized('R', raw.bytes); }

    template <class Number>
    void operator()(const std::vector<Number>& numbers) const {
        const std::size_t size = numbers.size() * sizeof(Number);
        bytes += std::is_same_v<Number, double> ? 'd' : 'i';
        append_bytes(bytes, std::array{size_field(numbers.size()), 0U, size_field(size)});
        bytes.append(reinterpret_cast<const char*>(numbers.data()), size);
    }
};

void write_children(const Record& parent, std::size_t word, std::string& bytes) {
    for (const Record& record : parent.children) {
        const std::size_t start = bytes.size();
        bytes.append(3 * word, '\0').append(1, static_cast<char>(record.name.size())).append(record.name);
        const std::size_t values_start = bytes.size();
        bytes += record.spelling;
        for (std::size_t i = 0; record.spelling.empty() && i < record.values.size(); ++i) {
            std::visit(ValueWriter{bytes}, record.values[i]);
        }
        const std::uint64_t size = bytes.size() - values_start;
        if (record.is_list || !record.children.empty()) {
            write_children(record, word, bytes);
        }
        const std::array<std::uint64_t, 3> fields{
            word == 4 ? size_field(bytes.size()) : bytes.size(),
            record.spelling.empty() ? record.values.size() : record.spelled_values, size};
        for (std::size_t field = 0; field < fields.size(); ++field) {
            std::memcpy(&bytes[start + field * word], &fields[field], word);
        }
    }
    bytes.append(3 * word + 1, '\0');
}

} // namespace

Document read_binary(std::string_view bytes) {
    Cursor cursor{bytes};
    cursor.take(opening_mark.size());
    Document document{.version = static_cast<std::uint32_t>(cursor.number(4))};
    read_children(cursor, word_size(document), 0, document.root);
    document.footer_id = bytes.substr(cursor.at, footer_id_size);
    return document;
}

std::string binary_file(const Document& document) {
    std::string bytes(opening_mark);
    append_bytes(bytes, document.version);
    write_children(document.root, word_size(document), bytes);
    bytes.append(document.footer_id).append(footer_id_size - document.footer_id.size() + 4, '\0');
    bytes.append(16 - bytes.size() % 16, '\0');
    append_bytes(bytes, document.version);
    bytes.append(120, '\0').append(closing_mark);
    return bytes;
}

} // namespace hullscope::writers::fbx
