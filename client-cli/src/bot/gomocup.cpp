#include "gomocup.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/format.h>

#include "sebaris/cli/device/thinker.hpp"
#include "sebaris/cli/limits.hpp"
#include "sebaris/cli/text/plain.hpp"

namespace sebaris::cli::gomocup {
namespace {

using Actions = std::vector<GameAction>;

std::string coordinates_of(Point point) {
    return fmt::format("{},{}", point.column(), point.row());
}

int number_for(Rule rule) {
    switch (rule) {
        case Rule::freestyle: return 0;
        case Rule::standard: return 1;
        case Rule::renju: break;
    }
    return 4;
}

/// Empty unless the text is all pairs such as `7,7`. Engines write a pass as `-1,-1`.
Actions moves_in(std::string_view text) {
    Actions moves;
    for (std::istringstream stream{std::string(text)}; !stream.eof();) {
        int x = 0;
        int y = 0;
        char comma = 0;
        if (!(stream >> x >> comma >> y) || comma != ',') return {};

        const auto point = Point::at(x, y);
        if (!point && (x != -1 || y != -1)) return {};
        moves.emplace_back(point ? Move(*point) : Move::pass());
    }
    return moves;
}

/// At a choice, `SWAP` takes Black, one stone is White's move, and two are placed for the opener.
Actions spelled_in(std::string_view answer, const Game& game) {
    if (lowered(answer) == "swap") return {Choice::black};

    Actions actions = moves_in(answer);
    if (game.due().is_choice() && !actions.empty())
        actions.insert(actions.begin(), actions.size() == 1 ? Choice::white : Choice::place_two);
    return actions;
}

}  // namespace

std::string settings_for(Rule rule) {
    return fmt::format("INFO rule {}\nINFO max_memory {}\n", number_for(rule),
                       limits::engine_memory_bytes);
}

std::string settings_for(const Times& times) {
    return fmt::format("INFO timeout_turn {}\nINFO timeout_match {}\nINFO time_left {}\n",
                       times.turn.count(), times.match ? times.match->count() : 0,
                       times.left ? times.left->count() : INT32_MAX);
}

bool is_swap2_question(const Game& game) {
    return game.variant().opening == Opening::swap2 && (game.ply() == 0 || game.due().is_choice());
}

std::string question_about(const Game& game, Swap2Form form) {
    const bool is_swap2 = is_swap2_question(game);
    if (!is_swap2 && game.ply() == 0) return "BEGIN\n";

    const bool has_owners = !is_swap2 || form == Swap2Form::with_owners;
    std::string question = is_swap2 ? "SWAP2BOARD\n" : "BOARD\n";
    for (std::size_t ply = 0; ply < game.ply(); ++ply) {
        const auto point = game.moves()[ply].point();
        if (!point) continue;

        const std::string_view owner = ply % 2 == game.ply() % 2 ? ",1" : ",2";
        question += fmt::format("{}{}\n", coordinates_of(*point), has_owners ? owner : "");
    }
    return question + "DONE\n";
}

std::optional<std::string> question_after(const Game& known, const Game& game) {
    Game before = game;
    if (!before.undo() || before != known || known.due().in_opening()) return std::nullopt;

    const auto point = game.moves().back().point();
    return point ? std::optional("TURN " + coordinates_of(*point) + "\n") : std::nullopt;
}

bool is_answer(std::string_view line) {
    const std::string word = lowered(line.substr(0, line.find_first_of(" ,")));
    const bool is_number =
        !word.empty() && word.find_first_not_of("-0123456789") == std::string::npos;
    return is_number || word == "swap" || word == "error" || word == "unknown";
}

std::optional<Actions> actions_in(std::string_view answer, const Game& game) {
    Actions actions = spelled_in(answer, game);
    const Seat seat = game.seat_to_act();

    Game after = game;
    for (const GameAction& action : actions) {
        if (after.seat_to_act() != seat || !carry_out(action, after)) return std::nullopt;
    }
    if (after.seat_to_act() == seat && !after.outcome()) return std::nullopt;
    return actions;
}

}  // namespace sebaris::cli::gomocup
