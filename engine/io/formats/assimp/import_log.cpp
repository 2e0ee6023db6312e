#include "engine/io/formats/assimp/import_log.hpp"

#include <assimp/DefaultLogger.hpp>

#include <string_view>

namespace hullscope::io {

class ImportLog::Listener : public Assimp::NullLogger {
public:
    explicit Listener(std::string& loss) : loss_(loss) {}

    void OnError(const char* message) override { last_error_ = message; }

    void OnWarn(const char* message) override {
        const std::string_view text = message;
        if (loss_.empty() && text.find("Model link") != std::string_view::npos) {
            loss_ = last_error_; // empty for an object of a kind that it does not know, which is no loss
        }
        last_error_.clear();
    }

private:
    std::string& loss_;
    std::string last_error_;
};

ImportLog::ImportLog() {
    static std::mutex one_log;
    turn_ = std::unique_lock(one_log);
    listening_ = Assimp::DefaultLogger::isNullLogger(); // a program with a log of its own keeps it
    if (listening_) {
        Assimp::DefaultLogger::set(new Listener(loss_)); // it takes ownership
    }
}

ImportLog::~ImportLog() {
    if (listening_) {
        Assimp::DefaultLogger::kill();
    }
}

} // namespace hullscope::io
