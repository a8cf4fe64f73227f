#include "screens/learning/lesson_screen.hpp"

#include <algorithm>

#include "sebaris/cli/phrases/common.hpp"
#include "sebaris/cli/phrases/families.hpp"
#include "sebaris/cli/phrases/game.hpp"
#include "sebaris/cli/phrases/learning.hpp"
#include "sebaris/cli/phrases/lessons.hpp"
#include "sebaris/cli/text/help.hpp"
#include "sebaris/learn/lessons.hpp"

#include "screens/learning/exercise.hpp"

namespace sebaris::cli {
namespace {

using learn::Lesson;
using learn::Progress;

bool is_finished(const Lesson& lesson, const Progress& progress) {
    return progress.lessons().contains(lesson.tip);
}

/// `title`, and whether the lesson is finished.
std::string with_progress(const std::string& title, const Lesson& lesson,
                          const Progress& progress) {
    return is_finished(lesson, progress) ? phrase::lesson_done(title) : title;
}

/// The player's right answer, or none if they leave.
std::optional<Point> await_right_move(Console& console, Page page, const learn::Step& step) {
    const Game game = game_of(step.position);
    page.board = exercise_view(game, step.position.mover, true);
    page.board->marked = step.marked;
    page.status = {phrase::your_move(label(step.position.mover)), Tone::heading};
    page.verbs = {Verb::hint, Verb::back};

    while (true) {
        const auto answer = await_answer(console, page, game);
        if (const auto* point = std::get_if<Point>(&answer)) {
            if (step.accepts(*point)) return *point;
            console.tell({phrase::not_there(to_string(*point)), Tone::notice});
        } else if (std::get<Verb>(answer) == Verb::hint) {
            console.tell({phrase::try_point(to_string(step.accepted.front()))});
        } else {
            return std::nullopt;
        }
    }
}

/// False if the player leaves.
bool show_moral(Console& console, Page page, const learn::Step& step, Point played) {
    const Game game = game_of(learn::after(step.position, played));
    page.board = exercise_view(game, step.position.mover, false);
    page.body = {{phrase::for_moral(name_of(step.exercise))}};
    page.status = {phrase::right(), Tone::good};
    page.verbs = {Verb::next, Verb::back};
    return std::get<Verb>(await_answer(console, page, game)) == Verb::next;
}

void note_finished(Client& client, const Lesson& lesson) {
    const auto stored = client.record({learn::lesson_entry(lesson.tip, this_moment())});
    if (!stored) report(client.console(), stored.error());
    client.console().tell({phrase::lesson_finished(numbered_title_of(lesson.tip)), Tone::good});
}

/// False if the player leaves.
bool take_lesson(Client& client, const Lesson& lesson) {
    Console& console = client.console();
    for (std::size_t index = 0; index < lesson.steps.size(); ++index) {
        const learn::Step& step = lesson.steps[index];
        const Page page{
            .title = numbered_title_of(lesson.tip),
            .subtitle = phrase::step_number({.number = index + 1, .total = lesson.steps.size()}),
            .body = {{phrase::for_exercise(name_of(step.exercise))}}};

        console.begin_game();
        const auto played = await_right_move(console, page, step);
        if (played && index + 1 == lesson.steps.size()) note_finished(client, lesson);
        if (!played || !show_moral(console, page, step, *played)) return false;
    }
    return true;
}

}  // namespace

Attempt<> take_lessons(Client& client, std::optional<std::size_t> number) {
    const Progress progress = client.progress();
    const auto all = learn::lessons();
    auto lesson = std::ranges::find_if_not(
        all, [&](const Lesson& each) { return is_finished(each, progress); });
    if (number || lesson == all.end()) lesson = all.subspan(number.value_or(1) - 1).begin();

    while (lesson != all.end() && take_lesson(client, *lesson)) {
        ++lesson;
    }
    return Done{};
}

Attempt<> run_lesson_menu(Client& client) {
    run_menu(client.console(), [&] {
        Menu menu{.page = {.title = phrase::lesson_all()}};
        const Progress progress = client.progress();
        for (const Lesson& lesson : learn::lessons()) {
            const std::size_t number = menu.entries.size() + 1;
            menu.entries.push_back({with_progress(title_of(lesson.tip), lesson, progress),
                                    [&client, number] { return take_lessons(client, number); }});
        }
        return menu;
    });
    return Done{};
}

Lines describe_lesson_progress(const Progress& progress) {
    Lines lines;
    for (const Lesson& lesson : learn::lessons()) {
        lines.push_back({with_progress(numbered_title_of(lesson.tip), lesson, progress)});
    }
    return lines;
}

}  // namespace sebaris::cli
