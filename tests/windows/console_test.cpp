// The real program, started as cmd and Explorer start it.
#include "app/platform/platform.hpp"
#include "app/platform/windows/system.hpp"
#include "engine/core/paths.hpp"
#include "tests/support/files.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <set>

using namespace hullscope;
using namespace hullscope::testing;
namespace fs = std::filesystem;

namespace {

const std::string program = to_utf8(absolute_path(HULLSCOPE_PROGRAM));
const std::string tetrahedron = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n";

/// The limit only keeps a failure from hanging.
bool eventually(const std::function<bool()>& condition) {
    for (int tries = 0; tries < 2000 && !condition(); ++tries) {
        sleep_for(0.02);
    }
    return condition();
}

class Started {
public:
    Started(const std::string& line, DWORD flags, const fs::path& folder = ".") {
        STARTUPINFOW start{.cb = sizeof start};
        PROCESS_INFORMATION started{};
        REQUIRE(CreateProcessW(nullptr, widen(line).data(), nullptr, nullptr, FALSE, flags, nullptr, folder.c_str(),
                               &start, &started));
        CloseHandle(started.hThread);
        process_.reset(started.hProcess);
    }
    ~Started() { TerminateProcess(process_.get(), 1); }
    Started(const Started&) = delete;
    Started& operator=(const Started&) = delete;

    [[nodiscard]] DWORD status() const {
        DWORD code = 0;
        WaitForSingleObject(process_.get(), 40'000);
        GetExitCodeProcess(process_.get(), &code);
        return code;
    }

private:
    Handle process_;
};

DWORD run_in_cmd(const std::string& line, const TempFolder& folder) {
    return Started("cmd /s /c \"" + line + '"', CREATE_NO_WINDOW, folder.path()).status();
}

HWND window_of_class(const wchar_t* name) {
    HWND window = FindWindowW(name, nullptr);
    while (window != nullptr && IsWindowVisible(window) == FALSE) {
        window = FindWindowExW(nullptr, window, name, nullptr);
    }
    return window;
}

bool console_is_shown() {
    return window_of_class(L"WineConsoleClass") != nullptr || window_of_class(L"ConsoleWindowClass") != nullptr;
}

std::string title_of(HWND window) {
    std::wstring title(1000, L'\0');
    title.resize(GetWindowTextW(window, title.data(), 1000));
    return to_utf8(title);
}

void press_with_control(BYTE letter) {
    for (const auto& [key, change] : {std::pair<BYTE, DWORD>{VK_CONTROL, 0},
                                      {letter, 0},
                                      {letter, KEYEVENTF_KEYUP},
                                      {VK_CONTROL, KEYEVENTF_KEYUP}}) {
        keybd_event(key, static_cast<BYTE>(MapVirtualKeyW(key, MAPVK_VK_TO_VSC)), change, 0);
    }
}

std::string clipboard() {
    std::string text;
    if (OpenClipboard(nullptr) != FALSE) {
        if (HANDLE data = GetClipboardData(CF_UNICODETEXT)) {
            text = to_utf8(static_cast<const wchar_t*>(GlobalLock(data)));
            GlobalUnlock(data);
        }
        CloseClipboard();
    }
    return text;
}

/// Waits for a message box, reads it and closes it.
std::string dismiss_dialog() {
    REQUIRE(eventually([] { return window_of_class(L"#32770") != nullptr; }));
    HWND dialog = window_of_class(L"#32770");
    std::wstring text(1000, L'\0');
    text.resize(GetDlgItemTextW(dialog, 0xffff, text.data(), 1000));
    PostMessageW(dialog, WM_CLOSE, 0, 0);
    return to_utf8(text);
}

} // namespace

TEST_CASE("a console shows any script, keeps its code page, and gets the status of a window that cannot open") {
    FreeConsole();
    REQUIRE(AllocConsole());
    SetConsoleOutputCP(437);
    const Handle console(CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                     nullptr, OPEN_EXISTING, 0, nullptr));
    CHECK(Started(quoted_argument(program) + " hull путь-ğ.obj", 0).status() == 1);
    CHECK(Started(quoted_argument(program) + " --точки", 0).status() == 2);
    std::wstring screen(2000, L'\0');
    DWORD count = 0;
    ReadConsoleOutputCharacterW(console.get(), screen.data(), 2000, {0, 0}, &count);
    INFO(to_utf8(screen));
    CHECK(screen.find(L"путь-ğ.obj: cannot open") != std::wstring::npos);
    CHECK(screen.find(L"--точки") != std::wstring::npos);
    CHECK(GetConsoleOutputCP() == 437);
    CHECK(console_is_shown());
    FreeConsole();
    CHECK(eventually([] { return !console_is_shown(); }));
}

