// What puzzles and lessons share at the board: a position, and a point asked of the player.
#pragma once

#include "sebaris/cli/limits.hpp"
#include "sebaris/cli/phrases/common.hpp"
#include "sebaris/cli/phrases/game.hpp"
#include "sebaris/cli/text/wording.hpp"
#include "sebaris/learn/position.hpp"

#include "screens/dialogs.hpp"
#include "screens/game/action_reader.hpp"
#include "screens/game/game_view.hpp"

namespace sebaris::cli {

/// `position` must have its whole history.
inline Game game_of(const learn::Position& position) {
    return *Game::replay({.rule = position.rule, .size = position.board.size()}, position.history);
}

inline BoardView exercise_view(const Game& game, Color player, bool is_asking) {
    BoardView view = view_of(game);
    view.has_cursor = is_asking;
    view.seats = {{{.name = label(Color::black)}, {.name = label(Color::white)}}};
    view.seats.at(static_cast<std::size_t>(player)) = {.name = phrase::player_you(),
                                                       .is_to_act = is_asking};
    return view;
}

/// A legal point, or one of the page's verbs. To leave is `Verb::back`.
inline std::variant<Point, Verb> await_answer(Console& console, const Page& page,
                                              const Game& game) {
    while (true) {
        console.show(page);
        if (console.keep_watch()) return Verb::back;

        const auto input = console.read(limits::tick);
        if (!input) continue;
        if (input->leaves()) return Verb::back;
        if (input->verb && std::ranges::count(page.verbs, *input->verb) > 0) return *input->verb;

        const auto move = move_in(*input);
        if (input->verb || !page.board->has_cursor) {
            const std::string typed = input->verb ? word_for(*input->verb) : input->text;
            console.tell({phrase::not_now(typed), Tone::error});
        } else if (!move) {
            report(console, move.error());
        } else if (const auto objection = game.objection_to(*move)) {
            console.tell({explain(*objection, game, *move), Tone::error});
        } else if (const auto point = move->point()) {
            return *point;
        }
    }
}

}  // namespace sebaris::cli
