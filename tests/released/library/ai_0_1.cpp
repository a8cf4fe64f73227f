// A user's program, written against all that release 0.1 installed under sebaris/ai. Edition 1 must
// give the same moves. The engine may grow stronger, so it is asked only what has one right answer.
#include <algorithm>
#include <type_traits>

#include "sebaris/ai/computer.hpp"
#include "sebaris/ai/engine.hpp"
#include "sebaris/ai/proofs.hpp"
#include "sebaris/ai/solver.hpp"
#include "sebaris/rules/notation.hpp"

#include "check.hpp"

using namespace sebaris;
using namespace sebaris::ai;

namespace {

/// Black, to move, makes five at l8 and nowhere else.
constexpr std::string_view black_has_four = "h8 g8 i8 a1 j8 a3 k8 a5";
/// White, to move, cannot stop both g8 and l8.
constexpr std::string_view black_has_open_four = "h8 a1 i8 a3 j8 a5 k8";
constexpr std::string_view quiet = "h8 i9";

constexpr std::uint64_t node_budget = 2000;
constexpr std::size_t memory_bytes = 1 << 20;

Game game_after(std::string_view moves, Variant variant = {}) {
    return *Game::replay(variant, *parse_moves(moves));
}

/// Compiles only while an action is one of these two.
struct ActionText {
    std::string operator()(Move move) const { return to_string(move); }
    std::string operator()(Choice choice) const { return std::string(name_of(choice)); }
};

std::string action_of(const Computer& computer, const Game& game) {
    const Result<Action, NoAction> action = act(computer, game);
    return std::visit(ActionText{}, *action);
}

static_assert(std::is_same_v<Action, std::variant<Move, Choice>>);
static_assert(std::is_same_v<ShouldStop, std::function<bool()>>);
static_assert(std::is_same_v<RunOnThreads, std::function<void(const std::function<void(int)>&)>>);
static_assert(std::is_nothrow_move_constructible_v<Engine>);
static_assert(std::is_nothrow_move_assignable_v<Engine>);
static_assert(unlimited_nodes == UINT64_MAX && current_edition >= 1);
static_assert(NoAction{0} == NoAction::game_over && NoAction{1} == NoAction::unknown_edition &&
              NoAction{2} == NoAction::stopped);
static_assert(Verdict{0} == Verdict::unknown && Verdict{1} == Verdict::win &&
              Verdict{2} == Verdict::loss);

void use_editions() {
    const std::span<const int> known = editions();
    check(known.front() == 1 && std::ranges::count(known, current_edition) == 1);

    constexpr Computer usual;
    const auto [level, seed, edition] = usual;
    check(level == Level::normal && seed == 0 && edition == current_edition);
}

void use_computer() {
    const Game game = game_after("h8 i9 j8 i8 i7");
    const Game swap2 = game_after("h8 i9 j8", {.opening = Opening::swap2});

    check(action_of({Level::easy, 7, 1}, game) == "k9");
    check(action_of({Level::normal, 7, 1}, game) == "g9");
    check(action_of({.level = Level::expert, .seed = 7, .edition = 1}, game) == "h6");
    check(action_of({.edition = 1}, swap2) == "black");
    check(action_of({}, game_after(black_has_four)) == "l8");

    const ShouldStop at_once = [] { return true; };
    check(act({Level::expert}, game, at_once).error() == NoAction::stopped);
    check(std::holds_alternative<Move>(*act({Level::master}, game, at_once)));
    check(act({.edition = 0}, game, {}).error() == NoAction::unknown_edition);
    check(act({}, game_after("h8 g8 i8 a1 j8 a3 k8 a5 l8")).error() == NoAction::game_over);
}

void use_solver() {
    const auto [verdict, move, line, nodes] = solve(game_after(black_has_four), unlimited_nodes);
    check(verdict == Verdict::win && to_string(*move) == "l8" && to_string(line) == "l8");

    const Solution by_place{verdict, move, line, nodes};
    const Solution by_name{.verdict = verdict, .move = move, .line = line, .nodes = nodes};
    check(by_place.line == by_name.line && Solution{}.verdict == Verdict::unknown);

    check(solve(game_after(black_has_open_four), node_budget, {}).verdict == Verdict::loss);
    check(solve(game_after(quiet), unlimited_nodes, [] { return true; }).line.empty());
    check(listed(names_of(Verdict{}).first(3)) == "unknown, win, loss");
    check(name_of(Verdict::win) == "win" && from_name<Verdict>("loss") == Verdict::loss);
}

void use_proofs() {
    const Game game = game_after(black_has_four, {Rule::standard});
    const auto [board, rule, mover, history] = Setup::of(game);
    check(board == game.board() && rule == Rule::standard && mover == Color::black);
    check(history == game.moves() && Setup{board}.rule == Rule::freestyle);

    const Setup lost = Setup::of(game_after(black_has_open_four));
    const std::vector<Move> defence = proven_loss(lost, node_budget);
    check(defence.size() == 2 && proven_win(lost, node_budget, {}).empty());
    check(to_string(proven_win({board, rule, mover, history}, node_budget)) == "l8");
    check(
        proven_loss({.board = board, .rule = rule, .mover = mover, .history = {}}, node_budget, [] {
            return false;
        }).empty());
}

void use_engine() {
    Engine first(memory_bytes);
    Engine engine = std::move(first);
    engine = Engine{memory_bytes};

    const auto [budget, should_stop, run_on_threads, wanted, wants_score] = Effort{};
    check(budget == unlimited_nodes && !should_stop && !run_on_threads);
    check(wanted == 1 && wants_score);

    const Setup won = Setup::of(game_after(black_has_four));
    const auto [candidates, nodes] = engine.analyse(won, {node_budget, {}, {}, 1, true});
    const auto& [point, score, plies_to_five, depth, line] = candidates.front();
    check(to_string(point) == "l8" && score > 0 && plies_to_five == 1 && to_string(line) == "l8");

    const Candidate by_place{point, score, plies_to_five, depth, line};
    const Candidate by_name{
        .point = point, .score = score, .plies_to_five = 1, .depth = depth, .line = line};
    check(Analysis{{by_place, by_name}, nodes}.candidates.size() == 2);
    check(Analysis{.candidates = {}, .nodes = 1}.nodes == 1);

    int runs = 0;
    const RunOnThreads on_this_thread = [&](const std::function<void(int)>& work) {
        ++runs;
        work(0);
    };
    const Effort effort{.nodes = node_budget,
                        .should_stop = [] { return false; },
                        .run_on_threads = on_this_thread,
                        .candidates = 3,
                        .wants_score = true};
    const Analysis analysis = engine.analyse(Setup::of(game_after(quiet)), effort);
    check(analysis.candidates.size() == 3 && analysis.nodes > 0 && runs > 0);
}

}  // namespace

int main() {
    use_editions();
    use_computer();
    use_solver();
    use_proofs();
    use_engine();
}
