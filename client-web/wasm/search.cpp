// The exports that pack games into a collection, and search collections by position.
#include <algorithm>
#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "sebaris/records/packed.hpp"
#include "sebaris/records/read.hpp"
#include "sebaris/records/write.hpp"
#include "sebaris/rules/notation.hpp"

#include "json.hpp"
#include "records.hpp"

namespace sebaris::wasm {

/// Tells the host how many games of the file have been read.
SEBARIS_IMPORT("count_games") void sebaris_count_games(std::size_t count);

namespace {

constexpr std::size_t games_between_counts = 1000;

records::Packed& being_packed() {
    static records::Packed packed;
    return packed;
}

void count_games(std::size_t count) {
    if (count % games_between_counts == 0) sebaris_count_games(count);
}

/// Games of one date, and those of none, stay in the file's order.
std::vector<const records::Record*> newest_first(const std::vector<records::Record>& games) {
    std::vector<const records::Record*> order;
    order.reserve(games.size());
    for (const records::Record& game : games) {
        order.push_back(&game);
    }
    std::ranges::stable_sort(order, std::greater(), &records::Record::date);
    return order;
}

/// `{count, first}`.
std::string problems_json(const std::vector<records::Problem>& problems, std::size_t most) {
    const std::span first(problems.data(), std::min(problems.size(), most));
    return object({
        {"count", std::to_string(problems.size())},
        {"first", array_of(first, [](const auto& problem) { return to_json(problem); })},
    });
}

std::string found_game_json(const records::FoundGame& game) {
    return object({
        {"index", std::to_string(game.index)},
        {"ply", std::to_string(game.ply)},
        {"rule", json_of(game.record.rule)},
        {"result", json_of(game.record.verdict)},
        {"setup_plies", std::to_string(game.record.setup_plies)},
        {"moves", json_of(game.record.moves)},
        {"isVariation", json_of(game.is_variation)},
        {"detailsStart", std::to_string(game.details_start)},
        {"detailsBytes", std::to_string(game.details_bytes)},
    });
}

}  // namespace

/// Adds a file's games to the collection, which may grow to `room` bytes. Answers `{games, errors,
/// warnings}`: how many were added, and up to `most_problems` of each kind of problem.
SEBARIS_EXPORT("pack_file")
const char* sebaris_pack_file(const char* bytes, std::size_t size, const char* encoding,
                              std::size_t room, std::size_t most_problems) {
    records::Platform platform = host_platform();
    platform.on_game = count_games;

    auto read = records::read({bytes, size}, platform, encoding);
    auto reading = read ? *std::move(read) : records::Reading{.errors = {read.error()}};

    const std::size_t before = being_packed().games;
    for (const records::Record* game : newest_first(reading.games)) {
        if (!being_packed().add(*game, room)) return refuse("collections_full");
    }

    // This one is last, but is what tells the player to choose an encoding.
    std::ranges::stable_partition(reading.warnings, [](const records::Problem& warning) {
        return warning.cause == records::Cause::not_decoded;
    });
    return reply(object({
        {"games", std::to_string(being_packed().games - before)},
        {"errors", problems_json(reading.errors, most_problems)},
        {"warnings", problems_json(reading.warnings, most_problems)},
    }));
}

/// Adds games to the collection. Each is `size rule result moves` and a line end, and an unknown
/// result is an empty word.
SEBARIS_EXPORT("pack_games") const char* sebaris_pack_games(const char* games) {
    for (std::string_view rest = games; !rest.empty();) {
        std::string_view words = take_word(rest, '\n');
        const auto size = read_size(take_word(words));
        const auto rule = from_name<Rule>(take_word(words));
        const auto verdict = from_name<records::Verdict>(take_word(words));
        auto moves = parse_moves(words);
        if (!size || !moves) return refuse("bad_message");

        being_packed().add(
            {.size = *size, .rule = rule, .moves = *std::move(moves), .verdict = verdict},
            std::string::npos);
    }
    return reply("{}");
}

/// Delivers the collection's lines and then its details, and begins another.
SEBARIS_EXPORT("finish_packing") const char* sebaris_finish_packing() {
    const records::Packed packed = std::exchange(being_packed(), {});
    deliver(packed.lines);
    deliver(packed.details);
    return reply("{}");
}

/// `position` is `rule size mover black white`, and an empty word for the rule takes every rule.
/// Answers `{counts, underOtherRules, found}`, where `counts` is what `sebaris search` prints.
SEBARIS_EXPORT("search")
const char* sebaris_search(const char* lines, std::size_t size, const char* position,
                           std::size_t skipped, std::size_t listed) {
    std::string_view words = position;
    const auto rule = from_name<Rule>(take_word(words));
    const auto board_size = read_size(take_word(words));
    const auto mover = from_name<Color>(take_word(words));
    if (!board_size || !mover) return refuse("bad_position");

    records::PackedQuery query{.board = Board(*board_size),
                               .mover = *mover,
                               .rule = rule,
                               .skipped = skipped,
                               .listed = listed};
    for (const Color color : {Color::black, Color::white}) {
        if (!set_up(query.board, take_word(words), color)) return refuse("bad_position");
    }

    const auto found = records::search_packed({lines, size}, query);
    if (!found) return refuse("collection_damaged");
    return reply(object({
        {"counts", to_json(found->search)},
        {"underOtherRules", std::to_string(found->under_other_rules)},
        {"found", array_of(found->games, found_game_json)},
    }));
}

}  // namespace sebaris::wasm
