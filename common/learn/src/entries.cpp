// The text of each entry. Devices and servers keep them for good, so a kind's fields never change:
// other fields need a new kind.
#include "entries.hpp"

#include <array>
#include <initializer_list>
#include <utility>

#include "sebaris/rules/notation.hpp"

#include "words.hpp"

namespace sebaris::learn {
namespace {

constexpr std::string_view nothing = "-";

std::string joined(std::initializer_list<std::string_view> words) {
    std::string line;
    for (const std::string_view word : words) {
        if (!line.empty()) line += ' ';
        line += word.empty() ? nothing : word;
    }
    return line;
}

std::string seconds_of(Moment at) {
    return std::to_string(at.time_since_epoch().count());
}

/// From the rule on.
std::optional<Game> parse_game(std::string_view text) {
    const auto rule = from_name<Rule>(take(text));
    const auto opening = from_name<Opening>(take(text));
    const auto size = BoardSize::of(number_in(take(text)).value_or(0));
    const std::string_view decided = take(text);
    const auto decisions = parse_decisions(decided == nothing ? "" : decided);
    const auto moves = parse_moves(text == nothing ? "" : text);
    if (!rule || !opening || !size || !decisions || !moves) return std::nullopt;

    auto game =
        Game::restore({.rule = *rule, .opening = *opening, .size = *size}, *moves, *decisions);
    if (!game) return std::nullopt;
    return std::move(*game);
}

}  // namespace

std::optional<Moment> parse_moment(std::string_view word) {
    constexpr std::int64_t last_second = 253'402'300'799;
    const std::int64_t seconds = number_in<std::int64_t>(word).value_or(-1);
    if (seconds < 0 || seconds > last_second) return std::nullopt;
    return Moment(std::chrono::seconds(seconds));
}

std::string to_string(Rival rival) {
    const auto* const level = std::get_if<Level>(&rival);
    return level != nullptr ? std::string(name_of(*level)) : std::to_string(std::get<int>(rival));
}

std::optional<Rival> parse_rival(std::string_view text) {
    if (const auto level = from_name<Level>(text)) return *level;

    const int rung = number_in(text).value_or(0);
    return ai::is_rung(rung) ? std::optional<Rival>(rung) : std::nullopt;
}

Names names_of(Fortune /*overload*/) {
    static constexpr std::array<std::string_view, 3> names{"win", "loss", "draw"};
    return names;
}

std::string lesson_entry(Tip tip, Moment at) {
    return joined({"lesson", name_of(tip), seconds_of(at)});
}

std::string solved_entry(std::string_view puzzle_id, int rating, Moment at) {
    return joined({"solved", puzzle_id, seconds_of(at), std::to_string(rating)});
}

std::string failed_entry(const RatedPuzzle& rated, Moment at) {
    return joined({"failed", seconds_of(at), to_string(rated)});
}

std::string missed_entry(const Puzzle& puzzle) {
    return joined({"missed", to_string(puzzle)});
}

std::string game_entry(const PlayedGame& played) {
    const Variant& variant = played.game.variant();
    return joined(
        {"game", played.id, seconds_of(played.at), to_string(played.rival),
         std::to_string(played.edition), std::to_string(played.seed),
         played.seat == Seat::first ? "first" : "second", played.was_aided ? "aided" : "unaided",
         name_of(variant.rule), name_of(variant.opening), std::to_string(variant.size.lines()),
         sebaris::to_string(played.game.decisions()), sebaris::to_string(played.game.moves())});
}

std::optional<PlayedGame> parse_game_entry(std::string_view entry) {
    if (take(entry) != "game") return std::nullopt;

    const std::string_view id = take(entry);
    const auto at = parse_moment(take(entry));
    const auto rival = parse_rival(take(entry));
    const auto edition = number_in(take(entry));
    const auto seed = number_in<std::uint32_t>(take(entry));
    const Seat seat = take(entry) == "first" ? Seat::first : Seat::second;
    const bool was_aided = take(entry) != "unaided";
    auto game = parse_game(entry);
    if (!at || !rival || !edition || !seed || !game) return std::nullopt;

    return PlayedGame{.at = *at,
                      .id = std::string(id),
                      .rival = *rival,
                      .edition = *edition,
                      .seed = *seed,
                      .seat = seat,
                      .was_aided = was_aided,
                      .game = std::move(*game)};
}

}  // namespace sebaris::learn
