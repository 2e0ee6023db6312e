// STL, binary and text. Every triangle has its own three vertices.
#include "engine/io/bytes.hpp"
#include "engine/io/detail/instances.hpp"
#include "engine/io/detail/lines.hpp"
#include "engine/io/detail/polygons.hpp"
#include "engine/io/formats/readers.hpp"

namespace hullscope::io {
namespace {

constexpr std::size_t header_size = 84;
constexpr std::size_t record_size = 50; // a normal, three vertices and two spare bytes

/// What is left of the header: a title that starts with a byte-order mark has lost that already.
std::size_t header_ahead(const InputStream& input) {
    return header_size - static_cast<std::size_t>(input.offset());
}

std::uint64_t declared_count(InputStream& input) {
    return load<std::uint32_t>(input.peek(header_size).data() + header_ahead(input) - 4);
}

Vec3 load_vector(const char* bytes) {
    return {load<float>(bytes), load<float>(bytes + 4), load<float>(bytes + 8)};
}

/// Its normal has length 1 or is left at 0, and it is not just padding.
bool looks_like_record(const char* bytes) {
    const double normal = length(load_vector(bytes));
    return (normal == 0 || std::abs(normal - 1) < 0.01) && load_vector(bytes + 12) != load_vector(bytes + 24);
}

void read_records(InputStream& input, std::uint64_t count, Soup& soup) {
    input.check_limit(soup.triangles.size() + count, limits::triangles, "triangles");
    soup.positions.reserve(soup.positions.size() + 3 * static_cast<std::size_t>(count));
    soup.triangles.reserve(soup.triangles.size() + static_cast<std::size_t>(count));
    for (std::uint64_t i = 0; i < count; ++i) {
        const char* record = input.peek(record_size).data();
        const auto first = static_cast<Index>(soup.positions.size());
        for (int corner = 1; corner <= 3; ++corner) {
            const Vec3 position = load_vector(record + 12 * corner);
            if (const double sum = position.x + position.y + position.z; !std::isfinite(sum)) {
                input.fail_at_offset(fmt::format("triangle {}: {}", first / 3 + 1, coordinate_fault(sum)));
            }
            soup.positions.push_back(position);
        }
        soup.triangles.push_back({first, first + 1, first + 2});
        input.skip(record_size);
    }
}

class TextReader {
public:
    explicit TextReader(InputStream& input) : input_(input), lines_(input), polygons_(input, soup_) {}

    Soup read() {
        while (const auto line = lines_.next()) {
            rest_ = *line;
            for (std::string_view word = take_word(rest_); !word.empty(); word = take_word(rest_)) {
                read_statement(word);
            }
        }
        if (in_facet_) {
            lines_.fail("the file is cut off in the middle of a facet");
        }
        if (in_solid_) {
            soup_.warnings.emplace_back("the last solid has no endsolid, so the file may be cut off");
        }
        end_part();
        polygons_.finish();
        return std::move(soup_);
    }

private:
    void read_statement(std::string_view word) {
        std::string joined;
        if (is_keyword(word, "end")) {
            word = joined = "end" + std::string(take_word(rest_));
        }
        if (is_keyword(word, "vertex")) {
            input_.check_limit(soup_.positions.size() + 1, limits::vertices, "vertices");
            in_facet_ = true;
            corners_.push_back(static_cast<Index>(soup_.positions.size()));
            soup_.positions.push_back(lines_.take_point(rest_, PointOf::mesh));
        } else if (is_keyword(word, "facet")) {
            expect_no_facet();
            in_facet_ = true;
        } else if (is_keyword(word, "normal")) {
            skip_normal();
        } else if (is_keyword(word, "endloop") || is_keyword(word, "endfacet")) {
            end_loop();
        } else if (is_keyword(word, "solid") || is_keyword(word, "endsolid")) {
            expect_no_facet();
            end_part();
            in_solid_ = is_keyword(word, "solid");
            name_ = take_name();
        } else if (is_keyword(word, "color") || word.starts_with('#') || word.starts_with("//")) {
            rest_ = {};
        } else if (!is_keyword(word, "outer") && !is_keyword(word, "loop")) {
            lines_.fail(quote(word) + " is not a word of STL");
        }
    }

