#include "commands/json_output.hpp"

#include <nlohmann/json.hpp>

#include "sebaris/rules/named_openings.hpp"

#include "console/console.hpp"

namespace sebaris::cli {
namespace {

using Json = nlohmann::ordered_json;

void print_value(const Json& json) {
    print(Line{json.dump(-1, ' ', true, Json::error_handler_t::replace)});
}

Json spelled(const auto& moves) {
    Json array = Json::array();
    for (const auto move : moves) {
        array.push_back(to_string(move));
    }
    return array;
}

template <Named Enum>
Json name_or_null(std::optional<Enum> value) {
    return value ? Json(name_of(*value)) : Json();
}

Json point_or_null(std::optional<Point> point) {
    return point ? Json(to_string(*point)) : Json();
}

Json number_or_null(std::optional<int> number) {
    return number ? Json(*number) : Json();
}

Json opening_of(const Game& game) {
    const Due& due = game.due();
    const auto named = named_opening_of(game.moves(), game.variant().size);
    return {{"phase", name_of(due.phase)},
            {"step", due.step},
            {"turn", name_of(game.color_of(due.seat))},
            {"opener", name_of(game.color_of(Seat::first))},
            {"square", due.reach ? Json((2 * *due.reach) + 1) : Json()},
            {"declared", number_or_null(game.decisions().declared)},
            {"proposed", spelled(game.decisions().proposed)},
            {"named", named ? Json{{"code", named->code}, {"name", named->name}} : Json()}};
}

Json claim_status_of(const LocalGame& local) {
    if (local.verdict) return local.verdict->status;
    return local.awaits_verdict() ? Json("unsent") : Json();
}

Json entry_for(const LocalGame& local) {
    const auto& opponent = local.opponent;
    const bool is_level = opponent && !opponent->rung;
    const auto& verdict = local.verdict;
    Json choices = Json::array();
    for (const Choice choice : local.game.choices()) {
        choices.push_back(name_of(choice));
    }

    return {{"id", local.id},
            {"played_at", local.played_at},
            {"player", local.owner ? Json(local.owner->name) : Json()},
            {"player_id", local.owner && local.owner->id ? Json(*local.owner->id) : Json()},
            {"server", local.owner ? Json(local.owner->server) : Json()},
            {"rule", name_of(local.game.variant().rule)},
            {"opening", name_of(local.game.variant().opening)},
            {"level", is_level ? Json(name_of(opponent->computer.level)) : Json()},
            {"rung", opponent && opponent->rung ? Json(*opponent->rung) : Json()},
            {"seed", opponent ? Json(opponent->computer.seed) : Json()},
            {"edition", is_level ? Json(opponent->computer.edition) : Json()},
            {"color", name_or_null(local.player_color())},
            {"moves", spelled(local.game.moves())},
            {"choices", choices},
            {"declared", number_or_null(local.game.decisions().declared)},
            {"proposed", spelled(local.game.decisions().proposed)},
            {"used_undo", local.used_undo},
            {"used_hint", local.used_hint},
            {"result", {{"winner", name_or_null(local.winner())}, {"reason", local.reason()}}},
            {"other_device", local.is_from_elsewhere},
            {"points", local.points()},
            {"status", claim_status_of(local)},
            {"reason", verdict && verdict->reason ? Json(*verdict->reason) : Json()}};
}

Json entry_for(const learn::Standing& standing) {
    return {{"black_percent", standing.black_chance},
            {"forced_win", name_or_null(standing.winner)},
            {"best", point_or_null(standing.best)},
            {"made", name_or_null(standing.made)}};
}

Json entry_for(const learn::TurningPoint& turn) {
    Json threat;
    if (turn.threat) {
        threat = {{"color", name_of(turn.threat->color)},
                  {"shape", name_of(turn.threat->shape)},
                  {"stones", spelled(turn.threat->stones)},
                  {"at", point_or_null(turn.threat_at)}};
    }

    // Programs rely on the set of kinds, so a slide is a mistake with a mark.
    const bool is_slide = turn.lapse == learn::Lapse::slide;
    return {{"kind", name_of(is_slide ? learn::Lapse::mistake : turn.lapse)},
            {"slide", is_slide},
            {"lost_already", turn.is_lost_already},
            {"ply", turn.ply},
            {"color", name_of(turn.color)},
            {"played", to_string(turn.played)},
            {"better", to_string(turn.better)},
            {"line", spelled(turn.line)},
            {"punishment", spelled(turn.punishment)},
            {"threat", threat}};
}

Json entries_for(const auto& values) {
    Json array = Json::array();
    for (const auto& value : values) {
        array.push_back(entry_for(value));
    }
    return array;
}

}  // namespace

void print_json(std::string_view json) {
    print_value(Json::parse(json));
}

void print_judgement(const Game& game) {
    const auto& outcome = game.outcome();
    Json judgement{{"status", outcome ? "ended" : "playing"},
                   {"winner", name_or_null(outcome ? outcome->winner : std::nullopt)},
                   {"line", spelled(outcome ? outcome->line : std::vector<Point>())},
                   {"forbidden", spelled(game.forbidden_points())}};
    if (traits_of(game.variant().opening).chooses_colors) judgement.update(opening_of(game));
    print_value(judgement);
}

void print_solution(const ai::Solution& solution) {
    print_value({{"outcome", name_of(solution.verdict)},
                 {"move", solution.move ? Json(to_string(*solution.move)) : Json()},
                 {"line", spelled(solution.line)}});
}

void print_analysis(const learn::Analysis& analysis, Color mover) {
    Json lines = Json::array();
    for (const learn::Suggestion& each : analysis.suggestions) {
        lines.push_back({{"move", to_string(each.point)},
                         {"black_percent", mover == Color::black ? each.chance : 100 - each.chance},
                         {"line", spelled(each.line)}});
    }
    print_value({{"depth", analysis.depth}, {"lines", lines}});
}

void print_review(const Game& game, const learn::Review& review) {
    print_value({{"rule", name_of(game.variant().rule)},
                 {"size", game.variant().size.lines()},
                 {"moves", spelled(game.moves())},
                 {"setup_plies", review.setup_plies},
                 {"graph", entries_for(review.standings)},
                 {"turning_points", entries_for(review.turning_points)}});
}

void print_history(std::span<const LocalGame> games, const protocol::GamePage& online) {
    int points = 0;
    int unsent = 0;
    Json entries = Json::array();
    for (const LocalGame& local : games) {
        points += local.points();
        unsent += local.awaits_verdict() ? 1 : 0;
        entries.push_back(entry_for(local));
    }
    print_value({{"points", points},
                 {"unsent", unsent},
                 {"games", entries},
                 {"online", Json::parse(protocol::to_json(online))["games"]}});
}

}  // namespace sebaris::cli
