#include "engine/io/step_log_file.hpp"

#include "engine/io/detail/format.hpp"
#include "engine/io/detail/lines.hpp"
#include "engine/io/load.hpp"

#include <nlohmann/json.hpp>

namespace hullscope {
namespace {

using Json = nlohmann::json;

constexpr int format_version = 1;
constexpr const char* example = R"({"eye": 7, "removed": [[0, 1, 2]], "created": [[0, 1, 7], [1, 2, 7], [2, 0, 7]]})";

class LogReader {
public:
    LogReader(io::InputStream& input, std::size_t points) : input_(input), lines_(input), points_(points) {}

    StepLog read() {
        input_.decode_text();
        StepLog log;
        while (const std::optional<std::string_view> line = lines_.next()) {
            if (const std::optional<Json> object = parse(*line)) {
                log.steps.push_back(log.steps.empty() ? first_step(*object) : later_step(*object));
            } else {
                log.cut_off = true;
            }
        }
        if (log.steps.empty()) {
            input_.fail(log.cut_off ? "the log is cut off in its first line; flush it after each step"
                                    : "the log is empty; if its program crashed, flush it after each step");
        }
        return log;
    }

private:
    /// Nothing if the input ends in the middle of it.
    [[nodiscard]] std::optional<Json> parse(std::string_view line) const {
        Json object;
        try {
            object = Json::parse(line);
        } catch (const Json::parse_error& error) {
            if (error.byte > line.size() && lines_.ending().empty()) {
                return std::nullopt;
            }
            if (error.byte > line.size()) {
                lines_.fail("the line ends before its JSON does; a step is one whole line");
            }
            lines_.fail("this is not JSON at column {}, near {}; a step is like {}", error.byte,
                        io::quote(line.substr(error.byte - std::min<std::size_t>(error.byte, 8)), 24), example);
        } catch (const Json::out_of_range&) {
            lines_.fail("a number is too large");
        }
        if (!object.is_object()) {
            lines_.fail("a step is a JSON object, like {}", example);
        }
        if (const auto format = object.find("format"); format != object.end() && *format != format_version) {
            lines_.fail("this release reads logs of format {} only", format_version);
        }
        return object;
    }

    [[nodiscard]] LoggedStep first_step(const Json& object) const {
        if (!object.contains("created")) {
            lines_.fail(R"(the first line needs "created", with the faces of the first tetrahedron)");
        }
        if (!list(object, "removed").empty()) {
            lines_.fail("the first line removes faces, so the step that made the first tetrahedron is missing");
        }
        return with_faces({}, object);
    }

    [[nodiscard]] LoggedStep later_step(const Json& object) const {
        const auto eye = object.find("eye");
        if (eye == object.end() || eye->is_null()) {
            lines_.fail(R"(the step has no "eye"; only the first line has none, and a log holds one run)");
        }
        if (object.contains("removed") != object.contains("created")) {
            lines_.fail(R"(a step has both "removed" and "created", or neither)");
        }
        return with_faces({point(*eye, "eye"),
                           object.contains("created") ? LoggedStep::Faces::logged : LoggedStep::Faces::left_to_us},
                          object);
    }

    [[nodiscard]] LoggedStep with_faces(LoggedStep step, const Json& object) const {
        for (const Json& face : list(object, "removed")) {
            step.removed.push_back(face.is_array() ? FaceName(corners(face, "removed")) : number(face, "removed"));
        }
        for (const Json& face : list(object, "created")) {
            step.created.push_back(corners(face, "created"));
        }
        for (const Json& one : list(object, "discarded_points")) {
            step.discarded.push_back(point(one, "discarded_points"));
        }
        return step;
    }

    [[nodiscard]] std::span<const Json> list(const Json& object, const char* key) const {
        const auto found = object.find(key);
        if (found == object.end() || found->is_null()) {
            return {};
        }
        if (!found->is_array()) {
            lines_.fail(R"("{}" must be a list, as in {})", key, example);
        }
        return found->get_ref<const Json::array_t&>();
    }

    [[nodiscard]] Triangle corners(const Json& face, const char* key) const {
        if (!face.is_array()) {
            lines_.fail(R"(each face of "{}" is a list of three corners, as in {})", key, example);
        }
        if (face.size() != 3) {
            lines_.fail(R"(a face of "{}" has {}; log triangles only)", key, counted(face.size(), "corner"));
        }
        return {point(face[0], key), point(face[1], key), point(face[2], key)};
    }

    [[nodiscard]] Index point(const Json& value, const char* key) const {
        const Index index = number(value, key);
        if (index >= points_) {
            lines_.fail(R"("{}" names point {}, but there are {}, counted from 0; is the log of these points?)", key,
                        index, points_);
        }
        return index;
    }

    [[nodiscard]] Index number(const Json& value, const char* key) const {
        const double real = value.is_number() ? value.get<double>() : -1;
        if (real < 0 || real >= no_index || real != std::floor(real)) {
            lines_.fail(R"("{}" holds {}, which is no index; those are whole numbers from 0)", key,
                        value.is_structured() ? "a list or an object" : io::quote(value.dump()));
        }
        return static_cast<Index>(real);
    }

    io::InputStream& input_;
    io::Lines lines_;
    std::size_t points_;
};

} // namespace

StepLog read_step_log(const std::filesystem::path& path, std::size_t points, Progress* progress) {
    io::InputStream input(path, progress);
    return LogReader(input, points).read();
}

StepLog parse_step_log(std::string_view text, std::string_view name, std::size_t points) {
    io::InputStream input(std::string(text), name);
    return LogReader(input, points).read();
}

bool is_step_log(const std::filesystem::path& path) {
    if (io::has_extension_among(path, ".jsonl .ndjson ")) {
        return true;
    }
    std::error_code ignored;
    if (has_mesh_extension(path) || !std::filesystem::is_regular_file(path, ignored)) {
        return false;
    }
    io::InputStream input(path, nullptr);
    const std::string_view head = input.peek(1024).substr(0, 1024);
    const std::string_view line = head.substr(0, head.find('\n'));
    std::string packed(line);
    std::erase_if(packed, io::is_space);
    return io::contains(packed, R"("created":[[)");
}

} // namespace hullscope
