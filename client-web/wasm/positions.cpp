// The exports for the analysis board and for hints.
#include "positions.hpp"

#include <utility>
#include <vector>

#include "sebaris/learn/analysis.hpp"
#include "sebaris/rules/notation.hpp"

#include "json.hpp"

namespace sebaris::wasm {
namespace {

constexpr std::string_view unreadable = "bad_position";

std::vector<Point> stones_of(const Board& board, Color color) {
    std::vector<Point> stones = Board(board.size()).free_points();
    std::erase_if(stones, [&](Point point) { return board.at(point) != color; });
    return stones;
}

std::vector<Point> winning_stones(const learn::Position& position, Color winner) {
    std::vector<Point> stones = stones_of(position.board, winner);
    std::erase_if(stones, [&](Point point) {
        return winning_line(position.board, point, winner, position.rule).empty();
    });
    return stones;
}

}  // namespace

Result<learn::Position, std::string_view> read_position(std::string_view text) {
    const auto rule = from_name<Rule>(take_word(text));
    const auto size = read_size(take_word(text));
    const auto first = from_name<Color>(take_word(text));
    if (!rule || !size || !first) return unreadable;

    learn::Position position{.board = Board(*size), .rule = *rule, .mover = *first};
    if (!set_up(position.board, take_word(text), Color::black)) return unreadable;
    if (!set_up(position.board, take_word(text), Color::white)) return unreadable;

    const auto moves = parse_moves(text);
    if (!moves) return unreadable;
    for (const Move move : *moves) {
        const auto point = move.point();
        if (point && !position.board.is_free(*point)) return unreadable;
        position = learn::after(std::move(position), move);
    }
    return position;
}

std::string position_json(const learn::Position& position) {
    return object({
        {"rule", json_of(position.rule)},
        {"size", std::to_string(position.board.size().lines())},
        {"first", json_of(position.mover)},
        {"black", json_of(stones_of(position.board, Color::black))},
        {"white", json_of(stones_of(position.board, Color::white))},
        {"moves", "[]"},
    });
}

std::string threat_json(const learn::Threat& threat) {
    return object({
        {"color", json_of(threat.color)},
        {"shape", json_of(threat.shape)},
        {"stones", json_of(threat.stones)},
        {"completions", json_of(threat.completions)},
    });
}

/// What can be seen in a position without a search.
SEBARIS_EXPORT("survey") const char* sebaris_survey(const char* position_text) {
    const auto position = read_position(position_text);
    if (!position) return refuse(position.error());

    const auto& [board, rule, mover, history] = *position;
    const auto winner = learn::winner_of(*position);
    return reply(object({
        {"mover", json_of(mover)},
        {"winner", json_of(winner)},
        {"isOver", json_of(winner || board.is_full())},
        {"line", winner ? json_of(winning_stones(*position, *winner)) : "[]"},
        {"forbidden", winner ? "[]" : json_of(forbidden_points(board, mover, rule))},
        {"forbiddenToOther",
         winner ? "[]" : json_of(forbidden_points(board, opposite(mover), rule))},
        {"threats", winner ? "[]" : array_of(learn::threats_on(board, rule), threat_json)},
    }));
}

/// Refuses a point that the mover may not play.
SEBARIS_EXPORT("allow") const char* sebaris_allow(const char* position_text, const char* at) {
    const auto position = read_position(position_text);
    const auto point = Point::parse(at);
    if (!position || !point) return refuse(unreadable);

    const auto objection = learn::objection_to(*position, *point);
    return objection ? refuse(name_of(*objection)) : reply("{}");
}

SEBARIS_EXPORT("hint") const char* sebaris_hint(const char* position_text) {
    const auto position = read_position(position_text);
    if (!position) return refuse(position.error());

    const auto hint = learn::hint_for(*position);
    if (!hint) return refuse("no_hint");
    return reply(object({
        {"point", json_of(hint->point)},
        {"reason", json_of(hint->reason)},
        {"makes", json_of(hint->makes)},
    }));
}

}  // namespace sebaris::wasm
