#include "sebaris/domain/rating.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace sebaris::domain {
namespace {

// The Greek letters are the paper's.
constexpr double scale = 173.7178;
constexpr double tau = 0.5;
constexpr double epsilon = 0.000001;

constexpr Glicko newcomer;
constexpr double provisional_above = 110;
constexpr std::chrono::duration<double> idle_period = std::chrono::days(5);

double square(double x) {
    return x * x;
}

/// Step 5: the new volatility, by the Illinois algorithm.
double next_volatility(double sigma, double phi, double v, double delta) {
    const double origin = std::log(square(sigma));
    const auto f = [&](double x) {
        const double spread = square(phi) + v + std::exp(x);
        return (std::exp(x) * (square(delta) - spread) / (2 * square(spread))) -
               ((x - origin) / square(tau));
    };

    double a = origin;
    double b = origin - tau;
    if (square(delta) > square(phi) + v) {
        b = std::log(square(delta) - square(phi) - v);
    } else {
        while (f(b) < 0) {
            b -= tau;
        }
    }

    double f_a = f(a);
    double f_b = f(b);
    while (std::abs(b - a) > epsilon) {
        const double c = a + ((a - b) * f_a / (f_b - f_a));
        const double f_c = f(c);
        if (f_c * f_b <= 0) {
            a = b;
            f_a = f_b;
        } else {
            f_a /= 2;
        }
        b = c;
        f_b = f_c;
    }
    return std::exp(a / 2);
}

/// The rating with the doubt that has grown since its last game.
Glicko as_of(const Rating& rating, WallTime now) {
    const double periods = std::max(0.0, (now - rating.last_game) / idle_period);

    Glicko glicko = rating.glicko;
    const double growth = periods * square(glicko.volatility * scale);
    glicko.deviation = std::min(std::sqrt(square(glicko.deviation) + growth), newcomer.deviation);
    return glicko;
}

}  // namespace

Glicko after_period(Glicko player, std::span<const Encounter> encounters) {
    double information = 0;
    double surprise = 0;
    for (const auto& [opponent, score] : encounters) {
        const double doubt = opponent.deviation / scale / std::numbers::pi;
        const double g = 1 / std::sqrt(1 + (3 * square(doubt)));
        const double expected = 1 / (1 + std::exp(-g * (player.rating - opponent.rating) / scale));

        information += square(g) * expected * (1 - expected);
        surprise += g * (score - expected);
    }

    const double phi = player.deviation / scale;
    const double v = 1 / information;
    const double sigma = next_volatility(player.volatility, phi, v, v * surprise);
    const double next_phi = 1 / std::sqrt((1 / (square(phi) + square(sigma))) + information);

    return {.rating = player.rating + (scale * square(next_phi) * surprise),
            .deviation = scale * next_phi,
            .volatility = sigma};
}

int Rating::rounded() const {
    return static_cast<int>(std::lround(glicko.rating));
}

bool Rating::is_provisional() const {
    return glicko.deviation > provisional_above;
}

BySeat<Rating> after_game(const BySeat<Rating>& before, std::optional<Seat> winner, WallTime now) {
    BySeat<Rating> after;
    for (const Seat seat : both_seats) {
        const Encounter encounter{.opponent = as_of(before[opposite(seat)], now),
                                  .score = winner ? static_cast<double>(*winner == seat) : 0.5};

        after[seat] = {.glicko = after_period(as_of(before[seat], now), {&encounter, 1}),
                       .games = before[seat].games + 1,
                       .last_game = now};
    }
    return after;
}

BySeat<Rating> after_short_game(const BySeat<Rating>& before, std::optional<Seat> winner,
                                WallTime now) {
    const BySeat<Rating> in_full = after_game(before, winner, now);

    BySeat<Rating> after = before;
    for (const Seat seat : both_seats) {
        const bool is_higher = before[seat].rounded() > before[opposite(seat)].rounded();
        const double earned = in_full[seat].glicko.rating;
        double& rating = after[seat].glicko.rating;

        rating = is_higher ? std::min(rating, earned) : earned;
        ++after[seat].games;
    }
    return after;
}

}  // namespace sebaris::domain
