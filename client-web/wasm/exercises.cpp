// The exports for lessons and puzzles.
#include "sebaris/learn/lessons.hpp"
#include "sebaris/learn/puzzles.hpp"

#include "json.hpp"
#include "positions.hpp"
#include "puzzles.hpp"

namespace sebaris::wasm {
namespace {

std::string step_json(const learn::Step& step) {
    return object({
        {"exercise", json_of(step.exercise)},
        {"position", position_json(step.position)},
        {"marked", json_of(step.marked)},
        {"accepted", json_of(step.accepted)},
    });
}

std::string lesson_json(const learn::Lesson& lesson) {
    return object({{"tip", json_of(lesson.tip)}, {"steps", array_of(lesson.steps, step_json)}});
}

}  // namespace

SEBARIS_EXPORT("lessons") const char* sebaris_lessons() {
    return reply(array_of(learn::lessons(), lesson_json));
}

SEBARIS_EXPORT("puzzles") const char* sebaris_puzzles() {
    return reply(array_of(learn::puzzles(), unrated_puzzle_json));
}

SEBARIS_EXPORT("mark")
const char* sebaris_mark(const char* task_name, const char* position_text, const char* at) {
    const auto task = from_name<learn::Task>(task_name);
    const auto position = read_position(position_text);
    const auto point = Point::parse(at);
    if (!task || !position || !point) return refuse("bad_position");

    const auto judgement = learn::judge(*task, *position, *point);
    return reply(object({
        {"mark", json_of(judgement.mark)},
        {"reply", json_of(judgement.reply)},
        {"punishment", json_of(judgement.punishment)},
        {"makes", json_of(judgement.makes)},
    }));
}

SEBARIS_EXPORT("answer")
const char* sebaris_answer(const char* task_name, const char* position_text) {
    const auto task = from_name<learn::Task>(task_name);
    const auto position = read_position(position_text);
    if (!task || !position) return refuse("bad_position");

    const auto point = learn::answer_to(*task, *position);
    return point ? reply(object({{"point", json_of(*point)}})) : refuse("no_hint");
}

}  // namespace sebaris::wasm
