#include "sebaris/records/problem.hpp"

#include <array>

namespace sebaris::records {
namespace {

struct Wording {
    std::string_view name;
    /// `{}` stands for the problem's text.
    std::string_view sentence;
};

constexpr auto wordings = std::to_array<Wording>({
    {"empty", "there is no game in it"},
    {"unknown_format", R"(this is not a game record in a known format; it begins with "{}")"},
    {"compressed", "the file is compressed ({}); unpack it first"},
    {"unknown_encoding", R"(there is no encoding called "{}")"},
    {"newer_version", "the file is of version {}, which is too new"},
    {"too_large", "the file is larger than {} MiB; split it"},
    {"too_many_games", "the file has more than {} games; split it"},
    {"too_many_stones", "the games have more than {} moves in all; split the file"},
    {"too_many_elements", "the file has more than {} XML elements; split it"},
    {"too_many_attributes", "the file has more than {} XML attributes; split it"},
    {"too_deep", "the file is nested more than {} deep"},

    {"too_many_moves", "the game has more than {} moves"},
    {"line_too_long", "the line is longer than {} KiB"},
    {"malformed", R"(the file is damaged at "{}")"},
    {"cut_short", "the game breaks off before its end"},
    {"bad_size", R"("{}" is not a square board of 5 to 22 lines)"},
    {"not_a_move", R"("{}" is not a move)"},
    {"off_board", R"("{}" is off the board)"},
    {"occupied", R"("{}" already has a stone)"},
    {"out_of_turn", R"("{}" is out of turn; a move may be missing)"},
    {"misnumbered", "move number {} does not follow from the moves before it"},
    {"wrong_count", "the file promises {} moves, but has another number"},
    {"late_setup", R"("{}" changes the board in the middle of the game)"},
    {"go_game", "this is a game of Go; if it is Gomoku, mark it GM[4]"},
    {"other_game", R"("{}" is a game other than Gomoku)"},
    {"moves_in_doubt",
     "some text is not valid {}, so the moves are in doubt; give the file's encoding with "
     "--encoding"},

    {"last_move_illegal", R"(the last move, "{}", is illegal and placed no stone)"},
    {"turn_lost", R"("{}" is off the board, and counts as a pass)"},
    {"no_ending", "the moves end with no result, so some may be missing"},
    {"size_assumed", "the moves do not fit 15 lines, so the board was taken to have {}"},
    {"lines_joined", "the lines from here on were read as one game"},
    {"text_skipped", R"("{}" was skipped as a heading or a comment)"},
    {"bracket_kept", R"(a ] inside "{}" was read as part of the text)"},
    {"unknown_rule", R"(the rule "{}" is not known)"},
    {"not_decoded",
     "some text is not valid {}, so names and comments may be wrong; give the file's encoding with "
     "--encoding"},
    {"variation_cut", R"(a variation cannot go on at "{}", and ends there)"},
    {"tree_cut", "the tree has more than {} nodes, and the rest were left out"},
    {"comment_cut", "a comment was cut to {} KiB"},
    {"ends_early", "the file breaks off, so some variations may be missing"},

    {"size_left_out", "RenLib has only the 15×15 board, so other games were left out (games: {})"},
    {"variations_left_out", "only the main line was kept, not the variations (games: {})"},
    {"notes_left_out", "comments, labels and marks were left out (games: {})"},
    {"marks_left_out",
     "RenLib marks only the last stone, in one way, so other marks were changed or left out "
     "(games: {})"},
    {"setup_as_moves",
     "set-up stones were written as the first moves, Black's and White's by turns (games: {})"},
    {"details_left_out",
     "details that the format has no place for, such as names, dates or swaps, were left out "
     "(games: {})"},
    {"written_as_utf8",
     "text was written as UTF-8, which RenLib itself may show wrongly (games: {})"},
});
static_assert(wordings.size() == static_cast<std::size_t>(Cause::written_as_utf8) + 1);

}  // namespace

Names names_of(Cause) {
    static constexpr auto names = [] {
        std::array<std::string_view, wordings.size()> all;
        for (std::size_t index = 0; index < all.size(); ++index) {
            all[index] = wordings[index].name;
        }
        return all;
    }();
    return names;
}

std::string to_string(const Problem& problem) {
    std::string sentence(wordings[static_cast<std::size_t>(problem.cause)].sentence);
    if (const std::size_t gap = sentence.find("{}"); gap != std::string::npos) {
        sentence.replace(gap, 2, problem.text);
    }

    std::string place;
    if (problem.game > 0) place = "game " + std::to_string(problem.game);
    if (problem.game > 0 && problem.line > 0) place += ", ";
    if (problem.line > 0) place += "line " + std::to_string(problem.line);
    return place.empty() ? sentence : place + ": " + sentence;
}

}  // namespace sebaris::records
