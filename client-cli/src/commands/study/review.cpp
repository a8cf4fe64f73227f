#include "sebaris/cli/text/review.hpp"

#include <iostream>

#include <unistd.h>

#include "sebaris/cli/phrases/learning.hpp"
#include "sebaris/cli/phrases/records.hpp"
#include "sebaris/cli/phrases/usage.hpp"
#include "sebaris/cli/text/openings.hpp"
#include "sebaris/cli/text/plain.hpp"
#include "sebaris/cli/text/wording.hpp"
#include "sebaris/learn/legal_part.hpp"
#include "sebaris/records/native.hpp"

#include "commands/command.hpp"
#include "commands/json_output.hpp"
#include "commands/study/record_file.hpp"
#include "screens/learning/fair_play.hpp"
#include "screens/learning/review_screen.hpp"
#include "screens/online/lookout.hpp"

namespace sebaris::cli {
namespace {

constexpr const char* source_argument = "FILE|MOVES";

struct GameToReview {
    Game game;
    std::size_t setup_plies = 0;
};

/// Text that is not plain moves, and yet reads as a record: `1. h8 i9 1-0`, or a whole SGF.
std::optional<records::Reading> pasted_record(const std::string& text) {
    if (parse_moves(text)) return std::nullopt;

    auto reading = records::read(text, records::native_platform());
    if (!reading || !reading->errors.empty()) return std::nullopt;
    return *std::move(reading);
}

/// A missing file is told from mistyped moves, so that each gets its own message.
bool names_file(const std::string& text) {
    std::error_code ignored;
    if (text == "-" || std::filesystem::exists(text, ignored)) return true;

    const bool has_extension = Path(text).has_extension() && text.find(". ") == std::string::npos;
    const bool is_path = has_extension || text.find('/') != std::string::npos;
    return is_path && !parse_moves(text) && !pasted_record(text);
}

Attempt<records::Record> chosen_record(const records::Reading& reading,
                                       const Arguments& arguments) {
    const auto& games = reading.games;
    if (games.empty()) return Failure{phrase::no_game_read()};

    const auto number = static_cast<std::size_t>(arguments.number("--game").value_or(1));
    if (number > games.size() || (games.size() > 1 && !arguments.has("--game"))) {
        return Failure{.message = phrase::which_game(games.size()), .is_usage = true};
    }
    return games[number - 1];
}

/// Real records go on past a five, or end in a foul, so the legal part is reviewed, with a warning.
Attempt<GameToReview> game_in_record(const std::string& name, const records::Reading& reading,
                                     const Arguments& arguments) {
    report_problems(name, reading);
    const auto record = chosen_record(reading, arguments);
    if (!record) return record.error();

    const Rule rule =
        arguments.choice<Rule>("--rule").value_or(record->rule.value_or(Rule::freestyle));
    // Of all the formats, only a move string does not state its board.
    const auto lines =
        reading.format == records::Format::moves ? arguments.number("--size") : std::nullopt;
    const auto size = BoardSize::of(static_cast<int>(lines.value_or(0))).value_or(record->size);

    const Game game = learn::legal_part({.rule = rule, .opening = record->opening, .size = size},
                                        record->moves, record->decisions);
    if (game.ply() < record->setup_plies) return Failure{phrase::set_up_position()};

    if (game.ply() < record->moves.size()) {
        const Move move = record->moves[game.ply()];
        print({phrase::review_stops({.number = game.ply() + 1 - record->setup_plies,
                                     .cause = explain(*game.objection_to(move), game, move)}),
               Tone::error});
    }
    return GameToReview{.game = game, .setup_plies = record->setup_plies};
}

Attempt<GameToReview> game_in(Arguments arguments) {
    const std::string source = *arguments.text(source_argument);
    if (names_file(source)) {
        if (arguments.has("--opening")) {
            return Failure{.message = phrase::conflict({.option = "--opening", .other = "FILE"}),
                           .is_usage = true};
        }

        const auto reading = read_record_file(source, arguments.text("--encoding").value_or(""));
        if (!reading) return reading.error();
        return game_in_record(source, *reading, arguments);
    }
    if (const auto pasted = arguments.has("--opening") ? std::nullopt : pasted_record(source))
        return game_in_record("MOVES", *pasted, arguments);

    arguments.set("MOVES", source);
    const auto game = arguments.position();
    if (!game) return game.error();
    return GameToReview{.game = *game};
}

/// Nothing is written meanwhile, so Ctrl-C may simply end the program.
learn::Review review_with_progress(const Game& game, std::size_t setup_plies) {
    const bool is_watched = ::isatty(STDERR_FILENO) == 1;
    learn::Reviewer reviewer(game, setup_plies);

    while (!reviewer.is_done()) {
        const std::size_t percent = 100 * reviewer.steps_done() / reviewer.steps();
        if (is_watched) std::cerr << '\r' << phrase::reviewing(percent) << std::flush;
        reviewer.step();
    }
    if (is_watched) std::cerr << '\r' << std::string(width_of(phrase::reviewing(100)), ' ') << '\r';
    return reviewer.review();
}

/// A terminal would break the sentences in the middle of a word.
void print_prose(const Lines& lines) {
    constexpr int columns = 80;
    if (::isatty(STDOUT_FILENO) != 1) return print(lines);

    for (const Line& line : lines) {
        const bool fits = width_of(line.text) <= columns;
        for (const std::string& part :
             fits ? std::vector{line.text} : wrapped(line.text, columns)) {
            print(Line{part, line.tone});
        }
    }
}

Attempt<> review(Client& client, const Arguments& arguments) {
    if (auto apart = arguments.keep_apart("--step", {"--json"}); !apart) return apart;

    const auto found = game_in(arguments);
    if (!found) return found.error();

    const auto& [game, setup_plies] = *found;
    if (game.ply() == 0) return Failure{phrase::nothing_to_review()};
    if (auto fair = check_fair_play(client, game); !fair) return fair;

    const auto color = arguments.choice<Color>("--keep");
    if (arguments.has("--step")) {
        client.open_screens();
        const auto lookout = lookout_for_person(client);
        show_review(client, game, color ? std::vector{*color} : std::vector<Color>(), setup_plies);
        return Done{};
    }

    const learn::Review reviewed = review_with_progress(game, setup_plies);
    if (arguments.has("--json")) {
        print_review(game, reviewed);
    } else {
        const std::string opening = setup_plies == 0 ? name_opening(game) : "";
        if (!opening.empty()) print(Line{opening});
        print_prose(describe(reviewed));
    }

    return color ? keep_missed_wins(client, game, reviewed, *color) : Done{};
}

}  // namespace

Command review_command() {
    return {.name = "review",
            .summary = phrase::review_command(),
            .options = {{.name = source_argument,
                         .help = phrase::review_argument(),
                         .is_required = true,
                         .takes_rest = true},
                        rule_option(),
                        transcript_option(),
                        size_option(),
                        number_option("--game", phrase::game_option(), 1, INT32_MAX),
                        {.name = "--encoding", .help = phrase::encoding_option(), .value = "NAME"},
                        choice_option("--keep", phrase::keep_option(), names_of(Color{})),
                        {.name = "--step", .help = phrase::step_option()},
                        json_option()},
            .run = review};
}

}  // namespace sebaris::cli
