#include "sebaris/learn/legal_part.hpp"

namespace sebaris::learn {
namespace {

/// As it was told, or else one that lets the moves go on.
GameAction decision_due(const Game& game, std::span<const Move> moves, const Decisions& told) {
    const Due& due = game.due();
    if (due.proposals > 0 && !told.proposed.empty()) return Proposal{told.proposed};
    if (due.most_declared > 0) return Declaration{told.declared.value_or(1)};

    const std::size_t chosen = game.choices().size();
    if (due.is_choice()) return chosen < told.choices.size() ? told.choices[chosen] : Choice::white;

    const auto next = due.ply < moves.size() ? moves[due.ply].point() : std::nullopt;
    return next ? Proposal{{*next}} : Proposal{};
}

Game played_while_legal(Variant variant, std::span<const Move> moves, const Decisions& told) {
    Game game(variant);
    for (const Move move : moves) {
        if (!game.play(move)) break;

        while (game.due().is_decision()) {
            if (!game.act(decision_due(game, moves, told))) break;
        }
    }
    return game;
}

}  // namespace

Game legal_part(Variant variant, std::span<const Move> moves, const Decisions& decisions) {
    Game game = played_while_legal(variant, moves, decisions);
    if (!game.due().in_opening() || game.ply() == moves.size()) return game;
    return played_while_legal({.rule = variant.rule, .size = variant.size}, moves, {});
}

}  // namespace sebaris::learn
