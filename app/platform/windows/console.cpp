// The program is marked as a console's, since shells wait only for those. So a double click gives it a console too,
// unless Windows is new enough to heed the manifest.
#include "app/platform/platform.hpp"
#include "app/platform/windows/system.hpp"
#include "engine/core/paths.hpp"

#include <fcntl.h>
#include <io.h>

#include <cstdio>
#include <cstdlib>

/// How the C runtime makes the arguments of `wmain`. Microsoft documents it, but no header declares it.
extern "C" int __wgetmainargs( // NOLINT(readability-identifier-naming)
    int* count, wchar_t*** words, wchar_t*** environment, int expand_wildcards, int* new_mode);

namespace hullscope {
namespace {

UINT earlier_code_page = 0;
bool nobody_reads_messages = false;

HANDLE handle_of(std::FILE* stream) {
    return GetStdHandle(stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

bool is_console(std::FILE* stream) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode) != FALSE;
}

bool leads_nowhere(std::FILE* stream) {
    return GetFileType(handle_of(stream)) == FILE_TYPE_UNKNOWN;
}

/// Writing to it then succeeds. Wine's `freopen` would refuse a stream that was never open.
void discard(std::FILE* stream) {
    stream->_file = _open("NUL", _O_WRONLY | _O_BINARY);
}

void restore_code_page() {
    SetConsoleOutputCP(earlier_code_page);
}

BOOL WINAPI on_interrupt(DWORD /*event*/) {
    restore_code_page();
    return FALSE;
}

/// Those of `main` have lost all that the system's code page lacks. Here `*.obj` is the program's to expand.
std::vector<std::string> arguments() {
    int count = 0;
    wchar_t** words = nullptr;
    wchar_t** environment = nullptr;
    int new_mode = 0;
    __wgetmainargs(&count, &words, &environment, TRUE, &new_mode);
    std::vector<std::string> all;
    for (const wchar_t* word : std::span(words, count)) {
        all.push_back(to_utf8(word));
    }
    if (all.size() > 1 && all[1] == stop_parsing) {
        all.erase(all.begin() + 1);
    }
    return all;
}

} // namespace

std::vector<std::string> start_program(int /*argc*/, const char* const* /*argv*/) {
    SetErrorMode(SEM_FAILCRITICALERRORS); // a drive with no disk is an error like any other, and not a dialog
    nobody_reads_messages = leads_nowhere(stderr);
    for (std::FILE* stream : {stdout, stderr}) {
        if (leads_nowhere(stream)) {
            discard(stream);
        }
        _setmode(_fileno(stream), _O_BINARY);
        std::setvbuf(stream, nullptr, _IONBF, 0); // each text then goes out whole, and no character is cut in two
    }
    // The code page is the console's, and would outlast the program.
    earlier_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit(restore_code_page);
    SetConsoleCtrlHandler(on_interrupt, TRUE);
    return arguments();
}

bool messages_go_to_a_terminal() {
    return is_console(stderr);
}

void close_own_console() {
    if (DWORD only = 0; GetConsoleProcessList(&only, 1) == 1) {
        nobody_reads_messages = nobody_reads_messages || is_console(stderr);
        for (std::FILE* stream : {stdout, stderr}) {
            if (is_console(stream)) {
                discard(stream);
            }
        }
        FreeConsole();
    }
}

void show_if_unread(const std::string& failure) {
    if (nobody_reads_messages) {
        MessageBoxW(nullptr, widen(failure).c_str(), L"hullscope", MB_ICONERROR | MB_SETFOREGROUND);
    }
}

} // namespace hullscope
