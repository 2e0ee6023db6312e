// Numbers in binary files, whatever their alignment and byte order.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string>

namespace hullscope::io {

template <class Number>
Number load(const char* bytes, std::endian order = std::endian::little) {
    std::array<char, sizeof(Number)> copy;
    std::memcpy(copy.data(), bytes, copy.size());
    if (order != std::endian::native) {
        std::reverse(copy.begin(), copy.end());
    }
    return std::bit_cast<Number>(copy);
}

template <class Value>
void append_bytes(std::string& bytes, const Value& value) {
    static_assert(std::endian::native == std::endian::little, "all of these formats are little-endian");
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

enum class Scalar { int8, uint8, int16, uint16, int32, uint32, int64, uint64, float32, float64 };

inline std::size_t size_of(Scalar type) {
    static constexpr std::array<std::uint8_t, 10> sizes{1, 1, 2, 2, 4, 4, 8, 8, 4, 8};
    return sizes[static_cast<std::size_t>(type)];
}

inline double load_scalar(Scalar type, const char* bytes, std::endian order = std::endian::little) {
    switch (type) {
    case Scalar::int8:
        return load<std::int8_t>(bytes, order);
    case Scalar::uint8:
        return load<std::uint8_t>(bytes, order);
    case Scalar::int16:
        return load<std::int16_t>(bytes, order);
    case Scalar::uint16:
        return load<std::uint16_t>(bytes, order);
    case Scalar::int32:
        return load<std::int32_t>(bytes, order);
    case Scalar::uint32:
        return load<std::uint32_t>(bytes, order);
    case Scalar::int64:
        return static_cast<double>(load<std::int64_t>(bytes, order));
    case Scalar::uint64:
        return static_cast<double>(load<std::uint64_t>(bytes, order));
    case Scalar::float32:
        return load<float>(bytes, order);
    case Scalar::float64:
        break;
    }
    return load<double>(bytes, order);
}

} // namespace hullscope::io
