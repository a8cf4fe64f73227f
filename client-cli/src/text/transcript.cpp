#include "sebaris/cli/text/transcript.hpp"

#include <algorithm>
#include <charconv>

#include "sebaris/cli/phrases/game.hpp"
#include "sebaris/cli/text/plain.hpp"
#include "sebaris/cli/text/wording.hpp"

namespace sebaris::cli {
namespace {

/// The opening says what is due, and so whether a point is a stone or part of a proposal.
class TranscriptReader {
public:
    explicit TranscriptReader(Variant variant) : game_(variant) {}

    Attempt<Game> read(std::string_view text) {
        constexpr std::string_view separators = " \t\r\n,;";

        std::size_t unread = 0;
        for (std::size_t at = 0, end = 0; at < text.size(); at = end + 1) {
            end = std::min(text.find_first_of(separators, at), text.size());
            const auto decision = decision_in(text.substr(at, end - at));
            if (!decision) continue;

            if (auto done = play(text.substr(unread, at - unread)); !done) return done.error();
            if (auto done = act(*decision); !done) return done.error();
            unread = end;
        }

        if (auto done = play(text.substr(unread)); !done) return done.error();
        return game_;
    }

private:
    /// Where no opening has a use for it, a bare number is a move's.
    std::optional<GameAction> decision_in(std::string_view word) const {
        const OpeningTraits& opening = traits_of(game_.variant().opening);
        if (!opening.chooses_colors) return std::nullopt;
        if (const auto choice = from_name<Choice>(lowered(word))) return *choice;

        const auto declaration = parse_declaration(word);
        if (!declaration || !opening.only_rule) return std::nullopt;
        return *declaration;
    }

    Attempt<> play(std::string_view text) {
        const auto moves = parse_moves(text);
        if (!moves) return failure(moves.error().index, explain(moves.error()));

        for (auto next = moves->begin(); next != moves->end();) {
            Proposal proposal;
            while (next != moves->end() && !next->is_pass() &&
                   std::ssize(proposal.points) < game_.due().proposals) {
                proposal.points.push_back(*(next++)->point());
            }

            auto done = proposal.points.empty() ? act(*next++) : act(proposal);
            if (!done) return done;
        }
        return Done{};
    }

    Attempt<> act(const GameAction& action) {
        const auto done = game_.act(action);
        if (!done) return failure(0, explain(done.error(), game_, action));
        return Done{};
    }

    Failure failure(std::size_t moves_ahead, const std::string& cause) const {
        return {phrase::bad_move({.number = game_.ply() + moves_ahead + 1, .cause = cause})};
    }

    Game game_;
};

}  // namespace

std::string transcript_of(const Game& game) {
    std::vector<std::string> words;
    for (const Answer& answer : game.history()) {
        words.push_back(to_string(answer.action));
    }
    return joined(words, " ");
}

Attempt<Game> read_transcript(Variant variant, std::string_view text) {
    return TranscriptReader(variant).read(text);
}

std::optional<Declaration> parse_declaration(std::string_view text) {
    Declaration declaration;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), declaration.count);
    if (error != std::errc() || end != text.end()) return std::nullopt;
    return declaration;
}

}  // namespace sebaris::cli
