#include "engine/core/error.hpp"
#include "engine/export/write_file.hpp"
#include "tests/support/files.hpp"

#include <doctest/doctest.h>

#ifndef _WIN32
#include <sys/resource.h>

#include <csignal>
#endif

using namespace hullscope;
using namespace hullscope::testing;
namespace fs = std::filesystem;

TEST_CASE("writing follows a link and keeps the permissions") {
    const TempFolder folder;
    const fs::path file = folder.write("file", "old");
    const fs::perms private_file = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(file, private_file);
    fs::create_symlink("file", folder.path() / "link");
    write_file(folder.path() / "link", "new");
    CHECK(contents_of(file) == "new");
    CHECK(fs::is_symlink(folder.path() / "link"));
    CHECK(fs::status(file).permissions() == private_file);
}

TEST_CASE("a loop of links is an error") {
    const TempFolder folder;
    fs::create_symlink("loop", folder.path() / "loop");
    CHECK_THROWS_AS(check_writable(folder.path() / "loop"), Error);
}

#ifndef _WIN32
TEST_CASE("a write that runs out of room leaves the earlier file and nothing else") {
    const TempFolder folder;
    const fs::path file = folder.write("file", "old");
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit small{100, before.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    std::string message;
    try {
        write_file(file, std::string(200, 'x'));
    } catch (const Error& error) {
        message = error.what();
    }
    setrlimit(RLIMIT_FSIZE, &before);
    std::signal(SIGXFSZ, handler);
    CHECK(message.find("file: cannot write") != std::string::npos);
    CHECK(contents_of(file) == "old");
    CHECK(std::distance(fs::directory_iterator(folder.path()), {}) == 1);
}
#endif

TEST_CASE("a folder or a missing folder is an error") {
    const TempFolder folder;
    CHECK_THROWS_AS(write_file(folder.path(), "x"), Error);
    CHECK_THROWS_AS(write_file(folder.path() / "gone/file", "x"), Error);
}

TEST_CASE("trying a place changes nothing and fails where writing would") {
    const TempFolder folder;
    const fs::path file = folder.write("file", "old");
    check_writable(file);
    check_writable(folder.path() / "new");
    CHECK(contents_of(file) == "old");
    CHECK(std::distance(fs::directory_iterator(folder.path()), {}) == 1);
    for (const std::string& name : {std::string("gone/file"), {"file/file"}, {"."}, std::string(300, 'x')}) {
        CHECK_THROWS_AS(check_writable(folder.path() / name), Error);
    }
    CHECK_THROWS_AS(check_writable("/dev/fd/999"), Error);
}
