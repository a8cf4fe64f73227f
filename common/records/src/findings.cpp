#include "findings.hpp"

#include <algorithm>

#include "text.hpp"

namespace sebaris::records {

Problem problem(Cause cause, std::size_t line, std::string_view text) {
    return {.cause = cause, .line = line, .text = tidy(text, limits::quote_bytes)};
}

void Findings::add(Result<Record, Problem> game) {
    ++games_seen_;
    if (on_game_) on_game_(games_seen_);

    if (game) {
        plies_kept_ += game->moves.size();
        reading_.games.push_back(*std::move(game));
    } else {
        reading_.errors.push_back(game.error());
        reading_.errors.back().game = games_seen_;
        withdraw_skipping_of(game.error().line);
    }
    check_count();
}

void Findings::warn(Problem warning) {
    if (reading_.warnings.size() == limits::warnings) return;

    warning.game = games_seen_ + 1;
    reading_.warnings.push_back(std::move(warning));
}

void Findings::report(Problem error) {
    reading_.errors.push_back(std::move(error));
    check_count();
}

void Findings::give_up(Problem cause) {
    if (!refusal_) refusal_ = std::move(cause);
}

/// A line that was passed over may later turn out to be the game's fault.
void Findings::withdraw_skipping_of(std::size_t line) {
    auto& warnings = reading_.warnings;
    const auto own = std::ranges::lower_bound(warnings, games_seen_, {}, &Problem::game);
    const auto is_withdrawn = [line](const Problem& warning) {
        return warning.cause == Cause::text_skipped && warning.line == line;
    };
    warnings.erase(std::remove_if(own, warnings.end(), is_withdrawn), warnings.end());
}

void Findings::check_count() {
    if (reading_.games.size() + reading_.errors.size() > limits::games) {
        give_up(problem(Cause::too_many_games, 0, std::to_string(limits::games)));
    }
    if (plies_kept_ > limits::all_plies) {
        give_up(problem(Cause::too_many_stones, 0, std::to_string(limits::all_plies)));
    }
}

Result<Reading, Problem> Findings::finish() && {
    if (refusal_) return *refusal_;
    if (reading_.games.empty() && reading_.errors.empty()) return problem(Cause::empty, 0);
    return std::move(reading_);
}

}  // namespace sebaris::records
