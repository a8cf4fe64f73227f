#include "screens/learning/puzzle_screen.hpp"

#include <algorithm>

#include "sebaris/cli/phrases/common.hpp"
#include "sebaris/cli/phrases/families.hpp"
#include "sebaris/cli/phrases/learning.hpp"
#include "sebaris/cli/phrases/progress.hpp"

#include "screens/dialogs.hpp"
#include "screens/learning/puzzle_board.hpp"

namespace sebaris::cli {
namespace {

using learn::Progress;
using learn::Puzzle;

struct ListedPuzzle {
    std::size_t number;
    Puzzle puzzle;
    bool is_solved;
};

std::vector<ListedPuzzle> puzzles_of(const PuzzleChoice& choice, const Progress& progress) {
    const auto solved = progress.solved();
    std::vector<ListedPuzzle> listed;
    std::size_t number = 0;
    for (const Puzzle& puzzle : choice.is_own ? std::span(progress.missed()) : learn::puzzles()) {
        ++number;
        if (choice.grade && puzzle.grade != choice.grade) continue;
        listed.push_back({number, puzzle, solved.contains(learn::id_of(puzzle))});
    }
    return listed;
}

std::string grade_label(int grade) {
    return phrase::grade({.number = grade, .title = phrase::for_grade(std::to_string(grade))});
}

std::vector<PuzzleChoice> all_choices() {
    std::vector<PuzzleChoice> choices;
    for (int grade = 1; grade <= learn::highest_grade; ++grade) {
        choices.push_back({.grade = grade});
    }
    choices.push_back({.is_own = true});
    return choices;
}

std::string describe(const PuzzleChoice& choice, const Progress& progress) {
    const auto listed = puzzles_of(choice, progress);
    return phrase::solved_count(
        {.group = choice.is_own ? phrase::own_puzzles() : grade_label(*choice.grade),
         .solved = std::ranges::count(listed, true, &ListedPuzzle::is_solved),
         .total = listed.size()});
}

std::optional<learn::RatedPuzzle> todays_puzzle() {
    return learn::puzzle_of_the_day(learn::daily_text(),
                                    std::chrono::floor<std::chrono::days>(this_moment()));
}

/// A failed puzzle whose time has come, or else a new one near the player's rating.
std::optional<PosedPuzzle> next_rated_puzzle(const Progress& progress) {
    const auto posed = [&](const learn::RatedPuzzle& rated, const std::string& title) {
        return PosedPuzzle{.rated = rated,
                           .title = title,
                           .subtitle = describe_puzzle_rating(progress),
                           .must_be_tried = true};
    };

    if (const auto due = progress.due_puzzle(this_moment()))
        return posed(*due, phrase::returned_puzzle());
    for (const int part : progress.parts_to_try()) {
        if (const auto untried = progress.new_puzzle(learn::part_text(part)))
            return posed(*untried, phrase::rated_puzzle(untried->rating));
    }
    return std::nullopt;
}

std::string describe_rated_puzzles(const Progress& progress) {
    const std::string due = progress.due_puzzle(this_moment()) ? phrase::failed_puzzle_due() : "";
    return joined({phrase::rated_puzzles(), describe_puzzle_rating(progress), due}, ". ");
}

}  // namespace

Attempt<> solve_puzzles(Client& client, const PuzzleChoice& choice) {
    const auto listed = puzzles_of(choice, client.progress());
    if (listed.empty()) return Failure{phrase::no_own_puzzles()};

    auto current = choice.number ? std::ranges::find(listed, *choice.number, &ListedPuzzle::number)
                                 : std::ranges::find(listed, false, &ListedPuzzle::is_solved);
    if (current == listed.end() && choice.number) {
        return Failure{phrase::no_such_puzzle(*choice.number)};
    }

    // With all of them solved, the player goes through them again.
    const bool skips_solved = current != listed.end() && !choice.number;
    if (current == listed.end()) current = listed.begin();

    while (current != listed.end()) {
        const PosedPuzzle posed{.rated = {.puzzle = current->puzzle},
                                .title = phrase::puzzle_unsolved_link(current->number),
                                .subtitle = grade_label(current->puzzle.grade)};
        if (!pose_puzzle(client, posed)) return Done{};

        current = std::find_if(current + 1, listed.end(), [&](const ListedPuzzle& each) {
            return !skips_solved || !each.is_solved;
        });
    }
    client.console().tell({phrase::last_puzzle()});
    return Done{};
}

Attempt<> solve_rated_puzzles(Client& client) {
    while (const auto posed = next_rated_puzzle(client.progress())) {
        if (!pose_puzzle(client, *posed)) return Done{};
    }
    client.console().tell({phrase::last_puzzle()});
    return Done{};
}

Attempt<> solve_daily_puzzle(Client& client) {
    const auto daily = todays_puzzle();
    const std::string now = timestamp();
    if (daily && !pose_puzzle(client, {.rated = *daily,
                                       .title = phrase::daily_puzzle(),
                                       .subtitle = now.substr(0, now.find('T'))}))
        return Done{};
    return solve_rated_puzzles(client);
}

std::string describe_daily_puzzle(const Progress& progress) {
    const auto daily = todays_puzzle();
    const bool is_solved = daily && progress.solved().contains(learn::id_of(daily->puzzle));
    return is_solved ? phrase::daily_puzzle_solved() : phrase::daily_puzzle();
}

Attempt<> run_puzzle_menu(Client& client) {
    run_menu(client.console(), [&] {
        const Progress progress = client.progress();
        Menu menu{.page = {.title = phrase::page_puzzles()}};
        for (const PuzzleChoice& choice : all_choices()) {
            menu.entries.push_back({describe(choice, progress),
                                    [&client, choice] { return solve_puzzles(client, choice); }});
        }
        menu.entries.push_back(
            {describe_daily_puzzle(progress), [&] { return solve_daily_puzzle(client); }});
        menu.entries.push_back(
            {describe_rated_puzzles(progress), [&] { return solve_rated_puzzles(client); }});
        return menu;
    });
    return Done{};
}

Lines describe_puzzle_progress(const Progress& progress) {
    Lines lines;
    for (const PuzzleChoice& choice : all_choices()) {
        lines.push_back({describe(choice, progress)});
    }
    lines.push_back({describe_daily_puzzle(progress)});
    lines.push_back({describe_rated_puzzles(progress)});
    return lines;
}

}  // namespace sebaris::cli
