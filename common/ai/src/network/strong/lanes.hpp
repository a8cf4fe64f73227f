// A row held in vector registers, for whichever instructions the including file is compiled.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#ifdef __AVX2__
#include <immintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

#include "network/strong/weights.hpp"

// Each set of instructions gets a namespace, so that the linker never mixes their functions up.
#ifdef __AVX2__
#define SEBARIS_INSTRUCTIONS with_avx2
#else
#define SEBARIS_INSTRUCTIONS with_baseline
#endif

namespace sebaris::ai::strong::SEBARIS_INSTRUCTIONS {

#ifdef __AVX2__
constexpr int vector_lanes = 16;
#else
constexpr int vector_lanes = 8;
#endif

using Vector = std::int16_t __attribute__((vector_size(2 * vector_lanes)));
/// Sums wrap round, so that they can be undone and their order never matters.
using Wrapping = std::uint16_t __attribute__((vector_size(2 * vector_lanes)));

using Words = std::uint32_t __attribute__((vector_size(2 * vector_lanes)));
constexpr int vector_words = vector_lanes / 2;

/// In each word, the sum of the products of its two lanes.
[[gnu::always_inline]] inline Words paired_products(Vector left, Vector right) {
#ifdef __AVX2__
    return std::bit_cast<Words>(
        _mm256_madd_epi16(std::bit_cast<__m256i>(left), std::bit_cast<__m256i>(right)));
#elif defined(__aarch64__)
    return std::bit_cast<Words>(vpaddq_s32(vmull_s16(vget_low_s16(left), vget_low_s16(right)),
                                           vmull_high_s16(left, right)));
#elif defined(__wasm_simd128__)
    return std::bit_cast<Words>(
        wasm_i32x4_dot_i16x8(std::bit_cast<v128_t>(left), std::bit_cast<v128_t>(right)));
#else
    Words sums;
    for (int word = 0; word < vector_words; ++word) {
        const int lane = 2 * word;
        sums[word] = static_cast<std::uint32_t>(left[lane] * right[lane]) +
                     static_cast<std::uint32_t>(left[lane + 1] * right[lane + 1]);
    }
    return sums;
#endif
}

[[gnu::always_inline]] inline Words words_at(const void* address) {
    Words words;
    std::memcpy(&words, address, sizeof words);
    return words;
}

/// A bit for each word that is the same in both.
[[gnu::always_inline]] inline unsigned equal_words(Words left, Words right) {
    const auto equal = left == right;
#ifdef __AVX2__
    return _mm256_movemask_ps(std::bit_cast<__m256>(equal));
#elif defined(__wasm_simd128__)
    return wasm_i32x4_bitmask(equal);
#else
    const auto bits = equal & decltype(equal){1, 2, 4, 8};
    return bits[0] + bits[1] + bits[2] + bits[3];
#endif
}

class Lanes {
public:
    [[gnu::always_inline]] static Lanes all(int value) {
        return each([value](int) { return Vector{} + static_cast<std::int16_t>(value); });
    }

    [[gnu::always_inline]] static Lanes of(const Row& row) { return seen_by(Color::black, row); }

    /// A row with Black's half first, turned so that the half of `color` is.
    [[gnu::always_inline]] static Lanes seen_by(Color color, const Row& row) {
        const int turn = color == Color::black ? 0 : half_lanes;
        return each([&row, turn](int part) {
            const int lane = part * vector_lanes;
            const std::int16_t* const half = row.lanes.data() + ((lane & half_lanes) ^ turn);
            Vector vector;
            std::memcpy(&vector, half + (lane % half_lanes), sizeof vector);
            return vector;
        });
    }

    [[gnu::always_inline]] void store(Row& row) const {
#pragma GCC unroll 8
        for (int part = 0; part < part_count; ++part) {
            const Vector vector = parts_[part];
            std::memcpy(row.lanes.data() + (part * vector_lanes), &vector, sizeof vector);
        }
    }

    [[gnu::always_inline]] void add_to(Row& row) const { (*this + of(row)).store(row); }

    [[gnu::always_inline]] Lanes operator+(const Lanes& other) const {
        return each([&](int part) { return unwrap(wrap(part) + other.wrap(part)); });
    }

    [[gnu::always_inline]] Lanes operator-(const Lanes& other) const {
        return each([&](int part) { return unwrap(wrap(part) - other.wrap(part)); });
    }

    [[gnu::always_inline]] Lanes operator*(const Lanes& other) const {
        return each([&](int part) { return unwrap(wrap(part) * other.wrap(part)); });
    }

    /// Rounds down. No lane is negative, and `Divisor` is a power of two.
    template <std::uint16_t Divisor>
    [[gnu::always_inline]] Lanes divided_by() const {
        return each([&](int part) { return unwrap(wrap(part) / Divisor); });
    }

    [[gnu::always_inline]] Lanes at_least(int lowest) const {
        const Vector bound = Vector{} + static_cast<std::int16_t>(lowest);
        return each([&](int part) {
            const Vector vector = parts_[part];
            return vector > bound ? vector : bound;
        });
    }

    [[gnu::always_inline]] Lanes at_most(int highest) const {
        const Vector bound = Vector{} + static_cast<std::int16_t>(highest);
        return each([&](int part) {
            const Vector vector = parts_[part];
            return vector < bound ? vector : bound;
        });
    }

    /// The sum of each lane times its factor.
    [[gnu::always_inline]] int weighed_by(const Lanes& factors) const {
        Words sums{};
#pragma GCC unroll 8
        for (int part = 0; part < part_count; ++part) {
            sums += paired_products(parts_[part], factors.parts_[part]);
        }

        std::uint32_t sum = 0;
        for (int word = 0; word < vector_words; ++word) {
            sum += sums[word];
        }
        return static_cast<std::int32_t>(sum) >> factor_bits;
    }

    /// The outputs of a dense layer for these inputs. layout.hpp has the order of its factors.
    [[gnu::always_inline]] Lanes through(const Row* factors) const {
        const auto pairs = std::bit_cast<std::array<std::uint32_t, lane_count / 2>>(parts_);
        std::array<Words, part_count> even{};
        std::array<Words, part_count> odd{};

        for (const std::uint32_t pair : pairs) {
            const auto inputs = std::bit_cast<Vector>(Words{} + pair);
            const Lanes to_even = of(*factors++);
            const Lanes to_odd = of(*factors++);
#pragma GCC unroll 8
            for (int part = 0; part < part_count; ++part) {
                even[part] += paired_products(inputs, to_even.parts_[part]);
                odd[part] += paired_products(inputs, to_odd.parts_[part]);
            }
        }
        return each([&](int part) {
            return std::bit_cast<Vector>(((even[part] >> factor_bits) & 0xffff) |
                                         ((odd[part] >> factor_bits) << 16));
        });
    }

private:
    static constexpr int part_count = lane_count / vector_lanes;

    template <typename Make>
    [[gnu::always_inline]] static Lanes each(Make make) {
        Lanes lanes;
#pragma GCC unroll 8
        for (int part = 0; part < part_count; ++part) {
            lanes.parts_[part] = make(part);
        }
        return lanes;
    }

    Wrapping wrap(int part) const { return std::bit_cast<Wrapping>(parts_[part]); }
    static Vector unwrap(Wrapping vector) { return std::bit_cast<Vector>(vector); }

    std::array<Vector, part_count> parts_;
};

}  // namespace sebaris::ai::strong::SEBARIS_INSTRUCTIONS