    /// Normals are not used, and flat triangles have all manner of spellings of NaN there.
    void skip_normal() {
        for (int axis = 0; axis < 3; ++axis) {
            if (std::string_view ahead = rest_; !is_keyword(take_word(ahead), "outer")) {
                rest_ = ahead;
            }
        }
    }

    /// The rest of the line, unless the whole file is on it.
    std::string take_name() {
        const std::string_view line = rest_;
        for (std::string_view ahead = rest_; !ahead.empty(); rest_ = ahead) {
            const std::string_view word = take_word(ahead);
            if (std::string_view next = ahead; is_keyword(word, "facet") && is_keyword(take_word(next), "normal")) {
                break;
            }
        }
        return as_name(line.substr(0, line.size() - rest_.size()));
    }

    void expect_no_facet() const {
        if (in_facet_) {
            lines_.fail("the facet before this line does not end");
        }
    }

    void end_loop() {
        if (!in_facet_) {
            return;
        }
        if (corners_.size() < 3) {
            lines_.fail("a facet needs 3 vertices, but this one has {}", corners_.size());
        }
        polygons_.add(corners_);
        corners_.clear();
        in_facet_ = false;
    }

    void end_part() {
        const auto end = static_cast<Index>(soup_.triangles.size());
        if (end > part_start_) {
            std::string name = name_.empty() ? fmt::format("solid {}", soup_.nodes.size() + 1) : name_;
            const Index node = add_node(input_, {.name = std::move(name)}, soup_.nodes);
            soup_.parts.push_back({name_, part_start_, end - part_start_, no_index, node});
        }
        part_start_ = end;
    }

    InputStream& input_;
    Lines lines_;
    Soup soup_;
    Polygons polygons_;
    std::string_view rest_;
    std::vector<Index> corners_;
    std::string name_;
    Index part_start_ = 0;
    bool in_solid_ = false;
    bool in_facet_ = false;
};

} // namespace

bool has_size_of_binary_stl(InputStream& input) {
    return input.size() > header_size && input.size() == header_size + record_size * declared_count(input);
}

bool might_be_binary_stl(InputStream& input) {
    return input.size() > header_size && (input.size() - header_size) % record_size == 0 &&
           looks_like_record(input.peek(header_size + record_size).data() + header_ahead(input));
}

Soup read_binary_stl(InputStream& input, ReadAppearance /*appearance*/) {
    if (input.size() < header_size) {
        input.fail("the file is cut off at byte offset {}, inside the header", input.size());
    }
    const std::uint64_t declared = declared_count(input);
    input.skip(header_ahead(input));
    const std::uint64_t held = input.remaining() / record_size;
    const bool whole = input.remaining() % record_size == 0;
    if (declared > held || (declared == 0 && !whole)) {
        input.fail("the file is cut off at byte offset {}, or its count is wrong: it declares {} but holds {}",
                   input.size(), counted(declared, "triangle"), held);
    }
    Soup soup;
    read_records(input, declared, soup);
    if (held > declared && (declared == 0 || (whole && looks_like_record(&input.peek(record_size).front())))) {
        read_records(input, held - declared, soup);
        soup.warnings.push_back(fmt::format("the header declares {}, but the file holds {}; all were read",
                                            counted(declared, "triangle"), held));
    } else if (input.remaining() > 0) {
        soup.warnings.push_back("ignored " + counted(input.remaining(), "byte") + " after the last triangle");
    }
    return soup;
}

Soup read_text_stl(InputStream& input, ReadAppearance /*appearance*/) {
    return TextReader(input).read();
}

} // namespace hullscope::io
