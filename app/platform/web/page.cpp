#include "app/platform/platform.hpp"
#include "app/platform/web/bridge.hpp"

namespace hullscope {
namespace {

class BrowserPage : public Page {
public:
    std::optional<std::string> take_failure() override { return reply(page_failure()); }
    void choose(Choice choice) override { page_choose(choice == Choice::folder); }

    void download(const std::string& name, std::string_view bytes) override {
        page_download(name.c_str(), bytes.data(), bytes.size());
    }

    void download_licences() override { page_download_licences(); }
    void remember(const std::filesystem::path& file) override { page_remember(file.c_str()); }

    std::optional<std::string> link_to(std::span<const std::string> arguments) override {
        return reply(page_link_to(json_list(arguments).c_str()));
    }

    bool ask_for_clipboard() override { return page_ask_for_clipboard(); }

    [[nodiscard]] bool browser_keeps(std::string_view key) const override {
        return page_keeps_key(std::string(key).c_str());
    }
};

} // namespace

Page* hosting_page() {
    static BrowserPage page;
    return &page;
}

} // namespace hullscope
