#include "tests/app/window/desktop.hpp"

#include "engine/core/paths.hpp"

#include <X11/Xatom.h>
#include <X11/Xutil.h>
#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <iterator>
#include <sstream>
#include <thread>
#include <utility>

namespace hullscope::testing {
namespace {

using namespace std::chrono_literals;

void require(bool holds, const std::string& what) {
    if (!holds) {
        throw std::runtime_error(what);
    }
}

bool close_to(Color a, Color b) {
    return std::abs(a.r - b.r) + std::abs(a.g - b.g) + std::abs(a.b - b.b) <= 12;
}

std::string uri_list(const std::vector<std::filesystem::path>& files) {
    std::string list;
    for (const std::filesystem::path& file : files) {
        list += "file://";
        for (const char byte : to_utf8(file)) {
            list += byte == '/' ? "/" : fmt::format("%{:02X}", static_cast<unsigned char>(byte));
        }
        list += "\r\n";
    }
    return list;
}

} // namespace

struct Desktop::Connection {
    Display* display;
    ::Window own_window;

    explicit Connection(const std::string& name) : display(XOpenDisplay(name.c_str())) {
        require(display != nullptr, "cannot connect to Xvfb");
        own_window = XCreateSimpleWindow(display, XDefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
    }
    ~Connection() { XCloseDisplay(display); }
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;

    [[nodiscard]] Atom atom(const char* name) const { return XInternAtom(display, name, False); }

    [[nodiscard]] std::string property(::Window window, const char* name) const {
        Atom type = 0;
        int format = 0;
        unsigned long size = 0;
        unsigned long left = 0;
        unsigned char* data = nullptr;
        XGetWindowProperty(display, window, atom(name), 0, 4096, False, AnyPropertyType, &type, &format, &size, &left,
                           &data);
        std::string text(data, data + size);
        XFree(data);
        return text;
    }

    [[nodiscard]] XEvent await(int type) const {
        XEvent event{};
        require(eventually([&] { return XCheckTypedEvent(display, type, &event) != 0; }), "the program did not answer");
        return event;
    }

    void send(::Window target, const char* message, const std::array<unsigned long, 4>& data) const {
        XEvent event{};
        event.xclient = {.type = ClientMessage, .window = target, .message_type = atom(message), .format = 32};
        event.xclient.data.l[0] = static_cast<long>(own_window);
        std::ranges::copy(data, event.xclient.data.l + 1);
        XSendEvent(display, target, False, NoEventMask, &event);
    }

    void serve(const std::string& text) const {
        const XSelectionRequestEvent request = await(SelectionRequest).xselectionrequest;
        XChangeProperty(display, request.requestor, request.property, request.target, 8, PropModeReplace,
                        reinterpret_cast<const unsigned char*>(text.data()), static_cast<int>(text.size()));
        XEvent reply{};
        reply.xselection = {.type = SelectionNotify,
                            .requestor = request.requestor,
                            .selection = request.selection,
                            .target = request.target,
                            .property = request.property,
                            .time = request.time};
        XSendEvent(display, request.requestor, False, NoEventMask, &reply);
        XSync(display, False);
    }
};

std::size_t Screenshot::count(Color color) const {
    return std::ranges::count_if(pixels, [&](Color pixel) { return close_to(pixel, color); });
}

glm::ivec2 Screenshot::find(Color color) const {
    const auto at = std::search_n(pixels.begin(), pixels.end(), 8, color, close_to);
    require(at != pixels.end(), "that colour is not in the picture");
    return {(at - pixels.begin()) % width, (at - pixels.begin()) / width};
}

bool eventually(const std::function<bool()>& condition) {
    const auto end = std::chrono::steady_clock::now() + 40s;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > end) {
            return false;
        }
        std::this_thread::sleep_for(10ms);
    }
    return true;
}

Desktop::Desktop(const Words& arguments, const Words& environment, const std::function<void(Desktop&)>& prepare)
    : server_({"Xvfb", "-displayfd", "1", "-screen", "0", "1440x900x24", "-nolisten", "tcp", "-noreset"}) {
    require(eventually([&] { return server_.output_so_far().ends_with('\n'); }), "Xvfb did not start");
    display_ = ":" + std::to_string(std::stoi(server_.output_so_far()));
    x_ = std::make_unique<Connection>(display_);
    run({"xdotool", "mousemove", "1070", "5"}); // with no window manager, keys go to the window under the mouse
    if (prepare) {
        prepare(*this);
    }
    Words all = environment;
    all.push_back("DISPLAY=" + display_);
    program_.emplace(hullscope_command(arguments), all);
    eventually([&] { return !program_->running() || title().find("step") != std::string::npos; });
    if (!program_->running()) {
        throw std::runtime_error("the program ended: " + program_->wait().err);
    }
}

Desktop::~Desktop() = default;

void Desktop::run(const Words& command) const {
    const Finished finished = Process(command, {"DISPLAY=" + display_}).wait();
    require(finished.status == 0, command.front() + " failed: " + finished.err);
}

