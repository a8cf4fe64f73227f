#include "screens/learning/puzzle_board.hpp"

#include "sebaris/cli/phrases/learning.hpp"
#include "sebaris/cli/phrases/progress.hpp"
#include "sebaris/cli/text/review.hpp"

#include "screens/learning/exercise.hpp"

namespace sebaris::cli {
namespace {

using learn::Mark;

std::string explain_wrong(Point point, const learn::Judgement& judgement) {
    if (!judgement.punishment.empty()) {
        return phrase::move_loses(
            {.point = to_string(point), .moves = to_string(judgement.punishment, " ")});
    }
    return phrase::move_falls_short(
        joined({to_string(point), judgement.reply ? to_string(*judgement.reply) : ""}, " "));
}

class PuzzleBoard {
public:
    PuzzleBoard(Client& client, const PosedPuzzle& posed)
        : client_(client), console_(client.console()), posed_(posed) {}

    bool run() {
        Verb verb = Verb::again;
        while (verb == Verb::again) {
            verb = try_once();
        }

        if (verb == Verb::next && posed_.must_be_tried) note_failure();
        return verb == Verb::next;
    }

private:
    /// Gives `again`, `next` or `back`.
    Verb try_once() {
        position_ = puzzle_.position;
        is_solved_ = false;
        used_hint_ = false;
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

    Page page_of(const Game& game) const {
        const Color player = puzzle_.position.mover;
        const auto& task =
            puzzle_.task == learn::Task::win ? phrase::find_win : phrase::find_defence;
        Page page{.title = posed_.title,
                  .subtitle = posed_.subtitle,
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
            note_failure();
        }
    }

    void finish() {
        is_solved_ = true;
        if (!used_hint_)
            record(learn::solved_entry(learn::id_of(puzzle_), posed_.rated.rating, this_moment()));
    }

    void note_failure() {
        if (!is_recorded_) record(learn::failed_entry(posed_.rated, this_moment()));
    }

    void record(const std::string& entry) {
        const bool may_move_rating = !is_recorded_ && posed_.rated.rating > 0;
        is_recorded_ = true;

        const auto stored = client_.record({entry});
        if (!stored) return report(console_, stored.error());
        if (may_move_rating) console_.log({describe_puzzle_rating(client_.progress())});
    }

    void hint() {
        const auto point = learn::answer_to(puzzle_.task, position_);
        used_hint_ = used_hint_ || point.has_value();
        console_.tell({point ? phrase::try_point(to_string(*point)) : phrase::no_hint()});
        if (point) note_failure();
    }

    Client& client_;
    Console& console_;
    const PosedPuzzle& posed_;
    const learn::Puzzle& puzzle_ = posed_.rated.puzzle;
    /// Only the first outcome can be a failure, since a slip after that shows nothing new.
    bool is_recorded_ = false;

    learn::Position position_;
    bool is_solved_ = false;
    bool used_hint_ = false;
};

}  // namespace

bool pose_puzzle(Client& client, const PosedPuzzle& posed) {
    return PuzzleBoard(client, posed).run();
}

std::string describe_puzzle_rating(const learn::Progress& progress) {
    const auto [rating, is_provisional] = progress.puzzle_rating();
    return phrase::own_puzzle_rating(
        label(protocol::SeatRating{.rating = rating, .provisional = is_provisional}));
}

}  // namespace sebaris::cli
