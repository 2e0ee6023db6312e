// release_tests PROGRAM [OPTION...]: the options go to doctest.
#define DOCTEST_CONFIG_IMPLEMENT
#include "user.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

namespace release {

Outcome run(const std::string& arguments) {
    const int status = std::system(("\"$PROGRAM\" " + arguments + " </dev/null >.out 2>.err").c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, contents(".out"), contents(".err")};
}

std::string output_of(const std::string& arguments) {
    const Outcome outcome = run(arguments);
    REQUIRE_MESSAGE(outcome.status == 0, arguments, ": ", outcome.err);
    return outcome.out;
}

Json json_of(const std::string& arguments) {
    return Json::parse(output_of(arguments + " --json"));
}

std::string contents(const std::string& name) {
    std::ostringstream bytes;
    bytes << std::ifstream(name, std::ios::binary).rdbuf();
    return bytes.str();
}

Names split(const std::string& text, char separator) {
    Names pieces;
    std::istringstream stream(text);
    for (std::string piece; std::getline(stream, piece, separator);) {
        pieces.push_back(piece);
    }
    return pieces;
}

void check_keys(const Json& now, const Json& released, const std::string& place) {
    REQUIRE_MESSAGE(std::string(now.type_name()) == released.type_name(), place);
    const bool whole_by_chance = place.ends_with("/thickness") || place.starts_with("/shapes/");
    if (released.is_number_integer() && !whole_by_chance) {
        CHECK_MESSAGE(now.is_number_integer(), place);
    } else if (released.is_object()) {
        for (const auto& item : released.items()) {
            const std::string inner = place + "/" + item.key();
            REQUIRE_MESSAGE(now.contains(item.key()), inner);
            check_keys(now[item.key()], item.value(), inner);
        }
    } else if (released.is_array()) {
        CHECK_MESSAGE((released.empty() || !now.empty()), place);
        for (std::size_t i = 0; i < std::min(now.size(), released.size()); ++i) {
            check_keys(now[i], released[i], place + "/" + std::to_string(i));
        }
    }
}

bool near(const Json& number, double expected) {
    return std::abs(number.get<double>() - expected) <= 1e-6 * std::abs(expected);
}

} // namespace release

int main(int argc, char** argv) {
    namespace fs = std::filesystem;
    std::string folder = fs::temp_directory_path() / "hullscope-release-XXXXXX";
    if (argc < 2 || mkdtemp(folder.data()) == nullptr) {
        return 2;
    }
    setenv("PROGRAM", fs::absolute(argv[1]).c_str(), 1);
    setenv("HOME", folder.c_str(), 1);
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"}) {
        unsetenv(name);
    }
    fs::copy(RELEASE_FILES, folder);
    fs::current_path(folder);
    const int status = doctest::Context(argc - 1, argv + 1).run();
    fs::remove_all(folder);
    return status;
}
