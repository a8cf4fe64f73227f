#include "screens/learning/review_screen.hpp"

#include <algorithm>
#include <chrono>
#include <iterator>

#include "sebaris/cli/phrases/common.hpp"
#include "sebaris/cli/phrases/learning.hpp"
#include "sebaris/cli/text/openings.hpp"
#include "sebaris/cli/text/review.hpp"
#include "sebaris/cli/text/wording.hpp"
#include "sebaris/learn/puzzles.hpp"

#include "screens/dialogs.hpp"
#include "screens/game/game_view.hpp"
#include "screens/learning/fair_play.hpp"

namespace sebaris::cli {
namespace {

using Pages = std::vector<Page>;

constexpr std::chrono::milliseconds between_looks_for_keys{50};

/// None if the player cancels, or is called away.
std::optional<learn::Review> run_review(Console& console, const Game& game,
                                        std::size_t setup_plies) {
    bool is_cancelled = false;
    auto next_look = std::chrono::steady_clock::now();
    const auto should_stop = [&] {
        const auto now = std::chrono::steady_clock::now();
        // In line mode what is typed ahead belongs to the review, and Ctrl-C cancels.
        if (is_cancelled || now < next_look || !console.is_full_screen()) return is_cancelled;

        next_look = now + between_looks_for_keys;
        const auto input = console.read({});
        is_cancelled = input && input->leaves();
        return is_cancelled;
    };

    learn::Reviewer reviewer(game, setup_plies);
    while (!reviewer.is_done()) {
        const std::size_t percent = 100 * reviewer.steps_done() / reviewer.steps();
        if (console.is_full_screen()) {
            console.show({.title = phrase::page_review(),
                          .status = {phrase::reviewing(percent)},
                          .verbs = {Verb::back}});
        }
        reviewer.step(should_stop);
        if (is_cancelled || console.keep_watch()) return std::nullopt;
    }
    return reviewer.review();
}

/// The game's first `ply` moves, with no opening, since a line of moves holds no choices.
Game game_before(const Game& game, std::size_t ply) {
    const Variant variant{.rule = game.variant().rule, .size = game.variant().size};
    return *Game::replay(variant, std::span(game.moves()).first(ply));
}

Page review_page(const Game& game, const Lines& body, const std::string& status) {
    BoardView view = view_of(game);
    view.seats = {{{.name = label(Color::black)}, {.name = label(Color::white)}}};
    return {.title = phrase::page_review(),
            .body = body,
            .board = view,
            .status = {status, Tone::heading},
            .verbs = {Verb::previous, Verb::next, Verb::back}};
}

/// A page for each move of `line`, under a caption that spells the line so far.
void add_line(Pages& pages, Game game, const learn::Line& line, std::string (*caption)(Filling)) {
    for (std::size_t index = 0; index < line.size(); ++index) {
        const Color color = game.next_stone();
        if (!game.play(line[index])) return;

        const auto point = line[index].point();
        const auto threat =
            point ? learn::threat_made_by(game.board(), *point, color, game.variant().rule)
                  : std::nullopt;
        Page page = review_page(game, pages.front().body,
                                caption(to_string(std::span(line).first(index + 1), " ")));
        if (threat) page.detail = describe_made(threat->shape);
        if (threat && !game.outcome()) page.board->marked = threat->stones;
        pages.push_back(page);
    }
}

Pages pages_of(const Game& game, const learn::Review& review, const learn::TurningPoint& turn) {
    constexpr std::size_t expected_plies = 3;

    const Game start = game_before(game, turn.ply);
    const Lines body{{headline_of(turn, review), Tone::heading}, {explain(turn, review)}};
    Pages pages{review_page(start, body, phrase::before_move(number_of(turn, review)))};
    if (turn.threat && !turn.threat_at) pages.front().board->marked = turn.threat->stones;

    if (turn.lapse == learn::Lapse::missed_win) {
        add_line(pages, start, turn.line, phrase::missed_line);
        return pages;
    }

    learn::Line allowed = turn.punishment;
    allowed.insert(allowed.begin(), turn.played);
    add_line(pages, start, allowed, phrase::allowed_line);

    learn::Line better = turn.line;
    better.resize(std::min(better.size(), expected_plies), Move::pass());
    add_line(pages, start, better, turn.is_lost_already ? phrase::late_line : phrase::better_line);
    return pages;
}

Pages pages_of(const Game& game, const learn::Review& review) {
    Pages pages;
    for (std::size_t ply = review.setup_plies; ply < game.ply(); ++ply) {
        const Game played = game_before(game, ply + 1);
        const learn::Standing& standing = review.standings.at(ply + 1);
        const std::string description =
            describe_move(label(opposite(played.next_stone())), game.moves()[ply]);

        Page page =
            review_page(played, {}, joined({description, describe_made(standing.made)}, " "));
        if (review.setup_plies == 0) page.board->caption = name_opening(played);
        if (!played.outcome()) {
            page.detail = standing.winner ? phrase::has_forced_win(label(*standing.winner))
                                          : phrase::black_chance(standing.black_chance);
        }

        const auto turn = std::ranges::find(review.turning_points, ply, &learn::TurningPoint::ply);
        if (turn != review.turning_points.end()) {
            page.body = {{headline_of(*turn, review), Tone::notice}, {explain(*turn, review)}};
        }
        pages.push_back(page);
    }
    return pages;
}

Attempt<> step_through(Console& console, const Pages& pages) {
    console.begin_game();
    for (std::size_t index = 0;;) {
        const Input input = await_choice(console, [&] { return pages.at(index); });
        if (input.leaves()) return Done{};

        if (input.verb == Verb::next && index + 1 < pages.size()) ++index;
        if (input.verb == Verb::previous && index > 0) --index;
    }
}

Menu menu_of(Console& console, const Game& game, const learn::Review& review) {
    Menu menu{.page = {.title = phrase::page_review(),
                       .subtitle = review.setup_plies == 0 ? name_opening(game) : "",
                       .body = graph_of(review)}};
    std::ranges::copy(remarks_on(review), std::back_inserter(menu.page.body));

    for (const learn::TurningPoint& turn : review.turning_points) {
        menu.entries.push_back({headline_of(turn, review), [&] {
                                    return step_through(console, pages_of(game, review, turn));
                                }});
    }
    menu.entries.push_back(
        {phrase::whole_game(), [&] { return step_through(console, pages_of(game, review)); }});
    return menu;
}

}  // namespace

Attempt<> keep_missed_wins(Client& client, const Game& game, const learn::Review& review,
                           Color color) {
    const std::vector<learn::Puzzle> missed = learn::missed_wins(game, review, color);
    if (missed.empty()) return Done{};

    std::vector<std::string> entries(missed.size());
    std::ranges::transform(missed, entries.begin(), learn::missed_entry);
    const auto added = client.record(entries);
    if (!added) return added.error();

    if (*added > 0) client.mention({phrase::puzzles_kept(*added)});
    return Done{};
}

void show_review(Client& client, const Game& game, const std::vector<Color>& players,
                 std::size_t setup_plies) {
    Console& console = client.console();
    if (game.ply() == setup_plies) return console.tell({phrase::nothing_to_review(), Tone::error});
    if (const auto fair = check_fair_play(client, game); !fair) return report(console, fair);

    const auto review = run_review(console, game, setup_plies);
    if (!review) return;

    for (const Color color : players) {
        report(console, keep_missed_wins(client, game, *review, color));
    }
    run_menu(console, [&] { return menu_of(console, game, *review); });
}

}  // namespace sebaris::cli
