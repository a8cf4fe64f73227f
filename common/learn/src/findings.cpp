#include "findings.hpp"

#include <algorithm>

#include "sebaris/ai/network.hpp"
#include "sebaris/ai/proofs.hpp"
#include "sebaris/ai/solver.hpp"

namespace sebaris::learn {
namespace {

/// Further on, a line that is not proven is guesswork, and may end in a needless five.
constexpr std::size_t expected_plies = 7;

/// More than the solver visits in a second.
std::uint64_t trial_nodes() {
    return ai::has_strong_network() ? 2'000'000 : 4'000'000;
}

/// For the search that any defence must survive. The strong network sees more with fewer.
std::uint64_t second_look_nodes() {
    return ai::has_strong_network() ? 250'000 : proof_nodes;
}

Line starting_with(Move first, Line rest) {
    rest.insert(rest.begin(), first);
    return rest;
}

Finding won_by(Color winner, const Line& line) {
    const auto best = line.empty() ? std::nullopt : line.front().point();
    return {.standing = {.black_chance = seen_by(winner, certain), .winner = winner, .best = best},
            .line = line};
}

Finding estimated(Color mover, int chance, Line line) {
    if (line.size() > expected_plies) line.resize(expected_plies, Move::pass());

    const int black_chance = seen_by(mover, std::max(chance, least_chance));
    const auto best = line.empty() ? std::nullopt : line.front().point();
    return {.standing = {.black_chance = black_chance, .best = best}, .line = line};
}

struct Defence {
    Finding finding;
    /// The chance that it leaves once the other side has thought long.
    int chance_left = 0;
};

/// Nothing if the move is then seen to lose.
std::optional<Defence> look_deeper(const DefenceSearch& search, const ai::Candidate& move) {
    const Color mover = search.position.mover;

    // No proof reaches from the second stone, and there is no earlier move to take the blame.
    if (search.position.board.stone_count() <= 1) {
        return Defence{estimated(mover, chance_of(move), move.line), certain / 2};
    }

    const Position next = after(search.position, move.point);
    const auto replies = best_moves(next, 1, second_look_nodes(), search.should_stop);
    if (replies.empty()) return Defence{estimated(mover, certain / 2, {move.point}), certain / 2};
    if (foresees_win(replies[0])) return std::nullopt;

    // The search may pass over a quiet winning move that the prover finds. A doubtful defence gets
    // a longer trial later.
    const int chance_left = certain - chance_of(replies[0]);
    if (chance_left >= doubtful_chance &&
        !ai::proven_win(next, second_look_nodes(), search.should_stop).empty()) {
        return std::nullopt;
    }

    // Each search flatters the side that it is made for, so the mean is the better estimate.
    const int chance = (chance_of(move) + chance_left) / 2;
    return Defence{estimated(mover, chance, starting_with(move.point, replies[0].line)),
                   chance_left};
}

/// The first of the likely defences that is not in doubt, or else the one that leaves most.
std::optional<Defence> likeliest_defence(const DefenceSearch& search) {
    const Color mover = search.position.mover;
    const int as_played = chance_of(mover, search.later);
    int least = search.must_block ? least_chance : hopeless_chance;

    std::optional<Defence> likeliest;
    for (const auto& move :
         best_moves(search.position, likely_defences, glance_nodes, search.should_stop)) {
        if (search.played == move.point || foresees_loss(move)) continue;
        if (chance_of(move) < least || chance_of(move) <= as_played) break;

        const auto defence = look_deeper(search, move);
        if (!defence || defence->chance_left < least) continue;
        if (chance_of(mover, defence->finding) <= as_played) continue;

        likeliest = defence;
        if (defence->chance_left >= doubtful_chance) break;
        least = defence->chance_left + 1;
    }
    return likeliest;
}

bool take_trial(const DefenceSearch& search) {
    if (search.trials_left == 0) return false;

    --search.trials_left;
    return true;
}

/// Asks `ai::solve` itself, so that a player who checks the defence with it gets the same answer.
bool survives_trial(const DefenceSearch& search, Move defence) {
    const Position next = after(search.position, defence);
    const auto game = Game::replay({.rule = next.rule, .size = next.board.size()}, next.history);
    return game && ai::solve(*game, trial_nodes(), search.should_stop).verdict != ai::Verdict::win;
}

}  // namespace

Finding examine(const Position& position, const ShouldStop& should_stop) {
    if (const auto winner = winner_of(position)) return won_by(*winner, {});

    const auto best = best_moves(position, 1, glance_nodes, should_stop);
    if (best.empty()) return {};

    Line proof;
    if (foresees_win(best[0])) proof = ai::proven_win(position, proof_nodes, should_stop);
    if (foresees_loss(best[0])) proof = ai::proven_loss(position, proof_nodes, should_stop);
    if (proof.empty()) return estimated(position.mover, chance_of(best[0]), best[0].line);
    return won_by(foresees_win(best[0]) ? position.mover : opposite(position.mover), proof);
}

Finding by_playing(Color mover, Move played, const Finding& later) {
    const Line line = starting_with(played, later.line);
    return later.standing.winner == mover ? won_by(mover, line)
                                          : estimated(mover, chance_of(mover, later), line);
}

Finding seek_defence(const DefenceSearch& search) {
    const Color mover = search.position.mover;
    if (const auto defence = likeliest_defence(search)) {
        const auto& [finding, chance_left] = *defence;
        if (chance_left >= doubtful_chance) return finding;
        if (take_trial(search) && survives_trial(search, finding.line.front())) return finding;
    }

    if (search.later.standing.winner) {
        const auto nodes =
            search.must_block && take_trial(search) ? trial_nodes() : 2 * second_look_nodes();
        const Line proof = ai::proven_loss(search.position, nodes, search.should_stop);
        if (!proof.empty()) return won_by(opposite(mover), proof);
    }
    return estimated(mover, chance_of(mover, search.later), {});
}

}  // namespace sebaris::learn
