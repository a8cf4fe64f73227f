// A match between two players, with a clock that the test winds.
#pragma once

#include <stdexcept>

#include "sebaris/domain/decide.hpp"
#include "sebaris/testing/boards.hpp"

namespace sebaris::domain {

using namespace std::chrono_literals;
using testing::point;

constexpr PlayerId opener{1};
constexpr PlayerId second{2};
constexpr PlayerId outsider{3};

constexpr Terms one_plus_two{.clock = TimeControl{60s, 2s}};

/// What `PlayedMatch::send` gives for a command that is not refused.
constexpr std::optional<Refusal> ok;

class PlayedMatch {
public:
    explicit PlayedMatch(Terms terms = {}, int regulations = current_regulations)
        : PlayedMatch(
              Created{.terms = terms, .players = {opener, second}, .regulations = regulations}) {}
    explicit PlayedMatch(const Created& created) { record({{now_, created}}); }

    const Match* operator->() const { return &match_; }
    const Match& operator*() const { return match_; }

    Moment moment() const { return {now_, resumptions_, {}}; }
    BySeat<Millis> clocks() const { return read_clocks(match_, moment())->left; }

    void wait(Millis time) { now_ += time; }
    void restart_server() { resumptions_.push_back(now_); }

    /// Ends the game if its time is up, as the server does unasked. Gives whether it did.
    bool referee() {
        const auto ending = expire(match_, moment());
        if (ending) record({*ending});
        return ending.has_value();
    }

    std::optional<Refusal> send(PlayerId player, const Command& command, Millis lag = {}) {
        const auto decision = decide(match_, {player, lag}, command, moment());
        if (!decision) return decision.error();

        record(*decision);
        return ok;
    }

    /// Each move by whoever is to act.
    void play(std::string_view moves, Millis lag = {}) {
        for (const Move move : testing::moves(moves)) {
            const PlayerId player = *match_.sides[match_.game.seat_to_act()].player;
            if (send(player, Place{match_.game.ply(), move}, lag)) {
                throw std::logic_error("refused: " + to_string(move));
            }
        }
    }

private:
    void record(const Events& events) {
        if (!domain::apply(match_, events)) throw std::logic_error("an event cannot be applied");
    }

    Instant now_{1h};
    std::vector<Instant> resumptions_;
    Match match_;
};

}  // namespace sebaris::domain
