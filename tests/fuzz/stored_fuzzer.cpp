// Reads any bytes as what a device stores: a study's edits, packed games, and entries of progress.
#include "sebaris/learn/progress.hpp"
#include "sebaris/records/edit.hpp"
#include "sebaris/records/native.hpp"
#include "sebaris/records/packed.hpp"

#include "fuzzer.hpp"

namespace sebaris::fuzz {
namespace {

std::vector<std::string> parts_of(std::string_view input) {
    std::vector<std::string> parts(1);
    for (const char c : input) {
        if (c == '\n') parts.emplace_back();
        if (c != '\n') parts.back() += c;
    }
    return parts;
}

void check_edits(const std::vector<std::string>& journal) {
    records::Tree tree;
    std::optional<Rule> rule;

    for (const std::string& text : journal) {
        const auto edit = records::read_edit(text, records::native_platform());
        if (!edit) continue;

        for (const records::Edit& undo : records::apply_edit(*edit, tree, rule)) {
            const std::string written =
                records::write_edit(undo, *BoardSize::of(BoardSize::largest));
            require(records::read_edit(written, records::native_platform()).has_value(),
                    "an edit's undoing can be stored", written);
        }
    }
}

void check_packed(std::string_view lines) {
    constexpr std::size_t listed = 5;

    const auto found = records::search_packed(lines, {.board = Board(), .listed = listed});
    if (!found) return;

    require(found->games.size() <= listed, "no more games are listed than were asked for");
    for (const records::FoundGame& game : found->games) {
        require(game.ply <= game.record.moves.size(), "a game reaches the position");
    }
}

void check_progress(const std::vector<std::string>& entries) {
    const learn::Progress progress(entries);
    const learn::Progress reversed(std::vector(entries.rbegin(), entries.rend()));

    require(progress.strength() == reversed.strength() &&
                progress.next_rung() == reversed.next_rung() &&
                progress.puzzle_rating().rating == reversed.puzzle_rating().rating,
            "the order of entries makes no difference");
}

}  // namespace

void check(std::string_view input) {
    const std::vector<std::string> parts = parts_of(input);
    check_edits(parts);
    check_packed(input);
    check_progress(parts);
}

}  // namespace sebaris::fuzz