TEST_CASE("cmd waits for the status, wildcards are expanded, and redirected output is unchanged") {
    const TempFolder folder;
    folder.write("圆环.obj", tetrahedron);
    folder.write("😀 b.obj", tetrahedron);
    const std::string hullscope = quoted_argument(program);
    CHECK(run_in_cmd(hullscope + " inspect --nonsense", folder) == 2);
    REQUIRE(run_in_cmd(hullscope + " inspect *.obj --json > report", folder) == 0);
    const std::string report = contents_of(folder.path() / "report");
    const nlohmann::json files = nlohmann::json::parse(report).at("files");
    REQUIRE(files.size() == 2);
    CHECK(std::set<std::string>{files[0].at("path"), files[1].at("path")} ==
          std::set<std::string>{"圆环.obj", "😀 b.obj"});
    CHECK(report.ends_with("}\n"));
}

TEST_CASE("a copied command line gives the program its words") {
    const TempFolder folder;
    for (const std::string word : {"a b", R"(C:\my files\)", "a&b|c<d>e^f(g)", "1,2;3=4", "$(a) `b`", "5% 圆"}) {
        CAPTURE(word);
        run_in_cmd(shell_command(std::vector<std::string>{program, "hull", "--shape", word}) + " 2> error", folder);
        CHECK(contents_of(folder.path() / "error").find("'" + word + "'") != std::string::npos);
    }
    CHECK(shell_command(std::vector<std::string>{"hullscope", "C:\\a.obj", "$a"}) == R"(hullscope --% C:\a.obj "$a")");
}

TEST_CASE("a double click leaves a window that fits the screen, and no console") {
    const Started started(quoted_argument(program), CREATE_NEW_CONSOLE);
    REQUIRE(eventually([] { return window_of_class(L"GLFW30") != nullptr; }));
    CHECK(eventually([] { return !console_is_shown(); }));
    CHECK(eventually([] { // it asks for as much as the whole display has
        RECT window{};
        GetWindowRect(window_of_class(L"GLFW30"), &window);
        return window.right <= GetSystemMetrics(SM_CXSCREEN) && window.bottom <= GetSystemMetrics(SM_CYSCREEN);
    }));
    PostMessageW(window_of_class(L"GLFW30"), WM_CLOSE, 0, 0);
    CHECK(started.status() == 0);
}

TEST_CASE("a file that is opened from Explorer is in the command line that Ctrl+C copies") {
    const TempFolder folder;
    const std::string file = '"' + to_utf8(folder.write("мой 圆环.obj", tetrahedron)) + '"';
    const Started started(quoted_argument(program) + " " + file, DETACHED_PROCESS);
    REQUIRE(eventually([] { return title_of(window_of_class(L"GLFW30")).starts_with("мой 圆环.obj - step 0"); }));
    SetForegroundWindow(window_of_class(L"GLFW30"));
    press_with_control('C');
    CHECK(eventually([&] { return clipboard().starts_with("hullscope " + file + " --"); }));
}

TEST_CASE("a failure at a double click is shown, but a command never waits for anyone") {
    for (const DWORD console : {CREATE_NEW_CONSOLE, DETACHED_PROCESS}) { // before and since Windows 11 24H2
        const Started started(quoted_argument(program) + " --точки", console);
        CHECK(dismiss_dialog().find("--точки") != std::string::npos);
        CHECK(started.status() == 2);
        CHECK(Started(quoted_argument(program) + " hull --points 9", console).status() == 0);
        CHECK(Started(quoted_argument(program) + " hull missing.obj", console).status() == 1);
    }
}

TEST_CASE("without OpenGL 3.3, a double click says so" * doctest::skip()) { // `check` lowers Mesa's version for it
    const Started started(quoted_argument(program), CREATE_NEW_CONSOLE);
    CHECK(dismiss_dialog().find("needs OpenGL 3.3") != std::string::npos);
    CHECK(started.status() == 1);
    const TempFolder folder;
    CHECK(run_in_cmd(quoted_argument(program) + " render -o a.png 2> error", folder) == 1);
    CHECK(contents_of(folder.path() / "error").find("needs OpenGL 3.3") != std::string::npos);
}

TEST_CASE("render says that GIFs are missing before it reads anything") {
    const TempFolder folder;
    CHECK(run_in_cmd(quoted_argument(program) + " render missing.obj -o a.gif 2> error", folder) == 1);
    CHECK(contents_of(folder.path() / "error").find("a.gif: animated GIFs are missing") != std::string::npos);
}
