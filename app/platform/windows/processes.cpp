#include "app/platform/platform.hpp"
#include "app/platform/windows/system.hpp"
#include "engine/core/error.hpp"

#include <psapi.h>

#include <chrono>
#include <thread>

namespace hullscope {
namespace {

constexpr std::chrono::milliseconds patience(20);
constexpr DWORD out_of_time = ERROR_TIMEOUT;

void require(BOOL succeeded) {
    if (succeeded == FALSE) {
        throw Error("the program cannot start a copy of itself: Windows's error " + std::to_string(GetLastError()));
    }
}

std::wstring own_file() {
    std::wstring name(UNICODE_STRING_MAX_CHARS, L'\0');
    name.resize(GetModuleFileNameW(nullptr, name.data(), UNICODE_STRING_MAX_CHARS));
    return name;
}

/// The copy has no console. It inherits `output` alone: holding another's pipe, it would keep that from ending.
Handle start_self(const std::vector<std::string>& arguments, HANDLE output) {
    std::wstring line = L"hullscope";
    for (const std::string& word : arguments) {
        line += L' ' + widen(quoted_argument(word));
    }
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    std::vector<std::byte> attributes(size);
    STARTUPINFOEXW start{.StartupInfo = {.cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES, .hStdOutput = output},
                         .lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data())};
    require(InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &size));
    const std::shared_ptr<void> cleanup(start.lpAttributeList, DeleteProcThreadAttributeList);
    require(SetHandleInformation(output, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT));
    require(UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                      static_cast<void*>(&output), sizeof output, nullptr, nullptr));
    PROCESS_INFORMATION started{};
    require(CreateProcessW(own_file().c_str(), line.data(), nullptr, nullptr, TRUE,
                           DETACHED_PROCESS | EXTENDED_STARTUPINFO_PRESENT, nullptr, nullptr, &start.StartupInfo,
                           &started));
    CloseHandle(started.hThread);
    return Handle(started.hProcess);
}

std::string read_all(HANDLE pipe) {
    std::string all;
    std::string block(1 << 16, '\0');
    for (DWORD count = 0; ReadFile(pipe, block.data(), static_cast<DWORD>(block.size()), &count, nullptr) != FALSE;) {
        all.append(block, 0, count);
    }
    return all;
}

ChildResult::End wait_for_end(HANDLE process) {
    using enum ChildResult::End;
    DWORD status = 0;
    WaitForSingleObject(process, INFINITE);
    GetExitCodeProcess(process, &status);
    return status == 0 ? succeeded : status == 1 ? failed : status == out_of_time ? ran_too_long : crashed;
}

struct Usage {
    std::uint64_t seconds;
    std::uint64_t bytes;
};

Usage usage_so_far() {
    constexpr std::uint64_t ticks_a_second = 10'000'000;
    const auto ticks = [](FILETIME time) { return std::uint64_t{time.dwHighDateTime} << 32 | time.dwLowDateTime; };
    FILETIME unused{};
    FILETIME kernel{};
    FILETIME user{};
    GetProcessTimes(GetCurrentProcess(), &unused, &unused, &kernel, &user);
    PROCESS_MEMORY_COUNTERS memory{};
    GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory);
    return {(ticks(kernel) + ticks(user)) / ticks_a_second, memory.PagefileUsage};
}

/// Not a job object, whose limits Windows looks at only now and then, and Wine never.
/// A thread that has used up its stack may also end alone, and this one must not outlive it.
void enforce(Usage most, HANDLE worker) {
    while (WaitForSingleObject(worker, static_cast<DWORD>(patience.count())) == WAIT_TIMEOUT) {
        if (const Usage now = usage_so_far(); now.seconds >= most.seconds || now.bytes > most.bytes) {
            TerminateProcess(GetCurrentProcess(), now.bytes > most.bytes ? ERROR_NOT_ENOUGH_MEMORY : out_of_time);
        }
    }
    TerminateProcess(GetCurrentProcess(), ERROR_PROCESS_ABORTED);
}

LONG WINAPI end_quietly(EXCEPTION_POINTERS* crash) {
    TerminateProcess(GetCurrentProcess(), crash->ExceptionRecord->ExceptionCode);
    return EXCEPTION_EXECUTE_HANDLER;
}

} // namespace

std::optional<ChildResult> run_self(const std::vector<std::string>& arguments, Progress* progress) {
    HANDLE reading = nullptr;
    HANDLE writing = nullptr;
    require(CreatePipe(&reading, &writing, nullptr, 1 << 16));
    const Handle pipe(reading);
    const Handle child = start_self(arguments, Handle(writing).get());
    std::future<std::string> output = std::async(std::launch::async, read_all, pipe.get());
    try {
        do {
            report_progress(progress, "Importing");
        } while (output.wait_for(patience) != std::future_status::ready);
        std::string all = output.get();
        return ChildResult{wait_for_end(child.get()), std::move(all)};
    } catch (...) {
        TerminateProcess(child.get(), ERROR_CANCELLED); // which ends the reading
        throw;
    }
}

void limit_this_process(std::uint64_t seconds, std::uint64_t bytes) {
    SetErrorMode(GetErrorMode() | SEM_NOGPFAULTERRORBOX);
    SetUnhandledExceptionFilter(end_quietly);
    std::thread(enforce, Usage{seconds, usage_so_far().bytes + bytes},
                OpenThread(SYNCHRONIZE, FALSE, GetCurrentThreadId()))
        .detach();
}

} // namespace hullscope