void Desktop::keys(const Words& names, int milliseconds_apart) const {
    Words command{"xdotool", "key", "--delay", std::to_string(milliseconds_apart)};
    command.insert(command.end(), names.begin(), names.end());
    run(command);
}

void Desktop::type(const std::string& text) const {
    run({"xdotool", "type", "--", text});
}

void Desktop::click(glm::ivec2 position, int button) const {
    run({"xdotool", "mousemove", std::to_string(position.x), std::to_string(position.y), "click",
         std::to_string(button)});
}

void Desktop::drag(glm::ivec2 from, glm::ivec2 to, int button) const {
    run({"xdotool", "mousemove", std::to_string(from.x), std::to_string(from.y), "mousedown", std::to_string(button),
         "mousemove", std::to_string(to.x), std::to_string(to.y), "mouseup", std::to_string(button)});
}

void Desktop::drop(const std::vector<std::filesystem::path>& files) const {
    constexpr unsigned long version = 5;
    XSetSelectionOwner(x_->display, x_->atom("XdndSelection"), x_->own_window, CurrentTime);
    x_->send(window(), "XdndEnter", {version << 24, x_->atom("text/uri-list"), 0, 0});
    x_->send(window(), "XdndPosition", {0, 1070 << 16 | 5, CurrentTime, x_->atom("XdndActionCopy")});
    require((x_->await(ClientMessage).xclient.data.l[1] & 1) == 1, "the window does not accept drops");
    x_->send(window(), "XdndDrop", {0, CurrentTime, 0, 0});
    x_->serve(uri_list(files));
    require(x_->await(ClientMessage).xclient.message_type == x_->atom("XdndFinished"), "the drop was not finished");
}

void Desktop::paste(const std::string& text) const {
    XSetSelectionOwner(x_->display, x_->atom("CLIPBOARD"), x_->own_window, CurrentTime);
    XSync(x_->display, False);
    keys({"ctrl+v"});
    x_->serve(text);
}

std::string Desktop::clipboard() const {
    wait_until_asleep();
    XConvertSelection(x_->display, x_->atom("CLIPBOARD"), x_->atom("UTF8_STRING"), x_->atom("COPIED"), x_->own_window,
                      CurrentTime);
    return x_->await(SelectionNotify).xselection.property != 0 ? x_->property(x_->own_window, "COPIED") : "";
}

unsigned long Desktop::window() const {
    ::Window root = 0;
    ::Window parent = 0;
    ::Window* children = nullptr;
    unsigned count = 0;
    XQueryTree(x_->display, XDefaultRootWindow(x_->display), &root, &parent, &children, &count);
    const std::vector<::Window> windows(children, children + count);
    XFree(children);
    const auto named =
        std::ranges::find_if(windows, [&](::Window each) { return !x_->property(each, "_NET_WM_NAME").empty(); });
    return named != windows.end() ? *named : 0;
}

std::string Desktop::title() const {
    const ::Window found = window();
    return found != 0 ? x_->property(found, "_NET_WM_NAME") : "";
}

bool Desktop::titled(const std::string& text) const {
    return eventually([&] { return title().find(text) != std::string::npos; });
}

/// Asleep means that no thread is running or waiting to, and none has used any time, for a good many looks in a row.
void Desktop::wait_until_asleep() const {
    const auto activity = [&] {
        std::string all;
        std::error_code thread_ended;
        for (const auto& task :
             std::filesystem::directory_iterator(fmt::format("/proc/{}/task", program_->id()), thread_ended)) {
            const std::string status = contents_of(task.path() / "stat");
            std::istringstream fields(status.substr(std::min(status.rfind(')') + 1, status.size())));
            const Words words(std::istream_iterator<std::string>(fields), {});
            all += words.size() > 12 ? words[0] + words[11] + "+" + words[12] : "R";
        }
        return all;
    };
    std::string last;
    int quiet_looks = 0;
    require(eventually([&] {
                const std::string now = activity();
                quiet_looks = std::exchange(last, now) == now && now.find_first_of("RD") == std::string::npos
                                  ? quiet_looks + 1
                                  : 0;
                return quiet_looks >= 25;
            }),
            "the program never went to sleep");
}

Screenshot Desktop::settled(const Rectangle& area) const {
    wait_until_asleep();
    return screenshot(area);
}

Screenshot Desktop::screenshot(const Rectangle& area) const {
    XImage* image = XGetImage(x_->display, XDefaultRootWindow(x_->display), area.x, area.y, area.width, area.height,
                              XAllPlanes(), ZPixmap);
    Screenshot shot{area.width};
    for (int y = 0; y < area.height; ++y) {
        for (int x = 0; x < area.width; ++x) {
            shot.pixels.push_back(Color::hex(static_cast<std::uint32_t>(XGetPixel(image, x, y))));
        }
    }
    XDestroyImage(image);
    return shot;
}

} // namespace hullscope::testing
