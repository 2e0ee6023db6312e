#include "app/workbench/workbench.hpp"
#include "engine/mesh/samples.hpp"
#include "tests/support/files.hpp"

#include <doctest/doctest.h>

#include <set>

using namespace hullscope;
using namespace hullscope::testing;

namespace {

using Names = std::set<std::string>;

struct Lecture : Workbench {
    Lecture() : Workbench({}, {}) { wait(); }

    void wait() { status().wait_for_task(600); }

    void open(const Source& source) {
        loader().open(source);
        wait();
    }

    void look_from(const Vec3& direction) { mode().camera().turn_to_look_from(direction); }

    /// Where that position is shown.
    void click(const Vec3& position, PointerEvent::Kind kind = PointerEvent::Kind::click) {
        const View view = mode().camera().view(viewing().scene_size);
        mode().pointer({kind, view.project(position).value()}, view);
        wait();
    }

    [[nodiscard]] Picture picture() const {
        Picture all = scene();
        debug_draw(all);
        return all;
    }

    [[nodiscard]] std::string title() const { return picture().caption.title; }
    [[nodiscard]] bool says(std::string_view words) const {
        return picture().caption.sentence.find(words) != std::string::npos;
    }

    [[nodiscard]] Names legend() const {
        Names names;
        for (const LegendEntry& entry : picture().legend) {
            names.insert(entry.name);
        }
        return names;
    }

    /// The numbers of that colour, and how many of them are hollow.
    [[nodiscard]] std::pair<std::multiset<int>, int> numbers(Color color) const {
        std::pair<std::multiset<int>, int> found;
        for (const DrawLabel& label : picture().scenery.overlay.labels) {
            if (label.color == color) {
                found.first.insert(std::stoi(label.text));
                found.second += label.place == LabelPlace::centred ? 1 : 0;
            }
        }
        return found;
    }
};

std::multiset<int> from_one_to(int last) {
    std::multiset<int> numbers;
    while (last > 0) {
        numbers.insert(last--);
    }
    return numbers;
}

// The cube reaches 0.5 along each axis, and is first seen from the side of positive x, y and z.
const SampleName cube{"Cube"};
constexpr Vec3 on_front_face{0.2, 0.1, 0.5};
constexpr Vec3 on_top_edge{0.1, 0.5, 0.5};

} // namespace

TEST_CASE_FIXTURE(Lecture, "clicks split and remove, the caption shows the terms that changed, and all can be undone") {
    open(cube);
    CHECK(title() == "Cube: V − E + F = 8 − 12 + 6 = 2");
    CHECK(says("8 − 18 + 12"));
    CHECK_FALSE(mode().undo());

    click(on_top_edge);
    CHECK(title() == "Edge split: (8 + 1) − (12 + 1) + 6 = 2");
    CHECK(says("χ stays 2"));
    click({0.5, 0.1, 0.2});
    CHECK(title() == "Face split: 9 − (13 + 1) + (6 + 1) = 2");
    CHECK(legend().contains("new edge"));
    CHECK_FALSE(legend().contains("new vertex"));
    click(on_front_face, PointerEvent::Kind::right_click);
    CHECK(title() == "Face removed: 9 − 14 + (7 − 1) = 1");
    CHECK(says("from 2 to 1. It is now topologically a disc"));
    CHECK(document().report().topology()->euler() == 1);

    for (int edit = 0; edit < 3; ++edit) { // faster than they are made
        CHECK(mode().undo());
    }
    CHECK(mode().redo());
    wait();
    CHECK(title() == "Edge split: (8 + 1) − (12 + 1) + 6 = 2");
    click(on_front_face);
    CHECK_FALSE(mode().redo());
}

TEST_CASE_FIXTURE(Lecture, "a click goes to what is seen, and never edits a file, a fine sample or a hull") {
    open(cube);
    click({-0.5, 0.1, -0.5}); // on a hidden edge
    CHECK(title().starts_with("Face split"));
    open(cube);
    CHECK_FALSE(mode().redo());
    click({0, 1, 0});
    mode().timeline().go_to(2);
    click(on_front_face);
    CHECK_FALSE(mode().undo());
    for (const Source& source : {Source(data_file("../../assets/samples/cube.obj")), Source(SampleName{"Sphere"})}) {
        open(source);
        const SharedAsset before = document().asset();
        click({0, 0, 0});
        CHECK(document().asset() == before);
    }
}

