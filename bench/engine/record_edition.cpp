// sebaris-record-edition: prints the games that pin the current edition's play, for
// tests/common/ai/editions. It uses only the installed headers, so it links with any release.
#include <array>
#include <cstdint>
#include <iostream>
#include <optional>
#include <random>
#include <string>

#include "sebaris/ai/computer.hpp"
#include "sebaris/rules/notation.hpp"

namespace sebaris::ai::bench {
namespace {

constexpr std::array ranked_levels{Level::easy, Level::normal, Level::expert};

/// Full of closed threes that lead nowhere, so Expert's look for short wins takes longest here.
constexpr std::string_view tangle =
    "h8g7j8j5i5e7l2l3k4l7n5i6i4j3h10n7l8n3j7g9j12h13b4l10f2m7j14e9o3m6b12k13k12k5i7b14f7f10o10c12"
    "h5g4a14c4d11j10m11n11f4i11f15d13e1c10e15n13h1";

/// On 22x22. Expert's look for short wins needs 199,845 positions to find the first one's win and
/// 201,028 for the second's, so between them they pin its budget.
constexpr std::string_view win_within_budget =
    "l20l21l19o17l18i18e18p16h19h6g8a16u16c8r13e22s13c12o12f11f17e4h14u18s2a17f13e6c19j7e20e19m"
    "1m6a22g13c10i2d10c21h17h21c11t8g2d14c22c16o16b22k15e21m4k5p6r14o4b14b5f12v7q9p8i19c6n11u11"
    "v12j3k22t12j6d2r22r9v21s3p20l10c4f22n20o9v17v18f3p21j20q16v3d20v8k12q7n6t18d13a7r19i5j4p11"
    "n12t2e5u1s22m7q10s12u15p22b19n10i12t4r21q4l3p9i4u7u9p15t9u6o2n5s1v1r7o1b17a12r16g1";
constexpr std::string_view win_past_budget =
    "l20l21l19o17l18i18k16p16r18e11o14n15f15c8r13e22s13c12o12k5f17e1h14b21s2a17s11e6b7j7e20e19m"
    "1d1a22g13c10i2d10u5h17h21c11c16k7d14l11h22o16m13k15e21m4f6p6r14l3b14b5f12v7q9p8i19d9n11u11"
    "s6j3k22t12j6d2r22r9v21s3p20l10d16s4n20o9h2v18q12p21j20q3v3d20v8k12l5n6t18d13p14h8u20h9p11";

/// Where a game stands when the recorded level first acts.
enum class Start : std::uint8_t { empty, few_stones, crowded, tangled, any_size };

/// Games of one level. In two of three it meets a stand-in for a person, and otherwise itself.
struct Batch {
    int games = 0;
    Level level = Level::expert;
    Start start = Start::empty;
    Rule rule = Rule::freestyle;
    Opening opening = Opening::free;
    /// A game is cut off after so many actions.
    int actions = 70;
};

constexpr auto batches = std::to_array<Batch>({
    {.games = 135},
    {.games = 90, .start = Start::few_stones},
    {.games = 60, .start = Start::crowded},
    {.games = 6, .start = Start::tangled, .actions = 6},
    {.games = 18, .start = Start::any_size},
    {.games = 15, .start = Start::few_stones, .rule = Rule::standard},
    {.games = 15, .start = Start::crowded, .rule = Rule::standard},
    {.games = 12, .start = Start::few_stones, .rule = Rule::renju, .actions = 30},
    {.games = 30, .start = Start::crowded, .rule = Rule::renju, .actions = 12},
    {.games = 6, .start = Start::any_size, .rule = Rule::renju, .actions = 30},
    {.games = 18, .opening = Opening::swap2, .actions = 8},
    {.games = 6, .rule = Rule::standard, .opening = Opening::swap2, .actions = 8},
    {.games = 6, .rule = Rule::renju, .opening = Opening::swap2, .actions = 8},
});

/// For each of Easy and Normal.
constexpr auto weaker_batches = std::to_array<Batch>({
    {.games = 24},
    {.games = 9, .start = Start::any_size},
    {.games = 6, .start = Start::crowded, .rule = Rule::standard},
    {.games = 12, .start = Start::crowded, .rule = Rule::renju},
    {.games = 18, .start = Start::any_size, .opening = Opening::swap2, .actions = 8},
});

/// The level in each seat. A seat with none is a person's, whose actions are not replayed.
using Seats = std::array<std::optional<Level>, 2>;

/// Makes the action, and gives its name.
std::string perform(Game& game, const Action& action) {
    if (const auto* const choice = std::get_if<Choice>(&action)) {
        return game.choose(*choice) ? std::string(name_of(*choice)) : "illegal";
    }
    return game.play(std::get<Move>(action)) ? to_string(std::get<Move>(action)) : "illegal";
}

class Recorder {
public:
    void record_every_pairing() {
        std::uint32_t seed = 0;
        for (const Rule rule : {Rule::freestyle, Rule::standard, Rule::renju}) {
            for (const Level first : ranked_levels) {
                for (const Level second : ranked_levels) {
                    const Opening opening = ++seed % 4 == 0 ? Opening::swap2 : Opening::free;
                    record(Game({.rule = rule, .opening = opening}), {first, second}, seed, 1000);
                }
            }
        }
    }

