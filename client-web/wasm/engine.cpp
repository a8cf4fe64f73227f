// The large module, which thinks in a worker.
#include <cstddef>
#include <cstdint>
#include <string>
#include <variant>

#include "sebaris/ai/computer.hpp"
#include "sebaris/ai/ladder.hpp"
#include "sebaris/ai/network.hpp"
#include "sebaris/learn/progress.hpp"

#include "json.hpp"
#include "timing.hpp"

namespace sebaris::wasm {
namespace {

struct ActionJson {
    std::string operator()(Move move) const { return object({{"move", json_of(move)}}); }
    std::string operator()(Choice choice) const { return object({{"choice", json_of(choice)}}); }
    std::string operator()(Declaration declaration) const {
        return object({{"count", json_of(declaration.count)}});
    }
    std::string operator()(const Proposal& proposal) const {
        return object({{"points", json_of(proposal.points)}});
    }
};

}  // namespace

/// Whether the bytes were the strong network, with which all but the ranked levels now think.
SEBARIS_EXPORT("load_network")
const char* sebaris_load_network(const char* bytes, std::size_t size) {
    return reply(ai::load_strong_network({bytes, size}) ? "true" : "false");
}

/// The `{move}`, `{choice}`, `{count}` or `{points}` of a level, or of a rung by its number. Only a
/// level minds `edition`, and only Master `master_ms`.
SEBARIS_EXPORT("act")
const char* sebaris_act(const char* game_text, const char* rival_name, std::uint32_t seed,
                        int edition, double master_ms) {
    const auto game = read_game(game_text);
    if (!game) return refuse(game.error());
    const auto rival = learn::parse_rival(rival_name);
    if (!rival) return refuse("bad_message");
    const auto* const level = std::get_if<Level>(&*rival);

    ai::ShouldStop should_stop;
    if (level != nullptr && *level == Level::master) should_stop = stop_after(master_ms);

    const auto action = level != nullptr
                            ? ai::next_action({.level = *level, .seed = seed, .edition = edition},
                                              *game, should_stop)
                            : ai::act_on_rung(std::get<int>(*rival), seed, *game);
    if (!action) return refuse(game->outcome() ? "game_over" : "unknown_edition");
    return reply(std::visit(ActionJson{}, *action));
}

}  // namespace sebaris::wasm
