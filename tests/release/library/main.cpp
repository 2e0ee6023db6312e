#include "stranger.hpp"

#include <cstdio>

namespace {
int failures = 0;
} // namespace

void expect(bool holds, const char* condition, const char* file, int line) {
    if (!holds) {
        std::fprintf(stderr, "%s:%d: FAILED: %s\n", file, line, condition);
        ++failures;
    }
}

int main() {
    use_meshes();
    use_hulls();
    use_collision();
    use_reports();
    return failures == 0 ? 0 : 1;
}
