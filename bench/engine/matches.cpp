// Matches between two versions of the engine: to judge a change, and to tune the search.
#include <cmath>
#include <iomanip>
#include <iostream>
#include <stdexcept>

#include "arena.hpp"
#include "commands.hpp"
#include "elo.hpp"
#include "entrant.hpp"
#include "spsa.hpp"

namespace sebaris::ai::bench {
namespace {

Contestant contestant_of(const Entrant& entrant, const MatchOptions& options, double pace = 0) {
    if (options.nodes > 0) return {.parameters = entrant.parameters(), .nodes = options.nodes};
    return {.parameters = entrant.parameters(),
            .time = Milliseconds(options.time_ms * (pace > 0 ? pace : 1)),
            .is_paced = pace > 0};
}

/// The scores of pairs of games, which vary less than single games do.
class Tally {
public:
    void add(int half_points) {
        const double score = half_points / 4.0;
        sum_ += score;
        squares_ += score * score;
        ++pairs_;
    }

    double mean() const { return sum_ / pairs_; }
    double variance_of_mean() const {
        // One imagined even split keeps a run of equal results from looking certain.
        return (squares_ - (sum_ * mean()) + 0.5) / pairs_ / pairs_;
    }

    /// The log-likelihood ratio of a gain of `elo1` to one of `elo0`, by the normal approximation.
    double evidence(const MatchOptions& options) const {
        const double feared = score_of(options.elo0);
        const double hoped = score_of(options.elo1);
        return (hoped - feared) * ((2 * mean()) - hoped - feared) / (2 * variance_of_mean());
    }

    void print(const MatchOptions& options) const {
        const double margin = 1.96 * std::sqrt(variance_of_mean());
        std::cout << std::fixed << std::setprecision(1) << 2 * pairs_ << " games: " << 100 * mean()
                  << "%, Elo " << elo_of(mean()) << " (95%: " << elo_of(mean() - margin) << " to "
                  << elo_of(mean() + margin) << "), LLR " << evidence(options) << '\n'
                  << std::flush;
    }

private:
    double sum_ = 0;
    double squares_ = 0;
    int pairs_ = 0;
};

class Match {
public:
    explicit Match(const MatchOptions& options) : arena_(options.seed, {.rule = options.rule}) {
        if (!options.games_folder.empty()) writer_.emplace(options.games_folder);
    }

    /// The half points, from 0 to 4, that `first` takes from a new opening played with each colour.
    int play_pair(const Contestant& first, const Contestant& second) {
        const std::vector<Cell> opening = arena_.balanced_opening(second);
        const int as_black = half_points_of_black(opening, {{first, second}});
        add_times(Color::black);
        const int as_white = 2 - half_points_of_black(opening, {{second, first}});
        add_times(Color::white);
        return as_black + as_white;
    }

    /// The time that the first side has used, over the second's.
    double time_ratio() const { return first_time_ / second_time_; }

private:
    int half_points_of_black(const std::vector<Cell>& opening, const ByColor<Contestant>& players) {
        const PlayedGame game = arena_.play(opening, players, Purpose::match);
        if (writer_) writer_->write(game, 0);

        if (!game.winner) return 1;
        return game.winner == Color::black ? 2 : 0;
    }

    void add_times(Color of_first) {
        first_time_ += arena_.times()[of_first];
        second_time_ += arena_.times()[opposite(of_first)];
    }

    Arena arena_;
    Milliseconds first_time_{};
    Milliseconds second_time_{};
    std::optional<GameWriter> writer_;
};

constexpr int pairs_between_reports = 250;

}  // namespace

void sprt(const MatchOptions& options) {
    if (options.elo0 >= options.elo1) throw std::runtime_error("--elo0 must be below --elo1");

    // Both kinds of error are 5% likely.
    const double bound = std::log(0.95 / 0.05);
    const Entrant challenger(options.challenger, Aim::play);
    const Entrant champion(options.champion, Aim::play);
    Match match(options);
    Tally tally;

    std::string_view verdict = "undecided";
    for (int pair = 1; pair <= options.pairs; ++pair) {
        tally.add(match.play_pair(contestant_of(challenger, options, options.challenger.pace),
                                  contestant_of(champion, options, options.champion.pace)));

        if (const double evidence = tally.evidence(options); std::abs(evidence) >= bound) {
            verdict = evidence > 0 ? "accepted" : "rejected";
            break;
        }
        if (pair % pairs_between_reports == 0 && pair < options.pairs) tally.print(options);
    }

    tally.print(options);
    std::cout << verdict << ", using " << 100 * match.time_ratio() << "% of the champion's time\n";
}

void tune(const MatchOptions& options) {
    const Entrant start(options.challenger, Aim::play);
    Match match(options);
    const auto lead = [&](const Tuning& first, const Tuning& second) {
        std::array sides{contestant_of(start, options), contestant_of(start, options)};
        sides[0].parameters.tuning = first;
        sides[1].parameters.tuning = second;
        return match.play_pair(sides[0], sides[1]) - 2;
    };
    climb(start.parameters().tuning, options.pairs, options.seed, lead);
}

}  // namespace sebaris::ai::bench
