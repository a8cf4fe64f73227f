// The large module, which thinks in a worker.
#include <cstddef>
#include <cstdint>

#include "sebaris/ai/computer.hpp"
#include "sebaris/ai/network.hpp"

#include "bridge.hpp"

namespace sebaris::wasm {

/// Milliseconds on a clock that never goes back.
SEBARIS_IMPORT("now") double sebaris_now_ms();

/// Whether the bytes were the strong network, with which all but the ranked levels now think.
SEBARIS_EXPORT("load_network")
const char* sebaris_load_network(const char* bytes, std::size_t size) {
    return reply(ai::load_strong_network({bytes, size}) ? "true" : "false");
}

/// The computer's `{"move": …}` or `{"choice": …}`. Only Master minds `master_ms`.
SEBARIS_EXPORT("act")
const char* sebaris_act(const char* game_text, const char* level_name, std::uint32_t seed,
                        int edition, double master_ms) {
    const auto game = read_game(game_text);
    if (!game) return refuse(game.error());
    const auto level = from_name<Level>(level_name);
    if (!level) return refuse("bad_message");

    ai::ShouldStop should_stop;
    if (*level == Level::master) {
        should_stop = [end_ms = sebaris_now_ms() + master_ms] {
            return sebaris_now_ms() >= end_ms;
        };
    }

    const ai::Computer computer{.level = *level, .seed = seed, .edition = edition};
    const auto action = ai::act(computer, *game, should_stop);
    if (!action) return refuse(game->outcome() ? "game_over" : "unknown_edition");

    if (const auto* move = std::get_if<Move>(&*action)) {
        return reply(R"({"move":)" + in_quotes(to_string(*move)) + "}");
    }
    return reply(R"({"choice":)" + in_quotes(name_of(std::get<Choice>(*action))) + "}");
}

}  // namespace sebaris::wasm
