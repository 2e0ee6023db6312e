#include "engine/io/detail/format.hpp"

#include "engine/core/paths.hpp"
#include "engine/io/detail/lines.hpp"
#include "engine/io/formats/readers.hpp"

namespace hullscope::io {
namespace {

constexpr std::size_t head_size = 64 << 10;

/// Whether the start of a file has too many control characters to be text.
bool looks_binary(std::string_view head) {
    head = head.substr(0, 4096);
    const auto controls = std::ranges::count_if(head, [](unsigned char byte) { return byte < '\t'; });
    return controls > 2 && controls * 100 > std::ssize(head);
}

/// What the lines at the start of a text begin with.
struct Survey {
    std::string first_word; ///< In lower case. Comments do not count.
    std::size_t obj_statements = 0;
    std::size_t numbers = 0;
    std::size_t others = 0;
};

Survey survey_lines(std::string_view head) {
    Survey survey;
    InputStream sample{std::string(head), ""};
    Lines lines(sample);
    while (const auto line = lines.next()) {
        std::string_view rest = without_comment(*line);
        const std::string_view word = take_word(rest);
        if (word.empty()) {
            continue;
        }
        if (survey.first_word.empty()) {
            survey.first_word = lower_case(word);
        }
        if (is_obj_keyword(word)) {
            ++survey.obj_statements;
        } else {
            ++((is_digit(word[0]) || word[0] == '-') && !word.ends_with(':') ? survey.numbers : survey.others);
        }
    }
    return survey;
}

Format recognise_text(const InputStream& input, std::string_view head, std::optional<Format> named) {
    const std::string_view text = trimmed(head);
    if (text.starts_with('<') && !contains(text.substr(0, 16), ",")) {
        if (!contains(text, "<COLLADA") && named != Format::collada) {
            input.fail("this is an XML document, but not COLLADA");
        }
        return Format::collada;
    }
    if (text.starts_with('{') && (named == Format::gltf || contains(text, "\"asset\"") ||
                                  contains(text, "\"bufferView\"") || contains(text, "\"nodes\""))) {
        return Format::gltf;
    }
    if (text.starts_with("; FBX") || contains(text, "FBXHeaderExtension:")) {
        return Format::fbx;
    }
    const Survey survey = survey_lines(head);
    if (is_among(survey.first_word, {"solid", "facet"}) &&
        (named != Format::points || contains(lower_case(head), "facet"))) {
        return Format::text_stl;
    }
    // OFF's keyword is optional, and then its first line is the counts.
    if (is_off_keyword(survey.first_word) ? named != Format::points || survey.numbers > 0
                                          : named == Format::off && parse_integer(survey.first_word)) {
        return Format::off;
    }
    if (survey.first_word == "newmtl") {
        input.fail("this is a material library (MTL); open the OBJ file that uses it");
    }
    if (survey.obj_statements > survey.numbers + survey.others ||
        (named == Format::obj && (survey.obj_statements > 0 || survey.numbers == 0))) {
        return Format::obj;
    }
    if (!named || named == Format::obj || named == Format::points || survey.numbers > survey.others) {
        return Format::points;
    }
    if (named == Format::binary_stl && survey.numbers == 0) {
        return Format::text_stl;
    }
    input.fail("this is text, but not {} or any other format that hullscope reads", to_utf8(input.path().extension()));
}

} // namespace

bool has_extension_among(const std::filesystem::path& path, std::string_view extensions) {
    return path.has_extension() && contains(extensions, lower_case(to_utf8(path.extension())) + ' ');
}

std::optional<Format> format_of_extension(const std::filesystem::path& path) {
    using enum Format;
    for (const auto& [extensions, format] : {std::pair{".obj ", obj},
                                             {".stl ", binary_stl},
                                             {".ply ", ply},
                                             {".off ", off},
                                             {".gltf .glb ", gltf},
                                             {".fbx ", fbx},
                                             {".dae ", collada},
                                             {".3mf ", three_mf},
                                             {".xyz .csv .tsv .txt .pts .asc ", points}}) {
        if (has_extension_among(path, extensions)) {
            return format;
        }
    }
    return std::nullopt;
}

Format recognise(InputStream& input) {
    const std::optional<Format> named = format_of_extension(input.path());
    // The first 80 bytes of a binary STL may be anything at all, so it goes first.
    if (has_size_of_binary_stl(input)) {
        return Format::binary_stl;
    }
    const bool is_wide_text = input.decode_text();
    const std::string_view head = input.peek(head_size).substr(0, head_size);
    std::string_view text = trimmed(head);
    if (text.empty() && head.size() == input.remaining()) {
        input.fail("the file is empty");
    }
    if (head.starts_with("glTF")) {
        return Format::gltf;
    }
    if (head.starts_with("Kaydara FBX Binary")) {
        return Format::fbx;
    }
    refuse_foreign(input);
    if (head.starts_with("PK\3\4")) {
        return Format::three_mf;
    }
    if (is_keyword(take_word(text), "ply")) {
        return Format::ply;
    }
    if (!looks_binary(head)) {
        return recognise_text(input, head, named);
    }
    if (head.find_first_not_of('\0') == std::string_view::npos) {
        input.fail("the file starts with nothing but zero bytes, as a failed copy or download leaves");
    }
    if (!is_wide_text && (named == Format::binary_stl || might_be_binary_stl(input))) {
        return Format::binary_stl;
    }
    input.fail("this is binary data in no format that hullscope reads, or UTF-16 text without its byte-order mark");
}

} // namespace hullscope::io
