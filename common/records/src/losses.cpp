// What each format cannot hold.
#include <algorithm>
#include <array>

#include "sebaris/records/write.hpp"

#include "findings.hpp"
#include "text.hpp"

namespace sebaris::records {
namespace {

bool has_notes(const Record& game, const auto& matches) {
    return game.tree && std::ranges::any_of(game.tree->all_notes(), [&](const auto& entry) {
               return matches(entry.first, entry.second);
           });
}

bool loses_variations(const Record& game, Output output) {
    return output != Output::sgf && output != Output::renlib && count_lines(game) > 1;
}

bool loses_notes(const Record& game, Output output) {
    const auto is_shown = [](Tree::Node /*node*/, const Notes& notes) {
        return !notes.comment.empty() || !notes.labels.empty() || !notes.marks.empty();
    };
    return output != Output::sgf && output != Output::renlib && has_notes(game, is_shown);
}

/// RenLib has one kind of mark, and only for the stone that was just played.
bool loses_marks(const Record& game, Output output) {
    const auto has_other_mark = [&](Tree::Node node, const Notes& notes) {
        return std::ranges::any_of(notes.marks, [&](const auto& mark) {
            return Move(mark.first) != game.tree->move(node) || mark.second != Mark::triangle;
        });
    };
    return output == Output::renlib && has_notes(game, has_other_mark);
}

bool loses_setup(const Record& game, Output output) {
    if (output != Output::renlib || !game.tree)
        return output != Output::sgf && game.setup_plies > 0;

    auto first = game.tree->first_child(Tree::root);
    while (first && !game.tree->is_set_up(*first)) {
        first = game.tree->next_sibling(*first);
    }
    return first.has_value();
}

/// Whoever asks for a move string wants only the moves.
bool loses_details(const Record& game, Output output) {
    const bool has_rifs = game.stated_opening != RifOpening();
    const bool has_sgfs =
        !game.won_by.empty() ||
        has_notes(game, [](Tree::Node, const Notes& notes) { return !notes.others.empty(); });
    const bool has_more_than_psq = has_rifs || has_sgfs || game.decisions.size() > 0 ||
                                   !(game.event + game.round + game.date).empty();
    switch (output) {
        case Output::sgf: return has_rifs;
        case Output::rif: return has_sgfs;
        case Output::psq: return has_more_than_psq;
        case Output::renlib:
            return has_more_than_psq || game.rule || game.verdict ||
                   !(game.black + game.white).empty();
        case Output::moves: break;
    }
    return false;
}

bool has_wrong_size(const Record& game, Output output) {
    return output == Output::renlib && game.size != BoardSize();
}

bool has_foreign_text(const Record& game, Output output) {
    const auto is_plain = [](std::string_view text) { return std::ranges::all_of(text, is_ascii); };
    const auto is_foreign = [&](Tree::Node /*node*/, const Notes& notes) {
        return !is_plain(notes.comment) ||
               !std::ranges::all_of(notes.labels,
                                    [&](const auto& each) { return is_plain(each.second); });
    };
    return output == Output::renlib && has_notes(game, is_foreign);
}

struct Loss {
    Cause cause;
    bool (*befalls)(const Record& game, Output output);
};

constexpr auto all_losses = std::to_array<Loss>({
    {.cause = Cause::size_left_out, .befalls = has_wrong_size},
    {.cause = Cause::variations_left_out, .befalls = loses_variations},
    {.cause = Cause::notes_left_out, .befalls = loses_notes},
    {.cause = Cause::marks_left_out, .befalls = loses_marks},
    {.cause = Cause::setup_as_moves, .befalls = loses_setup},
    {.cause = Cause::details_left_out, .befalls = loses_details},
    {.cause = Cause::written_as_utf8, .befalls = has_foreign_text},
});

}  // namespace

std::vector<Problem> losses(std::span<const Record> games, Output output) {
    std::vector<Problem> warnings;
    for (const Loss& loss : all_losses) {
        const auto count = std::ranges::count_if(
            games, [&](const Record& game) { return loss.befalls(game, output); });
        if (count > 0) warnings.push_back(problem(loss.cause, 0, std::to_string(count)));
    }
    return warnings;
}

}  // namespace sebaris::records
