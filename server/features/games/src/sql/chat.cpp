#include "sebaris/games/sql/chat.hpp"

#include <algorithm>

#include "sebaris/accounts/sql/players.hpp"

namespace sebaris::server::games::sql {
namespace {

ChatLine chat_line_in(Row& row) {
    ChatLine line;
    row.read(line.number, line.speaker, line.text, line.by_player, line.said_at);
    return line;
}

SpokenLine spoken_line_in(Row& row) {
    return {.game = row.next<GameId>(), .line = chat_line_in(row)};
}

}  // namespace

std::optional<std::int64_t> add_chat(Connection& db, const GameId& game, PlayerId speaker,
                                     const ChatLine& line,
                                     const std::optional<accounts::CommandKey>& key) {
    if (!accounts::sql::hold_player(db, speaker)) return std::nullopt;

    const auto row = db.query("SELECT number FROM games WHERE id = $1", game).one<std::int64_t>();
    if (!row || !accounts::sql::remember_answer(db, key, "")) return std::nullopt;

    const std::int64_t number = db.next_serial();
    db.execute(R"(INSERT INTO chat (number, game, speaker, by_player, words, said_at)
                  VALUES ($1, $2, $3, $4, $5, $6))",
               number, *row, speaker, line.by_player, line.text, line.said_at);

    db.execute(R"(DELETE FROM chat WHERE game = $1 AND by_player = $2 AND number <=
                      (SELECT number FROM chat WHERE game = $1 AND by_player = $2
                       ORDER BY number DESC LIMIT 1 OFFSET $3))",
               *row, line.by_player, chat_lines_kept);
    return number;
}

std::vector<ChatLine> chat_of_game(Connection& db, const GameId& game, const ChatReader& reader,
                                   int most) {
    constexpr Sql latest = R"(
        SELECT c.number, p.name, c.words, c.by_player, c.said_at
        FROM chat c JOIN players p ON p.id = c.speaker
        WHERE c.game = (SELECT number FROM games WHERE id = $1) AND c.by_player >= $2
            AND p.banned_at IS NULL
            AND NOT EXISTS (SELECT 1 FROM blocks WHERE blocker = $3 AND blocked = c.speaker)
        ORDER BY c.number DESC LIMIT $4)";

    auto lines = db.query(latest, game, reader.is_seated, reader.player, most).all(chat_line_in);
    std::ranges::reverse(lines);
    return lines;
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
