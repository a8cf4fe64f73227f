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
}

}  // namespace
}  // namespace sebaris::ai::bench

int main() {
    sebaris::ai::bench::record_edition();
    return std::cout.flush() ? 0 : 1;
}
