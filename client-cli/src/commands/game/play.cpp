#include <algorithm>
#include <array>

#include "sebaris/cli/limits.hpp"
#include "sebaris/cli/phrases/game.hpp"
#include "sebaris/protocol/lobby.hpp"

#include "commands/command.hpp"
#include "screens/game/local_game_screen.hpp"
#include "screens/online/lookout.hpp"

namespace sebaris::cli {
namespace {

using protocol::ColorWish;

/// Whether a saved game is one that the options could have asked for.
bool matches(const LocalGame& saved, const Arguments& arguments, Variant variant) {
    const auto agrees = [](const auto& wish, const auto& fact) { return !wish || *wish == fact; };

    // A bare `play` goes on with any game. One that describes a game means its defaults too.
    constexpr std::array options{"--level", "--rung",    "--color",      "--seed",
                                 "--rule",  "--opening", "--two-players"};
    const auto is_given = [&](const char* option) { return arguments.has(option); };
    if (std::ranges::any_of(options, is_given) && saved.game.variant() != variant) return false;

    if (!saved.opponent)
        return !arguments.rival() && !arguments.has("--color") && !arguments.has("--seed");

    const Opponent& opponent = *saved.opponent;
    return !arguments.has("--two-players") && agrees(arguments.rival(), opponent.rival()) &&
           agrees(arguments.number("--seed"), opponent.computer.seed) &&
           agrees(arguments.choice<Color>("--color"),
                  opponent.seat == Seat::second ? Color::black : Color::white);
}

LocalGame new_game(const Arguments& arguments, Variant variant) {
    if (arguments.has("--two-players")) return LocalGame::begin(variant, std::nullopt);

    const auto seed =
        static_cast<std::uint32_t>(arguments.number("--seed").value_or(random_number()));
    const Seat seat =
        computer_seat(arguments.choice<ColorWish>("--color").value_or(ColorWish::black));
    return LocalGame::begin(variant,
                            Opponent::of(arguments.rival().value_or(Level::normal), seed, seat));
}

Attempt<> play(Client& client, const Arguments& arguments) {
    if (auto apart =
            arguments.keep_apart("--two-players", {"--level", "--rung", "--color", "--seed"});
        !apart)
        return apart;
    if (auto apart = arguments.keep_apart("--rung", {"--level"}); !apart) return apart;

    const auto variant = arguments.variant();
    if (!variant) return variant.error();

    client.open_screens();
    const auto lookout = lookout_for_person(client);
    client.start_sending_wins();
    client.start_sharing_progress();

    const auto saved = arguments.has("--new") ? std::vector<LocalGame>() : resumable_games(client);
    const auto found = std::ranges::find_if(
        saved, [&](const LocalGame& each) { return matches(each, arguments, *variant); });
    if (found != saved.end()) client.console().tell({phrase::resumed()});

    auto played = play_local(client, found != saved.end() ? *found : new_game(arguments, *variant));
    const bool is_worth_waiting = !client.console().is_interactive() && client.has_waiting_wins();
    client.console().tell_all(
        client.collect_verdicts(is_worth_waiting ? limits::unasked_patience : limits::tick));
    return played;
}

}  // namespace

Command play_command() {
    return {.name = "play",
            .summary = phrase::play_command(),
            .options = {level_option(),
                        rung_option(),
                        choice_option("--color", phrase::color_option(), names_of(ColorWish{})),
                        seed_option(),
                        rule_option(),
                        opening_option(),
                        {.name = "--two-players", .help = phrase::two_players_option()},
                        {.name = "--new", .help = phrase::new_option()}},
            .run = play};
}

}  // namespace sebaris::cli
