// Values grouped by a small integer key, in two flat arrays.
#pragma once

#include "engine/core/vec.hpp"

#include <numeric>
#include <span>
#include <vector>

namespace hullscope {

template <class Value = Index>
class Buckets {
public:
    Buckets() = default;

    /// A counting sort. `list(put)` is called twice, and must call `put(key, value)` in the same way both times.
    template <class List>
    Buckets(std::size_t key_count, List list) : starts_(key_count + 2) {
        list([&](Index key, const Value&) { ++starts_[key + 2]; });
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        values_.resize(starts_.back());
        list([&](Index key, const Value& value) { values_[starts_[key + 1]++] = value; });
        starts_.pop_back();
    }

    /// The number of keys.
    [[nodiscard]] std::size_t size() const { return starts_.size() - 1; }

    std::span<Value> operator[](std::size_t key) {
        return {values_.data() + starts_[key], values_.data() + starts_[key + 1]};
    }

    std::span<const Value> operator[](std::size_t key) const {
        return {values_.data() + starts_[key], values_.data() + starts_[key + 1]};
    }

    /// All of them, key by key.
    [[nodiscard]] std::vector<Value> values() && { return std::move(values_); }

private:
    std::vector<Index> starts_{0};
    std::vector<Value> values_;
};

} // namespace hullscope
