// No command loses a file, whatever is named as its output.
#include "tests/app/inspect/meshes.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <csignal>

using namespace hullscope;
using namespace hullscope::testing;
namespace fs = std::filesystem;

namespace {

/// The commands that write a report, a script or a trace of `input` to `output`.
std::vector<Words> reports(const std::string& input, const std::string& output) {
    return {{"inspect", "--csv", output, input},
            {"inspect", "--html", output, input},
            {"inspect", "--unreal", output, input},
            {"hull", "--trace", output, input}};
}

/// Returns the message.
std::string check_kept(const fs::path& file, const Words& arguments) {
    INFO(arguments[0], " ", arguments[1], " ", file.string());
    const std::string before = contents_of(file);
    const Finished run = run_hullscope(arguments);
    CHECK(run.status == 1);
    CHECK(has(run.err, "probably meant"));
    CHECK(contents_of(file) == before);
    return run.err;
}

void check_drawn_twice(const fs::path& picture) {
    for (int time = 0; time < 2; ++time) {
        CHECK(run_hullscope({"render", "--points", "5", "--size", "64x64", "-o", picture}).status == 0);
    }
}

std::ptrdiff_t files_in(const TempFolder& folder) {
    return std::distance(fs::directory_iterator(folder.path()), {});
}

} // namespace

