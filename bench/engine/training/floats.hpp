// A row of the strong network in floating point.
#pragma once

#include <cmath>

#include "network/strong/layout.hpp"

namespace sebaris::ai::training {

struct Floats {
    using Half = float __attribute__((vector_size(strong::half_lanes * sizeof(float))));

    Half low{};
    Half high{};

    static Floats all(float value) { return {.low = Half{} + value, .high = Half{} + value}; }

    template <typename Make>
    static Floats from(Make make) {
        Floats floats;
        for (int lane = 0; lane < strong::half_lanes; ++lane) {
            floats.low[lane] = make(lane);
        }
        for (int lane = 0; lane < strong::half_lanes; ++lane) {
            floats.high[lane] = make(strong::half_lanes + lane);
        }
        return floats;
    }

    float operator[](int lane) const {
        return lane < strong::half_lanes ? low[lane] : high[lane - strong::half_lanes];
    }

    /// The same row as the other colour sees it.
    Floats turned() const { return {.low = high, .high = low}; }

    float total() const {
        const Half both = low + high;
        float sum = 0;
        for (int lane = 0; lane < strong::half_lanes; ++lane) {
            sum += both[lane];
        }
        return sum;
    }

    Floats operator+(const Floats& other) const { return {low + other.low, high + other.high}; }
    Floats operator-(const Floats& other) const { return {low - other.low, high - other.high}; }
    Floats operator*(const Floats& other) const { return {low * other.low, high * other.high}; }
    Floats operator/(const Floats& other) const { return {low / other.low, high / other.high}; }
    Floats operator*(float factor) const { return {low * factor, high * factor}; }
    void operator+=(const Floats& other) { *this = *this + other; }

    /// Each lane for which `gate` is above 0, and 0 for the others.
    Floats where_positive(const Floats& gate) const {
        return {gate.low > 0 ? low : Half{}, gate.high > 0 ? high : Half{}};
    }

    Floats positive_part() const { return where_positive(*this); }

    Floats at_most(float highest) const {
        const Half bound = Half{} + highest;
        return {low < bound ? low : bound, high < bound ? high : bound};
    }

    Floats square_root() const {
        Floats roots;
        for (int lane = 0; lane < strong::half_lanes; ++lane) {
            roots.low[lane] = std::sqrt(low[lane]);
            roots.high[lane] = std::sqrt(high[lane]);
        }
        return roots;
    }
};

}  // namespace sebaris::ai::training
