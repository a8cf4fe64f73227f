#include "sebaris/cli/device/local_game.hpp"

#include <chrono>
#include <ctime>
#include <random>

#include <fmt/chrono.h>

namespace sebaris::cli {
namespace {

/// The game before the last action that `computer`'s seat did not make.
std::optional<Game> before_last_human_action(Game game, const std::optional<Opponent>& computer) {
    while (game.undo()) {
        if (!computer || game.seat_to_act() != computer->seat) return game;
    }
    return std::nullopt;
}

}  // namespace

Opponent Opponent::of(learn::Rival rival, std::uint32_t seed, Seat seat) {
    if (const auto* level = std::get_if<Level>(&rival))
        return {.computer = {.level = *level, .seed = seed}, .seat = seat};
    return {.computer = {.level = Level::master, .seed = seed},
            .seat = seat,
            .rung = std::get<int>(rival)};
}

learn::Rival Opponent::rival() const {
    return rung ? learn::Rival(*rung) : computer.level;
}

LocalGame LocalGame::begin(Variant variant, std::optional<Opponent> opponent) {
    const auto now = std::chrono::system_clock::now().time_since_epoch();
    const auto microseconds = std::chrono::floor<std::chrono::microseconds>(now).count();
    return {.id = fmt::format("{:014x}{:08x}", microseconds, random_number()),
            .played_at = timestamp(),
            .game = Game(variant),
            .opponent = opponent};
}

bool LocalGame::is_computers_turn() const {
    return !is_over() && opponent && game.seat_to_act() == opponent->seat;
}

bool LocalGame::is_untouched() const {
    return !used_undo && !used_hint && !resigned && !before_last_human_action(game, opponent);
}

std::optional<Color> LocalGame::winner() const {
    if (resigned) return game.color_of(opposite(*resigned));

    const auto& outcome = game.outcome();
    return outcome ? outcome->winner : std::nullopt;
}

std::string_view LocalGame::reason() const {
    if (resigned) return "resign";

    const auto& outcome = game.outcome();
    return outcome ? name_of(outcome->finish) : "";
}

std::optional<Color> LocalGame::player_color() const {
    if (!opponent) return std::nullopt;
    return game.color_of(opposite(opponent->seat));
}

int LocalGame::stake() const {
    if (!opponent || used_undo || used_hint || is_from_elsewhere) return 0;

    const Level level = opponent->computer.level;
    return earns_points(level, game.variant().rule, game.variant().opening) ? points_for(level) : 0;
}

int LocalGame::points() const {
    if (verdict) return verdict->points;
    return is_over() && winner() == player_color() ? stake() : 0;
}

bool LocalGame::can_undo() const {
    return !resigned && !verdict && points() == 0 && before_last_human_action(game, opponent);
}

void LocalGame::undo() {
    const auto earlier = before_last_human_action(game, opponent);
    if (!earlier || !can_undo()) return;

    game = *earlier;
    used_undo = true;
}

void LocalGame::resign() {
    if (!is_over()) resigned = opponent ? opposite(opponent->seat) : game.seat_to_act();
}

learn::Moment this_moment() {
    return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

std::string timestamp(learn::Moment at) {
    const std::time_t seconds = at.time_since_epoch().count();
    return fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(seconds));
}

learn::Moment moment_of(const std::string& text) {
    std::tm parts{};
    if (::strptime(text.c_str(), "%Y-%m-%dT%H:%M:%S", &parts) == nullptr) return {};
    return learn::Moment(std::chrono::seconds(::timegm(&parts)));
}

std::uint32_t random_number() {
    return std::random_device()();
}

}  // namespace sebaris::cli
