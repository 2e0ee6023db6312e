// The lint must find each of these: in a header, in a template, in a library's macro, in the main file alone, and where
// a check has to look into a library's declarations.
#include "tests/lint/planted/faults.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <set>
#include <string>
#include <vector>

using std::set; // finds misc-unused-using-decls

namespace {

constexpr int unused = 1; // finds clang-diagnostic-unused-const-variable

} // namespace

struct Failure : std::exception {
    virtual const char* what() const noexcept; // finds modernize-use-override
};

bool is_blank(std::string text) { // finds performance-unnecessary-value-param
    return text.size() == 0;      // finds readability-container-size-empty
}

TEST_CASE("planted") {
    std::vector<int> numbers{sign_of(2)};
    std::remove(numbers.begin(), numbers.end(), 1); // finds bugprone-unused-return-value
    const std::vector<int> taken = std::move(numbers);
    numbers.push_back(taken.front()); // finds bugprone-use-after-move
}
