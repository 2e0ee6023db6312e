// What is worked out from an asset when somebody asks for it.
#pragma once

#include "app/document/asset.hpp"
#include "app/document/job.hpp"

#include <map>
#include <typeindex>

namespace hullscope {

/// A question is a small value that names a result, and knows how to work it out on any thread.
template <class Type>
concept Question = requires(const Type& question, const Asset& asset, Progress& progress) {
    { question == question } -> std::same_as<bool>;
    { question.work_out(asset, progress) } -> std::same_as<typename Type::Result>;
};

/// The latest that is known. While work is under way it is of an earlier question, or of none.
template <Question Asked>
struct Answer {
    std::optional<Asked> question;
    std::shared_ptr<const typename Asked::Result> result;
    std::string failure;            ///< Why the question has no result.
    std::optional<double> progress; ///< From 0 to 1, while work is under way.
    const char* stage = "";         ///< What that progress is of.

    /// Whether it answers the question that was just asked, as it does whenever no work is under way.
    [[nodiscard]] bool current() const { return !progress; }
};

/// When the work on a new question starts.
enum class Start {
    now,      ///< In the background. Work on an earlier question of its type is cancelled.
    in_turn,  ///< In the background, after such work, so that answers keep arriving while a slider is dragged.
    in_place, ///< On this thread. It is for work of milliseconds, whose progress would only flicker.
};

/// Keeps the latest answer to each type of question.
class Results {
public:
    /// Forgets all that is known of the last asset.
    void start_over(SharedAsset asset);

    /// Ask in every frame that needs the answer: only a new question starts any work.
    template <Question Asked>
    Answer<Asked> ask(const Asked& question, Start start = Start::now);

    /// Stops the work on such a question, and forgets a failure, so that asking tries again. A result is kept.
    template <Question Asked>
    void withdraw();

    /// Takes in finished work.
    void poll();
    [[nodiscard]] bool working() const;

private:
    struct Slot {
        std::any question; ///< The one that is being worked on, or else was answered.
        std::any answer;
        Job job;

        void clear();
    };

    template <Question Asked>
    static Answer<Asked> answer_to(const Asked& question, const Asset& asset, Progress& progress);

    SharedAsset asset_;
    std::map<std::type_index, Slot> slots_;
};

template <Question Asked>
Answer<Asked> Results::ask(const Asked& question, Start start) {
    Slot& slot = slots_[typeid(Asked)];
    const auto* last = std::any_cast<Asked>(&slot.question);
    if ((last == nullptr || *last != question) && !(start == Start::in_turn && slot.job.running())) {
        if (start == Start::in_place) {
            Progress unwatched;
            slot.job.cancel();
            slot.answer = answer_to(question, *asset_, unwatched);
        } else {
            slot.job.start(
                [question, asset = asset_](Progress& progress) { return answer_to(question, *asset, progress); },
                [&slot](Answer<Asked> found) { slot.answer = std::move(found); });
        }
        slot.question = question;
    }
    Answer<Asked> answer = slot.answer.has_value() ? std::any_cast<Answer<Asked>>(slot.answer) : Answer<Asked>{};
    if (const Progress* progress = slot.job.progress()) {
        answer.progress = progress->fraction();
        answer.stage = progress->stage();
    }
    return answer;
}

template <Question Asked>
void Results::withdraw() {
    Slot& slot = slots_[typeid(Asked)];
    const auto* answer = std::any_cast<Answer<Asked>>(&slot.answer);
    if (answer != nullptr && answer->result) {
        slot.job.cancel();
        slot.question = *answer->question;
    } else {
        slot.clear();
    }
}

template <Question Asked>
Answer<Asked> Results::answer_to(const Asked& question, const Asset& asset, Progress& progress) {
    try {
        return {question, std::make_shared<const typename Asked::Result>(question.work_out(asset, progress))};
    } catch (const std::bad_alloc&) {
        return {question, nullptr, "there is not enough memory"};
    } catch (const std::exception& error) {
        return {question, nullptr, error.what()};
    }
}

} // namespace hullscope
