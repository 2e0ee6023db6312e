// The functions that the page's scripts give the program. `page/bridge.ts` defines and explains them. Text is UTF-8.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

/// For the functions that the program gives the page in turn.
#ifdef __EMSCRIPTEN__
#define FOR_THE_PAGE extern "C" __attribute__((used, visibility("default")))
#else
#define FOR_THE_PAGE extern "C"
#endif

extern "C" {

void page_take_reply(char* bytes);

void page_wait(double seconds);
void page_start_work(void* work, void* stack_top);
bool page_can_pause();
bool page_should_pause();
void page_pause(double seconds);

int page_start_child(const char* arguments);
int page_child_end(int child);
int page_child_output(int child);
void page_stop_child(int child);
void page_limit_time(double seconds);

int page_failure();
void page_choose(bool folder);
void page_download(const char* name, const char* bytes, std::size_t size);
void page_download_licences();
void page_remember(const char* file);
int page_link_to(const char* arguments);
bool page_keeps_key(const char* key);

bool page_ask_for_clipboard();
int page_clipboard();
void page_set_clipboard(const char* text);
bool page_full_screen();
void page_set_full_screen(bool wanted);
int page_dropped();

int page_draw_text(const char* text, bool bold, double em, int line, int max_width, bool wrap, int* width);

} // extern "C"

namespace hullscope {

/// The bytes that a call to the page has left, given the size that it returned. None for a negative size.
std::optional<std::string> reply(int size);

/// Lists of words cross as JSON.
std::string json_list(std::span<const std::string> words);
std::vector<std::string> words_of(const std::string& json);

} // namespace hullscope
