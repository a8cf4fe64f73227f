// Collects what a reader finds in one file, and numbers its games.
#pragma once

#include "sebaris/records/read.hpp"

namespace sebaris::records {

/// Makes `text` safe to show.
Problem problem(Cause cause, std::size_t line, std::string_view text = {});

class Findings {
public:
    explicit Findings(Format format, decltype(Platform::on_game) on_game = nullptr)
        : on_game_(on_game) {
        reading_.format = format;
    }

    /// A game, or why it could not be read.
    void add(Result<Record, Problem> game);
    /// About the game that is added next.
    void warn(Problem warning);
    /// Damage that belongs to no game.
    void report(Problem error);
    /// Refuses the whole file.
    void give_up(Problem cause);

    /// Readers stop as soon as this is false.
    bool wants_more() const { return !refusal_; }

    Result<Reading, Problem> finish() &&;

private:
    void withdraw_skipping_of(std::size_t line);
    void check_count();

    decltype(Platform::on_game) on_game_;
    Reading reading_;
    std::size_t games_seen_ = 0;
    std::size_t plies_kept_ = 0;
    std::optional<Problem> refusal_;
};

}  // namespace sebaris::records
