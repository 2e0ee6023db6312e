// An input that starts with a brace is a log. Any other is a list of small numbers that make one, so that the replay
// meets every kind of nonsense without the reader in the way.

#include "engine/core/error.hpp"
#include "engine/io/step_log_file.hpp"
#include "engine/report/trace.hpp"
#include "engine/report/verdict_report.hpp"

#include <cstdlib>

namespace {

using namespace hullscope;

const std::vector<Vec3> points{{0, 0, 0}, {4, 0, 0},  {0, 4, 0}, {0, 0, 4},      {2, 2, 2},  {1, 1, 0.5},
                               {1, 1, 0}, {2, 0, 0},  {0, 0, 0}, {4, 4, 1e-300}, {-3, 1, 1}, {1e30, 1, 1},
                               {4, 4, 4}, {1, -2, 1}, {4, 4, 0}, {0.1, 0.2, 3.7}};

void require(bool holds) {
    if (!holds) {
        std::abort();
    }
}

StepLog log_from(std::span<const std::uint8_t> bytes) {
    const auto take = [&]() -> Index {
        const Index value = bytes.empty() ? 0 : bytes.front();
        bytes = bytes.subspan(bytes.empty() ? 0 : 1);
        return value;
    };
    const auto face = [&] { return Triangle{take() % 16, take() % 16, take() % 16}; };
    StepLog log{{{.created = {{0, 2, 1}, {0, 1, 3}, {0, 3, 2}, {1, 2, 3}}}}};
    log.steps.front().created.resize(4 - take() % 5);
    for (Index more = take() % 4; more > 0; --more) {
        log.steps.front().created.push_back(face());
    }
    while (!bytes.empty() && log.steps.size() < 64) {
        const Index shape = take();
        LoggedStep& step = log.steps.emplace_back(LoggedStep{take() % 16});
        step.faces = shape < 128 ? LoggedStep::Faces::left_to_us : LoggedStep::Faces::logged;
        for (Index i = 0; shape >= 128 && i < shape % 4; ++i) {
            step.removed.push_back((shape & 64) != 0 ? FaceName(face()) : FaceName(take() % 32));
        }
        for (Index i = 0; shape >= 128 && i < shape / 4 % 8; ++i) {
            step.created.push_back(face());
        }
        step.discarded.resize(shape / 32 % 2, take() % 16);
    }
    return log;
}

void check(const StepLog& log) {
    const JudgedRun run = replay(points, log, {0.01});
    const HullHistory& history = run.history;
    require(history.last_step() == log.steps.size());
    for (Index step = 1; step <= history.last_step(); ++step) {
        require(history.triangles_at(step).size() == history.steps()[step].faces);
        require(history.steps()[step].outside <= points.size());
    }
    for (Index point = 0; point < points.size(); ++point) {
        require(history.owners_of(point).size() <= history.last_step());
    }
    for (const Finding& finding : run.verdict.findings) {
        require(!finding_text(finding, 1).empty());
    }
    require(!run.verdict.findings.empty() || !find_fault(points, history.triangles_at(history.last_step())));
    require(!verdict_json(run, 1).empty());
    require(parse_step_log(hull_trace(history, TracedPoints::named), "trace", points.size()).steps.size() ==
            log.steps.size());
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    try {
        check(text.starts_with('{') ? parse_step_log(text, "log", points.size()) : log_from({data, size}));
    } catch (const Error& error) {
        require(std::string_view(error.what()).starts_with("log"));
    }
    return 0;
}