TEST_CASE_FIXTURE(Lecture, "the command line of an edited sample has its edits") {
    open(SampleName{"Cube", parse_edits("split-face:2,remove-face:1")});
    CHECK(command_line().value().find("split-face:2,remove-face:1") != std::string::npos);
    CHECK(mode().undo());
    wait();
    CHECK(title() == "Face split: 8 − (12 + 1) + (6 + 1) = 2");
}

TEST_CASE_FIXTURE(Lecture, "labels number every element once, and the hidden ones hollow") {
    const Palette& colors = viewing().palette();
    viewing().labels = true;
    open(cube);
    // From a corner's side one vertex is hidden, with its three edges and three faces.
    CHECK(numbers(colors.yellow) == std::pair(from_one_to(8), 1));
    CHECK(numbers(colors.ink) == std::pair(from_one_to(12), 3));
    CHECK(numbers(colors.sky) == std::pair(from_one_to(6), 3));
    look_from({0, 0, 1});
    CHECK(numbers(colors.yellow).second == 4);
    CHECK(numbers(colors.ink).second == 8);
    CHECK(numbers(colors.sky).second == 5);
}

TEST_CASE_FIXTURE(Lecture, "on a small screen no number of a countable sample covers another") {
    viewing().labels = true;
    viewing().scene_size = {664, 696};                    // of a window of 1024×768
    mode().camera().margins = {.top = 115, .bottom = 65}; // three lines of caption, and two of legend
    for (const MeshSample& sample : mesh_samples()) {
        if (sample.grain != Grain::countable) {
            continue;
        }
        open(SampleName{std::string(sample.name)});
        const View view = mode().camera().view(viewing().scene_size);
        std::vector<WindowPoint> places;
        double least = HUGE_VAL;
        for (const DrawLabel& label : picture().scenery.overlay.labels) {
            if (label.place != LabelPlace::beside) {
                const WindowPoint place = view.project(label.position).value();
                for (const WindowPoint& other : places) {
                    least = std::min(least, distance(place, other));
                }
                places.push_back(place);
            }
        }
        CAPTURE(std::string(sample.name));
        CHECK(places.size() >= 14);          // the tetrahedron's
        CHECK(least >= 1.75 * badge_radius); // the rims of two discs may overlap, but not their digits
    }
}

TEST_CASE_FIXTURE(Lecture, "the legend lists back faces and hidden edges only while there are some") {
    open(cube);
    click(on_front_face, PointerEvent::Kind::right_click);
    look_from({0, 0, 1}); // into the box
    CHECK(legend() == Names{"back faces", "vertices", "edges", "boundary loops"});
    look_from({0, 0, -1});
    CHECK(legend() == Names{"vertices", "hidden vertices", "edges", "hidden edges", "boundary loops"});
    look_from({1, 0, 0});
    CHECK_FALSE(legend().contains("back faces"));
    mode().camera().frame({Vec3(0), 0.05}); // from within
    CHECK(legend().contains("back faces"));
}

TEST_CASE_FIXTURE(Lecture, "captions name the surface, and tell those of equal χ apart") {
    open(SampleName{"Torus"});
    CHECK(says("Two-sided and closed, with 1 handle"));
    open(SampleName{"Möbius strip"});
    CHECK(says("One-sided and open, with 1 cross-cap and 1 boundary loop"));
    open(SampleName{"Klein bottle"});
    CHECK(title() == "Klein bottle");
    CHECK(says("One-sided and closed, with 2 cross-caps."));
    CHECK(document().report().lod.value().reason.find("hole") == std::string::npos);
    open(SampleName{"Chain"});
    CHECK(title() == "Chain: 5 components, each topologically a torus");
    open(data_file("../../assets/samples/cube.obj"));
    CHECK(title() == "Topologically a sphere");
    CHECK(says("8 − 12 + 6 = 2"));
    CHECK(legend().contains("hidden edges"));
}
