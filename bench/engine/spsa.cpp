#include "spsa.hpp"

#include <algorithm>
#include <cmath>
#include <iostream>

#include "entrant.hpp"
#include "random.hpp"

namespace sebaris::ai::bench {
namespace {

constexpr int trials_between_reports = 250;

using Shifts = std::array<double, knobs.size()>;

/// `tuning` with each knob moved by so many of its nudges.
Tuning shifted(Tuning tuning, const Shifts& shifts) {
    for (std::size_t index = 0; index < knobs.size(); ++index) {
        int& value = tuning.*knobs[index].field;
        value += static_cast<int>(std::lround(shifts[index] * knobs[index].nudge));
        value = std::max(value, knobs[index].least);
    }
    return tuning;
}

void print(const Tuning& tuning) {
    for (const Knob& knob : knobs) {
        std::cout << knob.name << '=' << tuning.*knob.field << ' ';
    }
    std::cout << '\n' << std::flush;
}

}  // namespace

void climb(const Tuning& start, int trials, std::uint64_t seed, const Lead& lead) {
    Random random(~seed);
    Shifts centre{};

    for (int trial = 1; trial <= trials; ++trial) {
        Shifts up = centre;
        Shifts down = centre;
        for (std::size_t index = 0; index < knobs.size(); ++index) {
            const int sign = random.chance(50) ? 1 : -1;
            up[index] += sign;
            down[index] -= sign;
        }

        const double rate = 0.016 * (1.2 - (static_cast<double>(trial) / trials));
        const double step = rate * lead(shifted(start, up), shifted(start, down));
        for (std::size_t index = 0; index < knobs.size(); ++index) {
            centre[index] += step * (up[index] - centre[index]);
        }

        if (trial % trials_between_reports == 0 || trial == trials) print(shifted(start, centre));
    }
}

}  // namespace sebaris::ai::bench
