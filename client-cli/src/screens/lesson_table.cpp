#include "screens/lesson_table.hpp"

#include <algorithm>

#include "sebaris/cli/phrases/help.hpp"
#include "sebaris/cli/phrases/learning.hpp"
#include "sebaris/cli/phrases/lessons.hpp"
#include "sebaris/learn/lessons.hpp"

#include "screens/exercise.hpp"

namespace sebaris::cli {
namespace {

using learn::Lesson;

/// The tip's heading, which begins with its number.
std::string title_of(const Lesson& lesson) {
    return phrase::tips.at(static_cast<std::size_t>(lesson.tip)).heading();
}

bool is_finished(const Lesson& lesson, const Progress& progress) {
    return progress.lessons.contains(std::string(name_of(lesson.tip)));
}

const phrase::ExerciseText& text_of(const learn::Step& step) {
    return phrase::exercises.at(static_cast<std::size_t>(step.exercise));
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
    page.body = {{text_of(step).moral()}};
    page.status = {phrase::right(), Tone::good};
    page.verbs = {Verb::next, Verb::back};
    return std::get<Verb>(await_answer(console, page, game)) == Verb::next;
}

void note_finished(Client& client, const Lesson& lesson) {
    const auto note = [&](Progress& progress) { progress.lessons.emplace(name_of(lesson.tip)); };
    report(client.console(), client.home().change_progress(note));
    client.console().tell({phrase::lesson_finished(title_of(lesson)), Tone::good});
}

/// False if the player leaves.
bool take_lesson(Client& client, const Lesson& lesson) {
    Console& console = client.console();
    for (std::size_t index = 0; index < lesson.steps.size(); ++index) {
        const learn::Step& step = lesson.steps[index];
        const Page page{.title = title_of(lesson),
                        .subtitle = phrase::step_number(index + 1, lesson.steps.size()),
                        .body = {{text_of(step).task()}}};

        console.begin_game();
        const auto played = await_right_move(console, page, step);
        if (played && index + 1 == lesson.steps.size()) note_finished(client, lesson);
        if (!played || !show_moral(console, page, step, *played)) return false;
    }
    return true;
}

}  // namespace

Attempt<> take_lessons(Client& client, std::optional<std::size_t> number) {
    const Progress progress = client.home().progress();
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
        Menu menu{.page = {.title = phrase::lessons()}};
        for (const Line& line : describe_lesson_progress(client.home())) {
            const std::size_t number = menu.entries.size() + 1;
            // The menu numbers its entries itself.
            menu.entries.push_back({line.text.substr(line.text.find(' ') + 1),
                                    [&client, number] { return take_lessons(client, number); }});
        }
        return menu;
    });
    return Done{};
}

Lines describe_lesson_progress(const Home& home) {
    const Progress progress = home.progress();
    Lines lines;
    for (const Lesson& lesson : learn::lessons()) {
        const std::string title = title_of(lesson);
        lines.push_back({is_finished(lesson, progress) ? phrase::lesson_done(title) : title});
    }
    return lines;
}

}  // namespace sebaris::cli
