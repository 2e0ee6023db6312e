// A sum of products of three doubles, without rounding, overflow or underflow.
#pragma once

#include "engine/core/predicates.hpp"

namespace hullscope {

/// Holds up to 24 products, which is a 4×4 orientation determinant written out.
class ExactSum {
public:
    /// Adds a·b·c. All three must be finite.
    void add(double a, double b, double c);

    [[nodiscard]] SignedValue total() const;

private:
    struct Term {
        std::array<std::uint64_t, 3> magnitude; ///< Least significant word first.
        int exponent;
        bool negative;
    };

    std::array<Term, 24> terms_;
    std::size_t count_ = 0;
};

} // namespace hullscope
