// A row held in vector registers, for whichever instructions the including file is compiled.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#ifdef __AVX2__
#include <immintrin.h>
#elif defined(__ARM_NEON)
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

/// The product over 32,768, to the nearest integer. `left` is never negative.
[[gnu::always_inline]] inline Vector rounded_product(Vector left, Vector right) {
#ifdef __AVX2__
    return std::bit_cast<Vector>(
        _mm256_mulhrs_epi16(std::bit_cast<__m256i>(left), std::bit_cast<__m256i>(right)));
#elif defined(__ARM_NEON)
    return vqrdmulhq_s16(left, right);
#elif defined(__wasm_simd128__)
    return std::bit_cast<Vector>(
        wasm_i16x8_q15mulr_sat(std::bit_cast<v128_t>(left), std::bit_cast<v128_t>(right)));
#else
    using Wide = std::int32_t __attribute__((vector_size(4 * vector_lanes)));
    const Wide product = __builtin_convertvector(left, Wide) * __builtin_convertvector(right, Wide);
    return __builtin_convertvector((product + (1 << 14)) >> 15, Vector);
#endif
}

using Words = std::uint32_t __attribute__((vector_size(2 * vector_lanes)));
constexpr int vector_words = vector_lanes / 2;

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

    /// The product over 32,768. No lane of this one is negative.
    [[gnu::always_inline]] Lanes scaled_by(const Lanes& other) const {
        return each([&](int part) { return rounded_product(parts_[part], other.parts_[part]); });
    }

    /// To the nearest integer. No lane is negative, and `Divisor` is a power of two.
    template <std::uint16_t Divisor>
    [[gnu::always_inline]] Lanes divided_by() const {
#ifdef __wasm_simd128__
        // WebAssembly's rounded product takes five instructions on x86.
        constexpr std::uint16_t half = Divisor / 2;
        return each([&](int part) { return unwrap((wrap(part) + half) / Divisor); });
#else
        return scaled_by(all(32768 / Divisor));
#endif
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

    [[gnu::always_inline]] std::int16_t total() const {
        Wrapping sum{};
#pragma GCC unroll 8
        for (int part = 0; part < part_count; ++part) {
            sum += wrap(part);
        }

        // Four lanes to a word. Those in odd places are added apart, so that no carry reaches them.
        const auto words = std::bit_cast<std::array<std::uint64_t, vector_lanes / 4>>(sum);
        constexpr std::uint64_t even = 0x0000ffff0000ffff;
        std::uint64_t pairs = 0;
        for (const std::uint64_t word : words) {
            pairs += (word & even) + ((word >> 16) & even);
        }
        return static_cast<std::int16_t>(pairs + (pairs >> 32));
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
