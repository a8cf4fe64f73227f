// The exports that write a player's entries of progress, and tell what follows from them. Entries
// come in as one text, with one on each line. Times are seconds since 1970.
#include "sebaris/learn/progress.hpp"

#include <chrono>
#include <cstdint>
#include <utility>
#include <vector>

#include "json.hpp"
#include "puzzles.hpp"

namespace sebaris::wasm {
namespace {

learn::Moment moment_at(double seconds) {
    return learn::Moment(std::chrono::seconds(static_cast<std::int64_t>(seconds)));
}

learn::Progress read_progress(std::string_view text) {
    std::vector<std::string> entries;
    while (!text.empty()) {
        entries.emplace_back(take_word(text, '\n'));
    }
    return learn::Progress(entries);
}

std::string puzzle_or_null(const std::optional<learn::RatedPuzzle>& rated) {
    return rated ? puzzle_json(*rated) : "null";
}

/// A rung is a number, and a level a name.
std::string rival_json(learn::Rival rival) {
    const std::string text = learn::to_string(rival);
    return std::holds_alternative<Level>(rival) ? in_quotes(text) : text;
}

std::string ladder_json(const learn::Progress& progress) {
    return array_of(learn::all_rivals(), [&](learn::Rival rival) {
        const learn::Tally tally = progress.tally_against(rival);
        return object({
            {"rival", rival_json(rival)},
            {"rating", std::to_string(learn::rating_of(rival))},
            {"wins", std::to_string(tally.wins)},
            {"losses", std::to_string(tally.losses)},
            {"draws", std::to_string(tally.draws)},
        });
    });
}

std::string played_json(const learn::PlayedGame& played) {
    const Variant& variant = played.game.variant();
    return object({
        {"id", in_quotes(played.id)},
        {"endedAt", std::to_string(played.at.time_since_epoch() / std::chrono::milliseconds(1))},
        {"rival", rival_json(played.rival)},
        {"edition", std::to_string(played.edition)},
        {"seed", std::to_string(played.seed)},
        {"opens", json_of(played.seat == Seat::second)},
        {"wasAided", json_of(played.was_aided)},
        {"rule", json_of(variant.rule)},
        {"opening", json_of(variant.opening)},
        {"size", std::to_string(variant.size.lines())},
        {"choices", json_of(played.game.choices())},
        {"declared", json_of(played.game.decisions().declared)},
        {"proposed", json_of(played.game.decisions().proposed)},
        {"moves", json_of(played.game.moves())},
    });
}

}  // namespace

SEBARIS_EXPORT("lesson_entry") const char* sebaris_lesson_entry(const char* tip_name, double at) {
    const auto tip = from_name<learn::Tip>(tip_name);
    if (!tip) return refuse("bad_message");
    return reply(in_quotes(learn::lesson_entry(*tip, moment_at(at))));
}

SEBARIS_EXPORT("solved_entry")
const char* sebaris_solved_entry(const char* puzzle_id, int rating, double at) {
    return reply(in_quotes(learn::solved_entry(puzzle_id, rating, moment_at(at))));
}

SEBARIS_EXPORT("failed_entry") const char* sebaris_failed_entry(const char* rated_text, double at) {
    const auto rated = learn::parse_rated_puzzle(rated_text);
    if (!rated) return refuse("bad_position");
    return reply(in_quotes(learn::failed_entry(*rated, moment_at(at))));
}

/// `puzzle_text` is as a review gave it.
SEBARIS_EXPORT("missed_entry") const char* sebaris_missed_entry(const char* puzzle_text) {
    const auto puzzle = learn::parse_puzzle(puzzle_text);
    if (!puzzle) return refuse("bad_position");
    return reply(in_quotes(learn::missed_entry(*puzzle)));
}

SEBARIS_EXPORT("game_entry")
const char* sebaris_game_entry(const char* game_text, const char* id, double at,
                               const char* rival_name, int edition, std::uint32_t seed,
                               bool computer_opens, bool was_aided) {
    auto game = read_game(game_text);
    if (!game) return refuse(game.error());
    const auto rival = learn::parse_rival(rival_name);
    if (!rival) return refuse("bad_message");

    return reply(in_quotes(learn::game_entry({
        .at = moment_at(at),
        .id = id,
        .rival = *rival,
        .edition = edition,
        .seed = seed,
        .seat = computer_opens ? Seat::second : Seat::first,
        .was_aided = was_aided,
        .game = *std::move(game),
    })));
}

SEBARIS_EXPORT("progress")
const char* sebaris_progress(const char* entries, double now, int utc_offset_minutes) {
    const learn::Progress progress = read_progress(entries);
    const learn::PuzzleRating rating = progress.puzzle_rating();
    const int streak = progress.streak(moment_at(now), std::chrono::minutes(utc_offset_minutes));
    const auto number_json = [](int number) { return std::to_string(number); };

    return reply(object({
        {"lessons", json_of(progress.lessons())},
        {"solved", array_of(progress.solved(), in_quotes)},
        {"missed", array_of(progress.missed(), unrated_puzzle_json)},
        {"ladder", ladder_json(progress)},
        {"nextRung", std::to_string(progress.next_rung())},
        {"puzzleRating", std::to_string(rating.rating)},
        {"isProvisional", json_of(rating.is_provisional)},
        {"duePuzzle", puzzle_or_null(progress.due_puzzle(moment_at(now)))},
        {"partsToTry", array_of(progress.parts_to_try(), number_json)},
        {"streak", std::to_string(streak)},
    }));
}

SEBARIS_EXPORT("played_games") const char* sebaris_played_games(const char* entries) {
    const learn::Progress progress = read_progress(entries);
    return reply(array_of(progress.games(), played_json));
}

SEBARIS_EXPORT("new_puzzle")
const char* sebaris_new_puzzle(const char* entries, const char* part_text) {
    return reply(puzzle_or_null(read_progress(entries).new_puzzle(part_text)));
}

SEBARIS_EXPORT("daily_puzzle")
const char* sebaris_daily_puzzle(const char* daily_text, double now) {
    const auto today = std::chrono::floor<std::chrono::days>(moment_at(now));
    const auto rated = learn::puzzle_of_the_day(daily_text, today);
    return rated ? reply(puzzle_json(*rated)) : refuse("bad_position");
}

}  // namespace sebaris::wasm
