// The exports for the engine's panel on the analysis board. A count of positions comes as a double,
// since it may pass 32 bits.
#include <cstdint>
#include <optional>
#include <string>

#include "sebaris/ai/network.hpp"
#include "sebaris/learn/examiner.hpp"
#include "sebaris/learn/proof.hpp"
#include "sebaris/learn/sparring.hpp"

#include "json.hpp"
#include "positions.hpp"
#include "timing.hpp"

namespace sebaris::wasm {
namespace {

/// Kept for as long as the questions are about one position, and the network stays the same.
learn::Examiner& examiner_of(const learn::Position& position, const std::string& position_text) {
    static std::optional<learn::Examiner> examiner;
    static std::string subject;

    const std::string asked = position_text + (ai::has_strong_network() ? " strong" : " small");
    if (asked != subject) examiner.emplace(position);
    subject = asked;
    return *examiner;
}

std::string trial_json(const learn::Trial& trial, learn::Goal goal) {
    return object({
        {"point", json_of(trial.suggestion.point)},
        {"chance", json_of(trial.suggestion.chance)},
        {"makes", json_of(trial.suggestion.makes)},
        {"line", json_of(trial.suggestion.line)},
        {"merit", json_of(learn::merit_of(trial, goal))},
        {"outlook", json_of(trial.outlook)},
        {"isSettled", json_of(trial.is_settled)},
        {"winner", json_of(trial.winner)},
        {"depth", json_of(trial.depth)},
        {"nodes", std::to_string(trial.nodes)},
    });
}

}  // namespace

SEBARIS_EXPORT("points_to_try")
const char* sebaris_points_to_try(const char* position_text, const char* goal_name) {
    const auto position = read_position(position_text);
    if (!position) return refuse(position.error());
    const auto goal = from_name<learn::Goal>(goal_name);
    if (!goal) return refuse("bad_message");

    return reply(json_of(learn::points_to_try(*position, *goal)));
}

/// The trial of a point, or of the best move if `at` is empty.
SEBARIS_EXPORT("examine")
const char* sebaris_examine(const char* position_text, const char* goal_name, const char* at,
                            double nodes) {
    const auto position = read_position(position_text);
    if (!position) return refuse(position.error());
    const auto goal = from_name<learn::Goal>(goal_name);
    if (!goal) return refuse("bad_message");

    const auto point = Point::parse(at);
    const auto objection = point ? learn::objection_to(*position, *point) : std::nullopt;
    if (objection) return refuse(name_of(*objection));

    learn::Examiner& examiner = examiner_of(*position, position_text);
    const auto budget = static_cast<std::uint64_t>(nodes);
    const auto trial = point ? examiner.try_point(*point, budget) : examiner.try_best(budget);
    return trial ? reply(trial_json(*trial, *goal)) : refuse("no_hint");
}

/// `{winner, lines}`, or null if so many nodes prove nothing.
SEBARIS_EXPORT("prove") const char* sebaris_prove(const char* position_text, double nodes) {
    const auto position = read_position(position_text);
    if (!position) return refuse(position.error());

    const auto budget = static_cast<std::uint64_t>(nodes);
    const auto proof = learn::proof_of(*position, budget);
    if (!proof) return reply("null");

    const auto lines = learn::lines_of(*position, *proof, budget);
    return reply(object({
        {"winner", json_of(proof->winner)},
        {"lines", array_of(lines, [](const learn::Line& line) { return json_of(line); })},
    }));
}

SEBARIS_EXPORT("threatened_win") const char* sebaris_threatened_win(const char* position_text) {
    const auto position = read_position(position_text);
    return position ? reply(json_of(learn::threatened_win(*position))) : refuse(position.error());
}

SEBARIS_EXPORT("is_reachable") const char* sebaris_is_reachable(const char* position_text) {
    const auto position = read_position(position_text);
    if (!position) return refuse(position.error());
    return reply(json_of(learn::game_reaching(*position).has_value()));
}

SEBARIS_EXPORT("spar")
const char* sebaris_spar(const char* position_text, const char* level_name, std::uint32_t seed,
                         double master_ms) {
    const auto position = read_position(position_text);
    if (!position) return refuse(position.error());
    const auto level = from_name<Level>(level_name);
    if (!level) return refuse("bad_message");

    const auto move =
        learn::sparring_move(*position, {.level = *level, .seed = seed}, stop_after(master_ms));
    return move ? reply(json_of(*move)) : refuse("game_over");
}

}  // namespace sebaris::wasm
