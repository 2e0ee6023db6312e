#include "app/document/questions.hpp"
#include "app/document/results.hpp"
#include "tests/app/assets.hpp"

#include <doctest/doctest.h>

#include <atomic>
#include <thread>

using namespace hullscope;

namespace {

/// Holds the work back until it is opened.
struct Gate {
    std::atomic<bool> open = false;
    std::atomic<int> finished = 0;
};

/// The asset's number of points, times a factor.
struct Multiple {
    using Result = std::size_t;

    std::shared_ptr<Gate> gate;
    std::size_t factor;

    Result work_out(const Asset& asset, Progress& progress) const {
        while (!gate->open) {
            std::this_thread::yield();
        }
        progress.report("Multiplying", 1);
        ++gate->finished;
        if (factor == 0) {
            throw Error("no factor");
        }
        return factor * asset.mesh.positions.size();
    }

    bool operator==(const Multiple&) const = default;
};

struct Asker {
    Asker() { results.start_over(testing::asset_of(CloudRecipe{.count = 10})); }
    ~Asker() { gate->open = true; }

    Answer<Multiple> ask(std::size_t factor, Start start = Start::now) {
        return results.ask(Multiple{gate, factor}, start);
    }

    void finish() {
        gate->open = true;
        while (results.working()) {
            results.poll();
            std::this_thread::yield();
        }
    }

    std::shared_ptr<Gate> gate = std::make_shared<Gate>();
    Results results;
};

} // namespace

TEST_CASE_FIXTURE(Asker, "a question gets its progress and then its result and is worked out once") {
    CHECK(ask(3).progress == 0.0);
    results.poll();
    CHECK(!ask(3).result);
    finish();
    const Answer<Multiple> answer = ask(3);
    REQUIRE(answer.current());
    CHECK(*answer.result == 30);
    CHECK(ask(3).result == answer.result);
    CHECK(gate->finished == 1);
}

TEST_CASE_FIXTURE(Asker, "a new question replaces the one under way") {
    ask(2);
    ask(3);
    finish();
    CHECK(*ask(3).result == 30);
    CHECK(gate->finished == 1);
}

TEST_CASE_FIXTURE(Asker, "a question in turn lets the last one finish and shows that answer meanwhile") {
    ask(2, Start::in_turn);
    ask(3, Start::in_turn);
    finish();
    const Answer<Multiple> meanwhile = ask(3, Start::in_turn);
    CHECK(!meanwhile.current());
    CHECK(meanwhile.question.value().factor == 2);
    CHECK(*meanwhile.result == 20);
    finish();
    CHECK(*ask(3, Start::in_turn).result == 30);
}

TEST_CASE_FIXTURE(Asker, "a question in place is answered at once") {
    gate->open = true;
    const Answer<Multiple> answer = ask(4, Start::in_place);
    REQUIRE(answer.current());
    CHECK(*answer.result == 40);
}

TEST_CASE_FIXTURE(Asker, "no answer about one asset is given for the next and the change waits for no work") {
    ask(2);
    results.start_over(testing::asset_of(CloudRecipe{.count = 7})); // the gate is still shut
    CHECK(!results.working());
    ask(2);
    finish();
    CHECK(*ask(2).result == 14);
    results.start_over(testing::asset_of(CloudRecipe{.count = 5}));
    CHECK(!ask(2).result);
}

TEST_CASE_FIXTURE(Asker, "withdrawing keeps a result and lets a failure be tried again") {
    ask(2);
    finish();
    results.withdraw<Multiple>();
    CHECK(ask(2).current());

    ask(0);
    finish();
    CHECK(ask(0).failure == "no factor");
    CHECK(!results.working());
    results.withdraw<Multiple>();
    CHECK(ask(0).failure.empty());
    CHECK(results.working());
}

TEST_CASE("only a small hull of a small cloud is checked within a frame") {
    const auto run_of = [](std::size_t count) {
        return std::make_shared<const HullRun>(testing::asset_of(CloudRecipe{CloudShape::sphere, count}));
    };
    const SharedRun small = run_of(2000);
    CHECK(StepFault{small, 1}.start() == Start::in_place);
    CHECK(StepFault{small, small->history.last_step()}.start() == Start::now);
    CHECK(StepFault{run_of(25'000), 1}.start() == Start::now);
}
