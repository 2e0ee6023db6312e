// An FBX 7 file as its tree of records, binary or text. A record that is read and left alone is written as it was.
#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace hullscope::writers::fbx {

/// The two encodings join its halves in different ways.
struct ObjectName {
    std::string name;
    std::string type;
};

/// Only a binary file takes them.
struct RawBytes {
    std::string bytes;
};

using Value = std::variant<std::int32_t, std::int64_t, double, std::string, ObjectName, RawBytes, std::vector<double>,
                           std::vector<std::int32_t>>;

struct Record {
    std::string name;
    std::vector<Value> values; ///< Of one that was read, only the whole numbers and texts that it starts with.
    std::vector<Record> children;
    bool is_list = false; ///< It has children, or says that it has none.

    std::string_view spelling; ///< Its values in the file that was read. Clear it to have `values` written.
    std::uint64_t spelled_values = 0;

    /// 0, or empty, where there is no such value.
    [[nodiscard]] std::int64_t number(std::size_t value) const;
    [[nodiscard]] std::string_view text(std::size_t value) const;

    /// The first of that name, or null.
    Record* child(std::string_view child_name);
};

template <class... Values>
Record leaf(std::string name, Values&&... values) {
    Record record{std::move(name)};
    (record.values.emplace_back(std::forward<Values>(values)), ...);
    return record;
}

template <class... Records>
Record list(Record head, Records... children) {
    head.is_list = true;
    (head.children.push_back(std::move(children)), ...);
    return head;
}

enum class Encoding { binary, text };

struct Document {
    Encoding encoding = Encoding::binary;
    std::uint32_t version = 7400; ///< From 7500 on, a binary file's offsets have 64 bits.
    Record root;
    std::string_view footer_id; ///< Autodesk's reader checks it against the binary file's time and identifier.
};

inline constexpr std::size_t max_depth = 256;

/// The document refers to `bytes`. These throw `Error`, with the place and the cause.
Document read_binary(std::string_view bytes);
Document read_text(std::string_view bytes);

std::string binary_file(const Document& document);
std::string text_file(const Document& document);

} // namespace hullscope::writers::fbx
