#include "tests/app/window/desktop.hpp"

#include "engine/core/paths.hpp"

#include <X11/Xatom.h>
#include <X11/Xutil.h>
#include <X11/keysym.h>
#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <thread>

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

/// The program may close its window at any moment, such as between Ctrl+Q and the mark that follows it.
int ignore_closed_window(Display* /*display*/, XErrorEvent* error) {
    if (error->error_code != BadWindow) {
        fmt::print(stderr, "X error {} in request {}\n", error->error_code, error->request_code);
        std::abort();
    }
    return 0;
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
        XSetErrorHandler(ignore_closed_window);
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

    /// Straight to the window, wherever the mouse is. GLFW ignores a press that is no later than that key's last, so
    /// this is a key that no test presses.
    void press_pause(::Window target, Time time) const {
        for (const int type : {KeyPress, KeyRelease}) {
            XEvent event{};
            event.xkey = {.type = type, .window = target, .time = time, .keycode = XKeysymToKeycode(display, XK_Pause)};
            XSendEvent(display, target, False, NoEventMask, &event);
        }
        XSync(display, False);
    }

    /// The next message of a drag. GLFW asks for what is dragged at the drop, but Wine at the start.
    [[nodiscard]] XClientMessageEvent answer_to_drag(const std::string& dragged) const {
        XEvent event{};
        const auto answered = [&] {
            if (XCheckTypedEvent(display, SelectionRequest, &event) != 0) {
                serve(event.xselectionrequest, dragged);
            }
            return XCheckTypedEvent(display, ClientMessage, &event) != 0;
        };
        require(eventually(answered), "the program did not answer");
        return event.xclient;
    }

    void serve(const XSelectionRequestEvent& request, const std::string& text) const {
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
    all.push_back("HULLSCOPE_READOUT=" + to_utf8(readout_folder_.path() / "readout.json"));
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

void Desktop::send_input(const Words& xdotool_arguments) const {
    Words command{"xdotool"};
    command.insert(command.end(), xdotool_arguments.begin(), xdotool_arguments.end());
    run(command);
    mark_input();
}

/// Input is handled in order, so once the program has counted this key, which has no command, it has had all before it.
void Desktop::mark_input() const {
    if (const ::Window target = window(); target != 0) {
        x_->press_pause(target, 1000 * static_cast<Time>(++marks_));
    }
}

void Desktop::keys(const Words& names, int milliseconds_apart) const {
    Words command{"key", "--delay", std::to_string(milliseconds_apart)};
    command.insert(command.end(), names.begin(), names.end());
    send_input(command);
}

void Desktop::type(const std::string& text) const {
    send_input({"type", "--", text});
}

void Desktop::click_at(glm::ivec2 position, int button) const {
    send_input({"mousemove", std::to_string(position.x), std::to_string(position.y), "click", std::to_string(button)});
}

void Desktop::drag(glm::ivec2 from, glm::ivec2 to, int button) const {
    send_input({"mousemove", std::to_string(from.x), std::to_string(from.y), "mousedown", std::to_string(button),
                "mousemove", std::to_string(to.x), std::to_string(to.y), "mouseup", std::to_string(button)});
}

void Desktop::resize(glm::ivec2 size) const {
    send_input({"windowsize", std::to_string(window()), std::to_string(size.x), std::to_string(size.y)});
}

void Desktop::click(const std::string& name) const {
    click_at(area_of(name).center());
}

Rectangle Desktop::area_of(const std::string& name) const {
    constexpr int pixels_a_notch = 90;
    for (int tries = 0; tries < 20; ++tries) {
        const Interface::Item item = interface().find(name);
        if (item.in_view()) {
            return item.area;
        }
        const int below = item.area.center().y - item.view.center().y;
        send_input({"mousemove", std::to_string(item.view.x + 2), std::to_string(item.view.center().y), "click",
                    "--delay", "0", "--repeat", std::to_string(std::max(std::abs(below) / pixels_a_notch, 1)),
                    below > 0 ? "5" : "4"});
    }
    throw std::runtime_error("scrolling does not bring '" + name + "' into view");
}

void Desktop::drop(const std::vector<std::filesystem::path>& files) const {
    constexpr unsigned long version = 5;
    XSetSelectionOwner(x_->display, x_->atom("XdndSelection"), x_->own_window, CurrentTime);
    x_->send(window(), "XdndEnter", {version << 24, x_->atom("text/uri-list"), 0, 0});
    x_->send(window(), "XdndPosition", {0, 1070 << 16 | 5, CurrentTime, x_->atom("XdndActionCopy")});
    require((x_->answer_to_drag(uri_list(files)).data.l[1] & 1) == 1, "the window does not accept drops");
    x_->send(window(), "XdndDrop", {0, CurrentTime, 0, 0});
    require(x_->answer_to_drag(uri_list(files)).message_type == x_->atom("XdndFinished"), "the drop was not finished");
    mark_input();
}

void Desktop::paste(const std::string& text) const {
    XSetSelectionOwner(x_->display, x_->atom("CLIPBOARD"), x_->own_window, CurrentTime);
    XSync(x_->display, False);
    keys({"ctrl+v"});
    x_->serve(x_->await(SelectionRequest).xselectionrequest, text);
}

std::string Desktop::clipboard() const {
    wait_for_rest();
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
    const auto named = std::ranges::find_if(
        windows, [&](::Window each) { return x_->property(each, "_NET_WM_NAME").ends_with("hullscope"); });
    return named != windows.end() ? *named : 0;
}

std::string Desktop::title() const {
    const ::Window found = window();
    return found != 0 ? x_->property(found, "_NET_WM_NAME") : "";
}

bool Desktop::titled(const std::string& text) const {
    return eventually([&] { return title().find(text) != std::string::npos; });
}

Interface Desktop::interface() const {
    std::string text;
    Interface shown;
    const auto rests = [&] {
        if (const std::string now = contents_of(readout_folder_.path() / "readout.json"); now != text) {
            text = now;
            shown = Interface::parse(text);
        }
        return shown.at_rest && shown.presses["Pause"] == marks_;
    };
    require(eventually(rests), "the program did not come to rest");
    return shown;
}

Screenshot Desktop::settled(const Rectangle& area) const {
    wait_for_rest();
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
