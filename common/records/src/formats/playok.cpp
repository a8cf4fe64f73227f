// PlayOK's downloads: tags as in chess's PGN, then numbered moves and a score.
#include <algorithm>
#include <array>
#include <utility>

#include "sebaris/rules/game.hpp"

#include "../draft.hpp"
#include "formats.hpp"
#include "move_numbers.hpp"

namespace sebaris::records {
namespace {

constexpr int free_opening_type = 60;
constexpr int swap2_type = 61;

/// `[Black]`, `[White]` and the score name the first and the second seat, not colours.
struct Tags {
    std::string first_player;
    std::string second_player;
    std::string event;
    std::string date;
    std::optional<Verdict> score;
    Line game_type;
};

std::optional<Verdict> parse_score(std::string_view word) {
    if (word == "1-0") return Verdict::black;
    if (word == "0-1") return Verdict::white;
    if (word == "1/2-1/2") return Verdict::draw;
    return std::nullopt;
}

std::string_view value_of_tag(std::string_view line) {
    const std::size_t start = line.find('"') + 1;
    return line.substr(start, line.rfind('"') - start);
}

std::string text_of_tag(std::string_view line) {
    const std::string_view value = value_of_tag(line);
    if (value == "?") return {};

    std::string text;
    for (std::size_t at = 0; at < value.size(); ++at) {
        const auto pair = value.substr(at, 2);
        if (pair == R"(\")" || pair == R"(\\)") ++at;
        text += value[at];
    }
    return tidy(text);
}

/// Stops at a second `[Event]`, which follows a game with no moves.
Tags read_tags(Lines& lines) {
    Tags tags;
    bool has_event = false;

    for (; lines && opens_playok(lines->text); lines.advance()) {
        std::string_view rest = lines->text;
        const std::string name = lower(take_word(rest, "[ \t"));
        if (name == "event" && std::exchange(has_event, true)) break;

        if (name == "event") tags.event = text_of_tag(rest);
        if (name == "black") tags.first_player = text_of_tag(rest);
        if (name == "white") tags.second_player = text_of_tag(rest);
        if (name == "date") tags.date = text_of_tag(rest);
        if (name == "result") tags.score = parse_score(value_of_tag(rest));
        if (name == "gametype") tags.game_type = {value_of_tag(rest), lines->number};
    }
    std::ranges::replace(tags.date, '.', '-');
    tags.date = known_date(tags.date);
    return tags;
}

/// From a game type such as `61,15`.
Draft draft_for(const Line& game_type) {
    if (game_type.text.empty()) return Draft();

    const auto numbers = integers(game_type.text);
    const int type = numbers.empty() ? 0 : numbers[0];
    const auto size = numbers.size() > 1 ? BoardSize::of(numbers[1]) : BoardSize();

    Draft draft(size.value_or(BoardSize()));
    if (type != free_opening_type && type != swap2_type) draft.fail(Cause::other_game, game_type);
    if (!size) draft.fail(Cause::bad_size, game_type);

    draft.record().rule = Rule::standard;
    draft.record().opening = type == swap2_type ? Opening::swap2 : Opening::free;
    return draft;
}

/// The game at the moment when a player names a colour, which on PlayOK happens only in Swap2.
/// The choice to place two more stones is not written down.
Result<Game, IllegalMove> game_at_choice(const Record& record) {
    const Variant variant{.opening = Opening::swap2, .size = record.size};
    if (auto game = Game::replay(variant, record.moves)) return game;
    return Game::replay(variant, record.moves, std::array{Choice::place_two});
}

class GameReader {
public:
    explicit GameReader(Tags tags) : tags_(std::move(tags)), draft_(draft_for(tags_.game_type)) {}

    void read(Lines& lines, Findings& findings) && {
        std::size_t last_line = 0;
        for (; lines && !opens_playok(lines->text); lines.advance()) {
            last_line = lines->number;
            std::string_view rest = lines->text;
            while (!rest.empty() && !draft_.has_failed()) {
                read_word({take_word(rest), last_line});
            }
        }

        if (!has_ended_ && !draft_.has_failed()) {
            findings.warn(problem(Cause::no_ending, last_line));
        }
        give_out_colours(draft_.record());
        findings.add(std::move(draft_).finish());
    }

private:
    void read_word(Line word) {
        if (word.text.empty()) return;
        if (has_ended_) {
            // A title may follow the score, but the moves of a game that lost its tags may not.
            if (word.text == "1.") draft_.fail(Cause::malformed, word);
            return;
        }

        if (const auto score = parse_score(word.text); score || word.text == "*") {
            if (score) tags_.score = score;
            has_ended_ = true;
            return;
        }

        const auto number = take_move_number(word.text);
        if (number && !numbering_.admits(*number, draft_.ply() + stoneless_turns_)) {
            draft_.fail(Cause::misnumbered, {std::to_string(number->value), word.number});
        }

        const auto color = from_name<Color>(lower(word.text));
        if (color) choose(*color, word);
        if (color || word.text == "--") {
            if (++stoneless_turns_ > limits::plies) {
                draft_.fail(Cause::too_many_moves, {std::to_string(limits::plies), word.number});
            }
        } else {
            draft_.play_all(word);
        }
    }

    void choose(Color color, const Line& word) {
        auto game = game_at_choice(draft_.record());
        if (!game || !game->choose(color == Color::black ? Choice::black : Choice::white)) {
            return draft_.fail(Cause::out_of_turn, word);
        }
        is_swapped_ = game->color_of(Seat::first) == Color::white;
    }

    void give_out_colours(Record& record) const {
        record.event = tags_.event;
        record.date = tags_.date;
        record.black = is_swapped_ ? tags_.second_player : tags_.first_player;
        record.white = is_swapped_ ? tags_.first_player : tags_.second_player;

        record.verdict = tags_.score;
        if (is_swapped_ && tags_.score == Verdict::black) record.verdict = Verdict::white;
        if (is_swapped_ && tags_.score == Verdict::white) record.verdict = Verdict::black;
    }

    Tags tags_;
    Draft draft_;
    Numbering numbering_ = Numbering::in_pairs();
    /// A choice of colour and a `--` each take a move's place in the count.
    std::size_t stoneless_turns_ = 0;
    /// The first seat ended up with White.
    bool is_swapped_ = false;
    bool has_ended_ = false;
};

}  // namespace

bool opens_playok(std::string_view line) {
    if (line.size() < 2 || line[0] != '[' || !is_letter(line[1])) return false;

    take_word(line, spaces);
    return skip(line).starts_with('"');
}

void read_playok(Lines lines, Findings& findings) {
    while (lines && findings.wants_more()) {
        GameReader(read_tags(lines)).read(lines, findings);
    }
}

}  // namespace sebaris::records
