#include "sebaris/games/sql/chat.hpp"

#include <algorithm>
#include <ranges>

#include "sebaris/accounts/refusals.hpp"
#include "sebaris/accounts/sql/players.hpp"
#include "sebaris/games/refusals.hpp"
#include "sebaris/games/sql/sight.hpp"

namespace sebaris::server::games::sql {
namespace {

using accounts::Ties;

ChatLine chat_line_in(Row& row) {
    ChatLine line;
    row.read(line.number, line.speaker, line.text, line.by_player, line.said_at);
    return line;
}

SpokenLine spoken_line_in(Row& row) {
    return {.game = row.next<GameId>(), .line = chat_line_in(row)};
}

KeptLine kept_line_in(Row& row) {
    return {.speaker = row.next<PlayerId>(), .line = chat_line_in(row)};
}

bool is_any_a_pupil(std::span<const Ties> players) {
    return std::ranges::any_of(players, &Ties::pupil);
}

bool is_chat_off(const Ties& visitor, std::span<const Ties> players) {
    return visitor.silenced || std::ranges::any_of(players, &Ties::silenced);
}

/// A pupil may watch strangers play, but has no part in the talk there.
bool hears(const Ties& reader, const Ties& speaker, std::span<const Ties> players) {
    return may_talk(speaker, reader) && (!reader.pupil || is_any_a_pupil(players));
}

std::optional<Refusal> objection_to_speaking(const Ties& speaker, std::span<const Ties> players) {
    if (is_chat_off(speaker, players)) return refusal::class_chat_off;

    const auto is_in_reach = [&](const Ties& player) { return may_meet(speaker, player); };
    if (hears(speaker, speaker, players) && std::ranges::all_of(players, is_in_reach)) {
        return std::nullopt;
    }
    return refusal::outside_class;
}

}  // namespace

Result<std::optional<std::int64_t>, Refusal> add_chat(
    Connection& db, const GameId& game, const accounts::Viewer& speaker, const ChatLine& line,
    const std::optional<accounts::CommandKey>& key) {
    constexpr std::optional<std::int64_t> nothing_new;
    if (!accounts::sql::hold_player(db, speaker.player)) return nothing_new;

    const auto row = db.query("SELECT number FROM games WHERE id = $1", game).one<std::int64_t>();
    if (!row || accounts::sql::first_answer(db, key)) return nothing_new;

    const Account account = accounts::sql::find_account(db, speaker.player).value();
    if (account.is_muted(line.said_at)) return refusal::muted;
    const Ties ties = accounts::sql::ties_of_viewer(db, speaker);
    if (const auto refusal = objection_to_speaking(ties, ties_at(db, game))) return *refusal;

    accounts::sql::remember_answer(db, key, "");
    const std::int64_t number = db.next_serial();
    db.execute(R"(INSERT INTO chat (number, game, speaker, by_player, words, said_at)
                  VALUES ($1, $2, $3, $4, $5, $6))",
               number, *row, speaker.player, line.by_player, line.text, line.said_at);

    db.execute(R"(DELETE FROM chat WHERE game = $1 AND by_player = $2 AND number <=
                      (SELECT number FROM chat WHERE game = $1 AND by_player = $2
                       ORDER BY number DESC LIMIT 1 OFFSET $3))",
               *row, line.by_player, chat_lines_kept);
    return std::optional(number);
}

Result<std::vector<ChatLine>, Refusal> chat_of_game(Connection& db, const GameId& game,
                                                    const ChatReader& reader, int most) {
    constexpr Sql latest = R"(
        SELECT c.speaker, c.number, p.name, c.words, c.by_player, c.said_at
        FROM chat c JOIN players p ON p.id = c.speaker
        WHERE c.game = (SELECT number FROM games WHERE id = $1) AND c.by_player >= $2
            AND p.banned_at IS NULL
            AND NOT EXISTS (SELECT 1 FROM blocks WHERE blocker = $3 AND blocked = c.speaker)
        ORDER BY c.number DESC LIMIT $4)";

    const Ties own = accounts::sql::ties_of_viewer(db, reader.viewer);
    const std::vector<Ties> players = ties_at(db, game);
    if (is_chat_off(own, players)) return refusal::class_chat_off;

    auto kept = db.query(latest, game, reader.is_seated, own.player, most).all(kept_line_in);
    std::vector<PlayerId> speakers;
    speakers.reserve(kept.size());
    for (const KeptLine& each : kept) {
        speakers.push_back(each.speaker);
    }
    const auto ties = accounts::sql::ties_of_each(db, speakers);

    std::vector<ChatLine> lines;
    for (auto& [speaker, line] : std::views::reverse(kept)) {
        if (hears(own, ties.at(speaker), players)) lines.push_back(std::move(line));
    }
    return lines;
}

std::set<accounts::Viewer> those_who_hear(Connection& db, const GameId& game, std::int64_t number,
                                          const std::set<accounts::Viewer>& viewers) {
    const auto said_by =
        db.query("SELECT speaker FROM chat WHERE number = $1", number).one<PlayerId>();
    if (!said_by) return {};

    const Ties speaker = accounts::sql::ties_of(db, *said_by);
    const std::vector<Ties> players = ties_at(db, game);
    std::set<accounts::Viewer> hearing = viewers;
    std::erase_if(hearing, [&](const accounts::Viewer& viewer) {
        const Ties reader = accounts::sql::ties_of_viewer(db, viewer);
        return !sees_game_of(reader, players) || !hears(reader, speaker, players);
    });
    return hearing;
}

std::vector<KeptLine> whole_chat(Connection& db, const GameId& game) {
    constexpr Sql all = R"(
        SELECT c.speaker, c.number, p.name, c.words, c.by_player, c.said_at
        FROM chat c JOIN players p ON p.id = c.speaker
        WHERE c.game = (SELECT number FROM games WHERE id = $1)
        ORDER BY c.number)";
    return db.query(all, game).all(kept_line_in);
}

std::vector<SpokenLine> chat_of_player(Connection& db, PlayerId player, std::int64_t after,
                                       int most) {
    constexpr Sql own = R"(
        SELECT g.id, c.number, p.name, c.words, c.by_player, c.said_at
        FROM chat c JOIN players p ON p.id = c.speaker JOIN games g ON g.number = c.game
        WHERE c.speaker = $1 AND c.number > $2
        ORDER BY c.number LIMIT $3)";
    return db.query(own, player, after, most).all(spoken_line_in);
}

void erase_chat(Connection& db, PlayerId speaker) {
    db.execute("DELETE FROM chat WHERE speaker = $1", speaker);
}

void prune_chat(Connection& db, Pruning& pruning) {
    constexpr Sql delete_old_lines = R"(
        DELETE FROM chat WHERE number IN (SELECT number FROM chat WHERE said_at < $1 LIMIT $2))";
    pruning.has_more =
        pruning.has_more || change_some(db, delete_old_lines, pruning.date - chat_life);
}

}  // namespace sebaris::server::games::sql
