#pragma once

struct bad_name {}; // finds readability-identifier-naming

template <class Number>
Number sign_of(Number number) {
    if (number < 0) {
        return -1;
    } else { // finds readability-else-after-return
        return 1;
    }
}
