// The large module, which thinks in a worker.
#include <cstddef>
#include <cstdint>

#include "sebaris/ai/computer.hpp"
#include "sebaris/ai/ladder.hpp"
#include "sebaris/ai/network.hpp"
#include "sebaris/learn/progress.hpp"

#include "bridge.hpp"

namespace sebaris::wasm {

/// Milliseconds on a clock that never goes back.
SEBARIS_IMPORT("now") double sebaris_now_ms();

/// Whether the bytes were the strong network, with which all but the ranked levels now think.
SEBARIS_EXPORT("load_network")
const char* sebaris_load_network(const char* bytes, std::size_t size) {
    return reply(ai::load_strong_network({bytes, size}) ? "true" : "false");
}

/// The `{"move": …}` or `{"choice": …}` of a level, or of a rung by its number. Only a level minds
/// `edition`, and only Master `master_ms`.
SEBARIS_EXPORT("act")
const char* sebaris_act(const char* game_text, const char* rival_name, std::uint32_t seed,
                        int edition, double master_ms) {
    const auto game = read_game(game_text);
    if (!game) return refuse(game.error());
    const auto rival = learn::parse_rival(rival_name);
    if (!rival) return refuse("bad_message");
    const auto* const level = std::get_if<Level>(&*rival);

    ai::ShouldStop should_stop;
    if (level != nullptr && *level == Level::master) {
        should_stop = [end_ms = sebaris_now_ms() + master_ms] {
            return sebaris_now_ms() >= end_ms;
        };
    }

    const auto action = level != nullptr
                            ? ai::next_action({.level = *level, .seed = seed, .edition = edition},
                                              *game, should_stop)
                            : ai::act_on_rung(std::get<int>(*rival), seed, *game);
    if (!action) return refuse(game->outcome() ? "game_over" : "unknown_edition");

    if (const auto* move = std::get_if<Move>(&*action)) {
        return reply(R"({"move":)" + in_quotes(to_string(*move)) + "}");
    }
    return reply(R"({"choice":)" + in_quotes(to_string(*action)) + "}");
}

}  // namespace sebaris::wasm
