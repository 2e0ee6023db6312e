#include "app/document/file_list.hpp"
#include "app/document/saver.hpp"
#include "app/document/settings.hpp"
#include "app/platform/platform.hpp"
#include "tests/support/files.hpp"

#include <doctest/doctest.h>

#include <thread>

using namespace hullscope;
using namespace hullscope::testing;

namespace {

struct Desk {
    explicit Desk(const ReportSettings& common = {}) : document(common) {}

    void finish() { status.wait_for_task(600); }

    Status status;
    Document document;
    std::vector<Arrival> arrivals;
    AssetLoader loader{document, status, {}, [this](Arrival arrival) { arrivals.push_back(arrival); }};
    FileList files{document, loader, status};
};

} // namespace

TEST_CASE("settings survive a round trip and damage gives the defaults") {
    const TempFolder folder;
    const std::filesystem::path file = folder.write("settings.json", R"({"format": 1, "width": 800, "height": 600,
        "theme": "light", "text_size": "large", "recent_files": ["/a/圆.obj"], "later": true})");
    const Settings expected{{800, 600}, Theme::light, TextSize::large, {u8"/a/圆.obj"}};
    CHECK(read_settings(file) == expected);
    write_settings(file, expected);
    CHECK(read_settings(file) == expected);
    CHECK(contents_of(file).find("later") != std::string::npos);
    for (const std::string& damaged :
         {std::string("{\"format\": 1, \"wi"), std::string("[]"), std::string(100'000, '['),
          std::string(R"({"format": 1, "width": -5, "height": "x", "recent_files": 3})")}) {
        CHECK(read_settings(folder.write("settings.json", damaged)) == Settings{});
    }
}

TEST_CASE("a replaced or cancelled load never arrives") {
    Desk desk;
    desk.loader.open(CloudRecipe{CloudShape::sphere, 50'000});
    desk.loader.open(SampleName{"Torus"});
    desk.finish();
    CHECK(desk.document.report().topology()->genus == 1);
    desk.loader.open(CloudRecipe{CloudShape::sphere, 50'000});
    desk.status.cancel_task();
    desk.loader.open(std::filesystem::path("missing.obj"));
    desk.finish();
    CHECK(desk.document.asset()->name == "Torus");
    CHECK(desk.arrivals == std::vector{Arrival::fresh});
    CHECK(desk.status.notice().value().text.find("missing.obj") != std::string::npos);
}

TEST_CASE("faulty rules stop the files that came with them") {
    const TempFolder folder;
    Desk desk;
    desk.files.open_paths({folder.write("a.xyz", "0 0 0\n"), folder.write("studio.toml", "[[rule]]\ngrop = 1\n")});
    CHECK(!desk.status.busy());
    CHECK(desk.status.notice().value().text.find("studio.toml:2") != std::string::npos);
}

TEST_CASE("side files that come with a model are not listed, but one alone is tried") {
    const TempFolder folder;
    const std::filesystem::path materials = folder.write("a.MTL", "newmtl red\n");
    const std::filesystem::path model = folder.write("b.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    Desk desk;
    desk.files.open_paths({materials, model, folder.write("c.png", "")});
    desk.finish();
    CHECK(desk.files.found()->files == std::vector{model});
    desk.files.open_paths({materials});
    desk.finish();
    CHECK(desk.status.shows(Notice::Kind::error));
}

TEST_CASE("a choice for one file ends with it and one for all files stays") {
    Desk desk({.unit = Unit::cm});
    desk.loader.open(CloudRecipe{});
    desk.finish();
    desk.document.set_report_settings({.unit = Unit::mm, .shading = Shading::hair});
    desk.loader.set_weld(Weld::off());
    desk.finish();
    CHECK(desk.arrivals.back() == Arrival::reload);
    CHECK(desk.document.report().metres_per_unit == 0.001);
    desk.loader.open(CloudRecipe{});
    desk.finish();
    CHECK(desk.document.report().metres_per_unit == 0.01);
    CHECK(desk.document.report().shading_inferred);
}

TEST_CASE("another arithmetic runs the same asset again") {
    Desk desk;
    desk.loader.open(CloudRecipe{});
    desk.finish();
    const SharedAsset asset = desk.document.asset();
    desk.loader.set_run({Arithmetic::float32});
    desk.finish();
    CHECK(desk.arrivals == std::vector{Arrival::fresh, Arrival::rerun});
    CHECK(desk.document.asset() == asset);
    CHECK(desk.document.hull_run()->history.arithmetic() == Arithmetic::float32);
}

TEST_CASE("saves that overlap each get a file and all are finished at the end") {
    const TempFolder folder;
    Desk desk;
    desk.files.open_paths({folder.write("a.xyz", "0 0 0\n")});
    desk.finish();
    folder.write("a-note.txt", "mine");
    {
        Saver saver(desk.document, desk.status);
        saver.save(Saver::Place::beside_input, "-note.txt", [] { return "new"; });
        saver.save(Saver::Place::beside_input, "-note.txt", [] { return "new"; });
    }
    CHECK(contents_of(folder.path() / "a-note.txt") == "mine");
    CHECK(contents_of(folder.path() / "a-note-2.txt") == "new");
    CHECK(contents_of(folder.path() / "a-note-3.txt") == "new");
}

TEST_CASE("a job runs off the calling thread and hands its result over on it") {
    Job job;
    std::thread::id worker;
    std::thread::id taker;
    job.start([](Progress&) { return std::this_thread::get_id(); },
              [&](std::thread::id id) {
                  worker = id;
                  taker = std::this_thread::get_id();
              });
    job.wait(60);
    job.poll();
    CHECK(taker == std::this_thread::get_id());
    CHECK(worker != taker);
}

TEST_CASE("a copied command line keeps odd names whole") {
    CHECK(shell_command(std::vector<std::string>{"hullscope", "/a b/it's $x.obj"}) ==
          R"(hullscope '/a b/it'\''s $x.obj')");
}