TEST_CASE("a report replaces no asset though it is not among the inputs") {
    const TempFolder folder;
    const std::string input = folder.write("b.obj", ring_obj());
    const std::string binary("\0\0\x80?", 4);
    const std::vector<std::pair<std::string, std::string>> assets{
        {"a.obj", ring_obj()},
        {"damaged.OBJ", "garbage"},
        {"no extension", ring_obj()},
        {"mesh.html", ring_obj()},
        {"mesh.py", contents_of(data_file("cases/gltf-draco.glb"))},
        {"wide.csv", contents_of(data_file("cases/obj-utf16.obj"))},
        {"scene.jsonl", R"({"asset": {}})"},
        {"late.txt", std::string(70'000, '#') + "\n0 0 0\n"},
        {"scan.csv", "x,y,z\n0,0,0\n1,0,0\n"},
        {"damaged scan.csv", "x,y,z\n0,0,0\n1,oops\n"},
        {"ship.blend", "BLENDER"},
        {"gold.mtl", "# nothing yet\n"},
        {"materials", "newmtl gold\n"},
        {"wood.png", "version https://git-lfs.github.com/spec/v1\n"},
        {"wood", "\x89PNG\r\n"},
        {"scene.bin", "AAAA"},
        {"buffer", binary},
        {"studio.toml", "format = 1\n"},
        {"rules", "[[rule]]\ngroup = 'Hero'\n"},
    };
    for (const auto& [name, bytes] : assets) {
        const fs::path file = folder.write(name, bytes);
        for (const Words& arguments : reports(input, file)) {
            check_kept(file, arguments);
        }
    }
    CHECK(has(run_hullscope({"inspect", "--csv", input}).err, "the name after --csv is the file to write"));
}

TEST_CASE("a report replaces an earlier one under any name and goes to standard output") {
    const TempFolder folder;
    const std::string first = folder.write("圆环.obj", ring_obj());
    const std::string second = folder.write("rings.obj", rings_obj());
    for (const fs::path& file :
         {folder.path() / "odd.obj", folder.write("empty.csv", ""), folder.write("notes", "to do")}) {
        for (const std::string& input : {first, second}) {
            for (std::size_t kind = 0; kind < 4; ++kind) {
                CHECK(run_hullscope(reports(input, file)[kind]).status == 0);
                CHECK(run_hullscope(reports(input, "/dev/stdout")[kind]).out.starts_with(contents_of(file)));
            }
        }
    }
}

TEST_CASE("a hull replaces a mesh only when its input is chosen and never what a mesh needs") {
    const TempFolder folder;
    const std::string mesh = folder.write("a.obj", ring_obj());
    CHECK(has(check_kept(mesh, {"hull", "-o", mesh}), "hull " + mesh + " -o"));
    check_kept(mesh, {"hull", "--max-vertices", "8", "-o", mesh});
    for (const Words& input :
         {Words{"--seed", "1"}, Words{"--sample", "torus"}, Words{"--json", folder.write("b.obj", rings_obj())}}) {
        const std::string before = contents_of(mesh);
        CHECK(run_hullscope({"hull", input[0], input[1], "-o", mesh}).status == 0);
        CHECK(contents_of(mesh) != before);
    }
    CHECK(run_hullscope({"hull", "-o", folder.path() / "new.obj"}).status == 0);
}

TEST_CASE("an output is judged by the file at the end of its link") {
    const TempFolder folder;
    const std::string mesh = folder.write("a.obj", ring_obj());
    fs::create_symlink("damaged.OBJ", folder.path() / "link.csv");
    CHECK(
        has(check_kept(folder.write("damaged.OBJ", "garbage"), {"inspect", "--csv", folder.path() / "link.csv", mesh}),
            "--csv would replace a mesh"));
    const fs::path library = folder.write("gold.mtl", "newmtl gold\n");
    fs::create_symlink(library, folder.path() / "link.obj");
    check_kept(library, {"hull", mesh, "-o", folder.path() / "link.obj"});
}

TEST_CASE("a picture replaces an earlier one but no texture") {
    const TempFolder folder;
    const std::string png(
        "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1\0\0\0\1\x08\x06\0\0\0\x1f\x15\xc4\x89\0\0\0\x0aIDATx\x9c"
        "c\0\1\0\0\5\0\1\r\n-\xb4\0\0\0\0IEND\xae\x42`\x82",
        67);
    const std::string texture = folder.write("wood.png", png);
    folder.write("a.mtl", "newmtl wood\nmap_Kd drawn.png\nnorm wood.png\n");
    const std::string start = "mtllib a.mtl\nusemtl wood\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\n";
    const std::string mesh = folder.write("a.obj", start + "f 1/1 2/1 3/1\n");
    check_kept(texture, {"render", mesh, "-o", texture});
    check_kept(texture, {"render", folder.write("damaged.obj", start + "f 1 2 9\n"), "-o", texture});
    check_kept(texture, {"render", "-o", texture});
    check_drawn_twice(folder.path() / "drawn.png");
    check_kept(folder.path() / "drawn.png", {"render", mesh, "-o", folder.path() / "drawn.png"});
}

TEST_CASE("a GIF replaces an earlier one") {
    check_drawn_twice(TempFolder().path() / "drawn.gif");
}

TEST_CASE("an output that cannot be written is refused before any input is read") {
    const TempFolder folder;
    const std::string input = folder.write("damaged.obj", "f 1 2 3\n");
    fs::create_directory(folder.path() / "folder");
    for (const char* extension : {".obj", ".png"}) {
        fs::create_directory_symlink("folder", folder.path() / (std::string("folder") + extension));
    }
    for (const std::string place : {folder.path() / "gone/out", folder.path() / "folder", fs::path("/proc/out")}) {
        std::vector<Words> commands = reports(input, place);
        commands.push_back({"hull", input, "-o", place + ".obj"});
        commands.push_back({"render", input, "-o", place + ".png"});
        for (const Words& arguments : commands) {
            const Finished run = run_hullscope(arguments);
            CHECK(run.status == 1);
            CHECK(has(run.err, "cannot write the file"));
            CHECK_FALSE(has(run.err, "damaged.obj"));
        }
    }
}

TEST_CASE("a limit on file sizes is an error that leaves the earlier file and nothing else") {
    const TempFolder folder;
    const std::string trace = folder.write("steps.jsonl", "earlier");
    Words command = hullscope_command({"hull", "--trace", trace});
    command.insert(command.begin(), {"sh", "-c", R"(ulimit -f 2; exec "$0" "$@")"});
    const Finished run = Process(command).wait();
    CHECK(run.status == 1);
    CHECK(has(run.err, "steps.jsonl: cannot write the file"));
    CHECK(contents_of(trace) == "earlier");
    CHECK(files_in(folder) == 1);
}

TEST_CASE("a signal in mid-write leaves a whole file and nothing else") {
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        const TempFolder folder;
        const fs::path trace = folder.path() / "steps.jsonl";
        Process process(hullscope_command({"hull", "--points", "30000", "--shape", "sphere", "--trace", trace}));
        const auto has_bytes = [](const fs::directory_entry& entry) {
            std::error_code renamed;
            return entry.file_size(renamed) > 0 && !renamed;
        };
        bool writing = false;
        while (!writing && process.running()) {
            writing = std::ranges::any_of(fs::directory_iterator(folder.path()), has_bytes);
        }
        if (writing) {
            kill(process.id(), number);
        }
        process.wait();
        CHECK(files_in(folder) == 1);
        CHECK(std::ranges::count(contents_of(trace), '\n') == 30000 - 3);
    }
}
