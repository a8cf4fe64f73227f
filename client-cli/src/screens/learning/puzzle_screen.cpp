#include "screens/learning/puzzle_screen.hpp"

#include <algorithm>

#include "sebaris/cli/phrases/common.hpp"
#include "sebaris/cli/phrases/families.hpp"
#include "sebaris/cli/phrases/learning.hpp"
#include "sebaris/cli/text/review.hpp"
#include "sebaris/learn/puzzles.hpp"

#include "screens/learning/exercise.hpp"

namespace sebaris::cli {
namespace {

using learn::Mark;
using learn::Puzzle;

struct ListedPuzzle {
    std::size_t number;
    Puzzle puzzle;
    bool is_solved;
};

std::vector<ListedPuzzle> puzzles_of(const PuzzleChoice& choice, const Progress& progress) {
    std::vector<Puzzle> own;
    for (const std::string& text : progress.own_puzzles) {
        if (const auto puzzle = learn::parse_puzzle(text)) own.push_back(*puzzle);
    }

    std::vector<ListedPuzzle> listed;
    std::size_t number = 0;
    for (const Puzzle& puzzle : choice.is_own ? own : learn::puzzles()) {
        ++number;
        if (choice.grade && puzzle.grade != choice.grade) continue;
        listed.push_back({number, puzzle, progress.solved.contains(learn::id_of(puzzle))});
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

std::string explain_wrong(Point point, const learn::Judgement& judgement) {
    if (!judgement.punishment.empty()) {
        return phrase::move_loses(
            {.point = to_string(point), .moves = to_string(judgement.punishment, " ")});
    }
    return phrase::move_falls_short(
        joined({to_string(point), judgement.reply ? to_string(*judgement.reply) : ""}, " "));
}

/// One try at one puzzle.
class PuzzleScreen {
public:
    PuzzleScreen(Client& client, const ListedPuzzle& listed)
        : client_(client),
          console_(client.console()),
          number_(listed.number),
          puzzle_(listed.puzzle),
          position_(puzzle_.position) {}

    /// Gives `again`, `next` or `back`.
    Verb run() {
        console_.begin_game();
        while (true) {
            const Game game = game_of(position_);
            const auto answer = await_answer(console_, page_of(game), game);
            if (const auto* point = std::get_if<Point>(&answer)) {
                play(*point);
            } else if (std::get<Verb>(answer) == Verb::hint) {
                hint();
            } else {
                return std::get<Verb>(answer);
            }
        }
    }

private:
    Page page_of(const Game& game) const {
        const Color player = puzzle_.position.mover;
        const auto& task =
            puzzle_.task == learn::Task::win ? phrase::find_win : phrase::find_defence;
        Page page{.title = phrase::puzzle_unsolved_link(number_),
                  .subtitle = grade_label(puzzle_.grade),
                  .board = exercise_view(game, player, !is_solved_),
                  .status = {task(label(player)), Tone::heading},
                  .verbs = {Verb::hint, Verb::again, Verb::next, Verb::back}};
        if (position_.rule != Rule::freestyle) page.body = {{label(position_.rule)}};

        if (is_solved_) {
            page.status = {used_hint_ ? phrase::solved_with_hint() : phrase::solved(), Tone::good};
            page.verbs = {Verb::next, Verb::again, Verb::back};
        }
        return page;
    }

    void play(Point point) {
        const learn::Judgement judgement = learn::judge(puzzle_.task, position_, point);
        if (judgement.mark == Mark::right) {
            position_ = learn::after(learn::after(position_, point), *judgement.reply);
            const std::string reply = phrase::reply_is(to_string(*judgement.reply));
            console_.tell({joined({phrase::right(), describe_made(judgement.makes), reply}, " "),
                           Tone::good});
        } else if (judgement.mark == Mark::solved) {
            position_ = learn::after(position_, point);
            finish();
        } else {
            console_.tell({explain_wrong(point, judgement), Tone::notice});
        }
    }

    void finish() {
        is_solved_ = true;
        if (used_hint_) return;

        const auto note = [&](Progress& progress) {
            progress.solved.insert(learn::id_of(puzzle_));
        };
        report(console_, client_.home().change_progress(note));
    }

    void hint() {
        const auto point = learn::answer_to(puzzle_.task, position_);
        used_hint_ = used_hint_ || point.has_value();
        console_.tell({point ? phrase::try_point(to_string(*point)) : phrase::no_hint()});
    }

    Client& client_;
    Console& console_;
    std::size_t number_;
    Puzzle puzzle_;
    learn::Position position_;
    bool is_solved_ = false;
    bool used_hint_ = false;
};

}  // namespace

Attempt<> solve_puzzles(Client& client, const PuzzleChoice& choice) {
    const auto listed = puzzles_of(choice, client.home().progress());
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
        const Verb departure = PuzzleScreen(client, *current).run();
        if (departure == Verb::back) return Done{};
        if (departure == Verb::again) continue;

        current = std::find_if(current + 1, listed.end(), [&](const ListedPuzzle& each) {
            return !skips_solved || !each.is_solved;
        });
    }
    client.console().tell({phrase::last_puzzle()});
    return Done{};
}

Attempt<> run_puzzle_menu(Client& client) {
    run_menu(client.console(), [&] {
        const Progress progress = client.home().progress();
        Menu menu{.page = {.title = phrase::page_puzzles()}};
        for (const PuzzleChoice& choice : all_choices()) {
            menu.entries.push_back({describe(choice, progress),
                                    [&client, choice] { return solve_puzzles(client, choice); }});
        }
        return menu;
    });
    return Done{};
}

Lines describe_puzzle_progress(const Home& home) {
    const Progress progress = home.progress();
    Lines lines;
    for (const PuzzleChoice& choice : all_choices()) {
        lines.push_back({describe(choice, progress)});
    }
    return lines;
}

}  // namespace sebaris::cli