    void record(const Batch& batch) {
        for (int number = 0; number < batch.games; ++number) {
            Seats seats{batch.level, batch.level};
            if (number % 3 < 2) seats[number % 3].reset();

            const Game game = start_of(batch);
            record(game, seats, next_seed(), batch.actions);
        }
    }

    void record_slow_wins() {
        for (const std::string_view moves : {win_within_budget, win_past_budget}) {
            const auto game = Game::replay({.size = *BoardSize::of(22)}, *parse_moves(moves));
            record(*game, {Level::expert, Level::expert}, next_seed(), 1);
        }
    }

private:
    std::uint32_t next_seed() { return static_cast<std::uint32_t>(random_()); }
    int between(int lowest, int highest) {
        return lowest + static_cast<int>(random_() % (highest - lowest + 1));
    }

    void record(Game game, const Seats& seats, std::uint32_t seed, int most_actions) {
        const Variant& variant = game.variant();
        std::cout << name_of(variant.rule) << ' ' << name_of(variant.opening) << ' '
                  << variant.size.lines() << ' ' << seed;
        for (const auto level : seats) {
            std::cout << ' ' << (level ? name_of(*level) : "person");
        }
        std::cout << ' ' << game.ply();
        for (const Move move : game.moves()) {
            std::cout << ' ' << to_string(move);
        }

        for (int left = most_actions; left > 0 && !game.outcome(); --left) {
            const auto level = seats[static_cast<std::size_t>(game.seat_to_act())];
            const Action action =
                level ? *act({.level = *level, .seed = seed}, game) : action_of_person(game);
            std::cout << ' ' << perform(game, action);
        }
        std::cout << '\n';
    }

    Game start_of(const Batch& batch) {
        Variant variant{.rule = batch.rule, .opening = batch.opening};
        switch (batch.start) {
            case Start::empty: break;
            case Start::few_stones: return scattered(variant, between(1, 6), between(2, 5));
            case Start::crowded: return scattered(variant, between(16, 60), between(4, 6));
            case Start::tangled: {
                const std::vector<Move> moves = *parse_moves(tangle);
                return *Game::replay(variant, std::span(moves).first(between(50, 57)));
            }
            case Start::any_size:
                variant.size = *BoardSize::of(between(BoardSize::smallest, BoardSize::largest));
        }
        return Game(variant);
    }

    /// A game in play, with up to `tries` stones within `spread` steps of some point.
    Game scattered(Variant variant, int tries, int spread) {
        Game game(variant);
        const Point middle = *point_near(Point::centre(variant.size), 5);
        for (; tries > 0; --tries) {
            const auto point = point_near(middle, spread);
            if (point && game.play(*point) && game.outcome()) game.undo();
        }
        return game;
    }

    std::optional<Point> point_near(Point point, int steps) {
        const int column = point.column() + between(-steps, steps);
        return Point::at(column, point.row() + between(-steps, steps));
    }

    /// Mostly what Normal or Expert would do, with a stray stone or a pass now and then.
    Action action_of_person(const Game& game) {
        const int dice = between(1, 100);
        if (dice <= 3 && !game.objection_to(Move::pass())) return Move::pass();
        if (dice <= 30 && !game.objection_to(Choice::place_two)) return Choice::place_two;

        const auto stray = point_near(Point::centre(game.variant().size), 7);
        if (dice <= 6 && stray && !game.objection_to(*stray)) return Move(*stray);

        const Level level = dice <= 30 ? Level::normal : Level::expert;
        return *act({.level = level, .seed = next_seed()}, game);
    }

    std::mt19937 random_{current_edition};
};

void record_edition() {
    std::cout << "# rule opening size seed first-seat second-seat given-moves actions...\n";

    Recorder recorder;
    recorder.record_every_pairing();
    for (const Batch& batch : batches) {
        recorder.record(batch);
    }
    for (const Level level : {Level::easy, Level::normal}) {
        for (Batch batch : weaker_batches) {
            batch.level = level;
            recorder.record(batch);
        }
    }
    recorder.record_slow_wins();
}

}  // namespace
}  // namespace sebaris::ai::bench

int main() {
    sebaris::ai::bench::record_edition();
    return std::cout.flush() ? 0 : 1;
}
