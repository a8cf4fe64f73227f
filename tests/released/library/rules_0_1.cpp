// A user's program, written against all that release 0.1 installed under sebaris/rules.
#include <algorithm>
#include <array>
#include <initializer_list>
#include <memory>
#include <set>
#include <type_traits>

#include "sebaris/rules/board.hpp"
#include "sebaris/rules/game.hpp"
#include "sebaris/rules/names.hpp"
#include "sebaris/rules/notation.hpp"
#include "sebaris/rules/point.hpp"
#include "sebaris/rules/result.hpp"
#include "sebaris/rules/terms.hpp"

#include "check.hpp"

using namespace sebaris;

namespace {

Point point(std::string_view text) {
    return *Point::parse(text);
}

std::vector<Move> moves(std::string_view text) {
    return *parse_moves(text);
}

std::string text_of(const std::vector<Point>& points) {
    return to_string(std::vector<Move>(points.begin(), points.end()), " ");
}

Board board_with(std::string_view black_stones) {
    Board board;
    for (const Move move : moves(black_stones))
        board.place(*move.point(), Color::black);
    return board;
}

/// Whether the enumerators count up from 0 in one byte, as a user may have stored them.
template <typename Enum>
constexpr bool numbered_in_order(std::initializer_list<Enum> values) {
    int number = 0;
    return std::is_same_v<std::underlying_type_t<Enum>, std::uint8_t> &&
           std::ranges::all_of(values,
                               [&](Enum each) { return static_cast<int>(each) == number++; });
}

/// Later releases may add values after these.
template <Named Enum>
void check_names(std::initializer_list<Enum> values, std::string_view expected) {
    const Names names = names_of(Enum{});

    check(numbered_in_order(values));
    check(listed(names.first(values.size())) == expected);
    check(!from_name<Enum>("nonsense"));
    for (const Enum value : values)
        check(from_name<Enum>(name_of(value)) == value);
}

/// A user's own enumeration, which gets `name_of` and `from_name` by overloading `names_of`.
enum class Weather : std::uint8_t { dry, wet };

Names names_of(Weather) {
    static constexpr std::array<std::string_view, 2> names{"dry", "wet"};
    return names;
}

void use_names() {
    check_names({Color::black, Color::white}, "black, white");
    check_names({Rule::freestyle, Rule::standard, Rule::renju}, "freestyle, standard, renju");
    check_names({Opening::free, Opening::swap2}, "free, swap2");
    check_names(
        {Phase::play, Phase::place_three, Phase::choose, Phase::place_two, Phase::choose_again},
        "play, place_three, choose, place_two, choose_again");
    check_names({Choice::black, Choice::white, Choice::place_two}, "black, white, place_two");
    check_names({Level::easy, Level::normal, Level::expert, Level::master},
                "easy, normal, expert, master");
    check_names({Finish::five, Finish::full_board, Finish::passes}, "five, full_board, passes");
    check_names(
        {Illegal::game_over, Illegal::off_board, Illegal::occupied, Illegal::forbidden_point,
         Illegal::pass_not_allowed, Illegal::must_choose, Illegal::choice_not_allowed},
        "game_over, off_board, occupied, forbidden_point, pass_not_allowed, must_choose, "
        "choice_not_allowed");
    check_names({Weather::dry, Weather::wet}, "dry, wet");

    static_assert(!Named<int>);
    static_assert(std::is_same_v<Names, std::span<const std::string_view>>);
    static_assert(numbered_in_order({Seat::first, Seat::second}));
    static_assert(numbered_in_order({Foul::overline, Foul::double_four, Foul::double_three}));
    static_assert(
        numbered_in_order({NotationError::Kind::not_a_move, NotationError::Kind::off_board}));
}

// What worked at compile time must go on working there.
static_assert(opposite(Color::black) == Color::white && opposite(Seat::second) == Seat::first);
static_assert(points_for(Level::easy) == 10 && points_for(Level::normal) == 30);
static_assert(points_for(Level::expert) == 100 && points_for(Level::master) == 0);
static_assert(earns_points(Level::easy, Rule::freestyle, Opening::free));
static_assert(!earns_points(Level::master, Rule::freestyle, Opening::free));
static_assert(!earns_points(Level::easy, Rule::renju, Opening::free));
static_assert(!earns_points(Level::easy, Rule::freestyle, Opening::swap2));

static_assert(BoardSize::smallest == 5 && BoardSize::largest == 22);
static_assert(BoardSize().lines() == 15 && BoardSize::of(19)->area() == 361);
static_assert(BoardSize::of(15) == BoardSize{} && !BoardSize::of(4) && !BoardSize::of(23));

constexpr Point centre = Point::centre({});
static_assert(centre == Point::at(7, 7) && !Point::at(-1, 0) && !Point::at(0, 22));
static_assert(Point::at(3, 9)->column() == 3 && Point::at(3, 9)->row() == 9);
static_assert(centre.is_on({}) && !centre.is_on(*BoardSize::of(7)));
static_assert(*Point::at(0, 9) < *Point::at(1, 0) && std::is_gt(centre <=> *Point::at(7, 6)));

constexpr Move stone = centre;
static_assert(stone.point() == centre && !stone.is_pass() && stone != Move::pass());
static_assert(Move::pass().is_pass() && !Move::pass().point());

constexpr Variant renju{Rule::renju, Opening::free, BoardSize{}};
static_assert(renju.rule == Rule::renju && Variant{}.rule == Rule::freestyle);

void use_results() {
    Result<std::string, int> value = std::string("five");
    const Result<std::string, int> failure = 7;

    value->append("!");
    *value += "!";
    check(value.has_value() && *std::as_const(value) == "five!!");
    check(std::as_const(value)->size() == 6);
    check(!failure && failure.error() == 7 && value != failure);

    Result<std::unique_ptr<int>, Done> owner = std::make_unique<int>(5);
    const std::unique_ptr<int> taken = *std::move(owner);
    check(*taken == 5 && Done{} == Done());
}

void use_notation() {
    check(Point::parse(" H8 ") == centre && !Point::parse("z9"));
    check(to_string(centre) == "h8" && to_string(Move::pass()) == "pass");
    check(*parse_move("PASS") == Move::pass() && *parse_move("v22") == *Point::at(21, 21));
    check(parse_move("what").error().kind == NotationError::Kind::not_a_move);
    check(to_string(moves("1. h8, i9 2. j10")) == "h8i9j10");
    check(to_string(moves("h8i9pass"), " ") == "h8 i9 pass");
    check(std::set{point("b1"), point("a2")}.begin()->column() == 0);

    const NotationError error = parse_moves("h8 i9 z9").error();
    const auto& [kind, text, index] = error;
    check(kind == NotationError::Kind::off_board && text == "z9" && index == 2);
    check(error == NotationError{kind, text, index});
    check(error != NotationError{.kind = kind, .text = text, .index = 0});
}

void use_board() {
    Board board(*BoardSize::of(5));
    check(board.size().lines() == 5 && board != Board() && !board.is_free(centre));
    check(board.place(point("a1"), Color::white) && !board.place(point("a1"), Color::black));
    check(board.at(point("a1")) == Color::white && !board.at(centre) && board.stone_count() == 1);
    check(board.free_points().size() == 24 && board.free_points().front() == point("a2"));

    for (const Point each : board.free_points())
        board.place(each, Color::black);
    check(board.is_full());
    board.remove(point("c3"));
    check(!board.is_full() && board.is_free(point("c3")));
}

void use_rules() {
    const Board four = board_with("d8 e8 f8 g8");
    const Board six = board_with("e8 f8 g8 i8 j8");
    const Board threes = board_with("f8 g8 h6 h7");

    check(text_of(winning_line(four, centre, Color::black, Rule::renju)) == "d8 e8 f8 g8 h8");
    check(winning_line(four, centre, Color::white, Rule::freestyle).empty());
    check(winning_line(six, centre, Color::black, Rule::freestyle).size() == 6);
    check(winning_line(six, centre, Color::black, Rule::standard).empty());

    check(renju_foul(six, centre) == Foul::overline && !renju_foul(four, centre));
    check(renju_foul(threes, centre) == Foul::double_three);
    check(renju_foul(board_with("e8 f8 g8 h5 h6 h7"), centre) == Foul::double_four);
    check(text_of(forbidden_points(six, Color::black, Rule::renju)) == "h8");
    check(forbidden_points(six, Color::white, Rule::renju).empty());
    check(forbidden_points(six, Color::black, Rule::standard).empty());
}

void play_a_game() {
    Game game;
    const auto& [rule, opening, size] = game.variant();
    check(game.variant() == Variant{.rule = rule, .opening = opening, .size = size});
    check(game.variant() == Variant{} && opening == Opening::free && size.lines() == 15);
    check(game.phase() == Phase::play && game.opening_plies() == 0 && !game.undo());

    const Result<Done, Illegal> played = game.play(centre);
    check(played == Done{} && game.ply() == 1 && game.board().at(centre) == Color::black);
    check(game.next_stone() == Color::white && game.seat_to_act() == Seat::second);
    check(game.play(centre).error() == Illegal::occupied && !game.objection_to(point("a1")));
    check(game.objection_to(point("p1")) == Illegal::off_board);
    check(game.objection_to(Move::pass()) == Illegal::pass_not_allowed);
    check(game.objection_to(Choice::white) == Illegal::choice_not_allowed);

    const Game early = game;
    for (const Move move : moves("a1 i8 a3 j8 a5 k8 a7 l8"))
        check(game.play(move).has_value());
    const std::optional<Outcome>& outcome = game.outcome();
    const auto& [finish, winner, line] = *outcome;
    check(finish == Finish::five && winner == Color::black && text_of(line) == "h8 i8 j8 k8 l8");
    check(outcome == Outcome{finish, winner, line});
    check(outcome != Outcome{.finish = Finish::full_board, .winner = {}, .line = {}});
    check(game.objection_to(point("b1")) == Illegal::game_over);
    check(game == *Game::replay({}, game.moves()));

    while (game.ply() > 1)
        check(game.undo());
    check(game == early && !game.outcome());
}

void replay_games() {
    const IllegalMove refusal = Game::replay(renju, moves("f8 a1 g8 a3 h6 a5 h7 a7 h8")).error();
    const auto& [ply, move, reason] = refusal;
    check(ply == 8 && move == centre && reason == Illegal::forbidden_point);
    check(refusal == IllegalMove{ply, move, reason});
    check(refusal != IllegalMove{.ply = 0, .move = move, .reason = reason});

    check(text_of(Game::replay(renju, moves("f8 a1 g8 a3 h6 a5 h7 a7"))->forbidden_points()) ==
          "h8");
    check(Game::replay({Rule::renju}, moves("h8 i9 j10 pass pass"))->outcome() ==
          Outcome{Finish::passes, std::nullopt, {}});
}

void play_swap2() {
    Game game({.opening = Opening::swap2});
    check(game.phase() == Phase::place_three && game.opening_plies() == 3);

    for (const Move move : moves("h8 i9 j8"))
        check(game.play(move).has_value());
    check(game.phase() == Phase::choose && game.seat_to_act() == Seat::second);
    check(game.play(point("a1")).error() == Illegal::must_choose);

    const Result<Done, Illegal> chosen = game.choose(Choice::place_two);
    check(chosen && game.phase() == Phase::place_two && game.opening_plies() == 5);
    for (const Move move : moves("g7 g9"))
        check(game.play(move).has_value());
    check(game.phase() == Phase::choose_again && game.seat_to_act() == Seat::first);
    check(game.choose(Choice::place_two).error() == Illegal::choice_not_allowed);

    check(game.choose(Choice::white).has_value() && game.phase() == Phase::play);
    check(game.color_of(Seat::first) == Color::white && game.seat_of(Color::black) == Seat::second);
    check(game.seat_of_ply(1) == Seat::first && game.seat_of_ply(4) == Seat::second);
    check(game.seat_of_ply(5) == Seat::first && game.seat_of_ply(6) == Seat::second);

    const std::vector<Choice>& choices = game.choices();
    const std::vector<Move>& played = game.moves();
    check(choices == std::vector{Choice::place_two, Choice::white});
    check(game == *Game::replay(game.variant(), played, choices));
    check(game == *Game::replay(game.variant(), played, std::array{choices[0], choices[1]}));
    check(game.undo() && *Game::replay(game.variant(), played, {{Choice::place_two}}) == game);
    check(Game::replay(game.variant(), played, {}).error().reason == Illegal::must_choose);
}

}  // namespace

int main() {
    use_names();
    use_results();
    use_notation();
    use_board();
    use_rules();
    play_a_game();
    replay_games();
    play_swap2();
}
