#include "chat.hpp"

#include "sebaris/accounts/events.hpp"
#include "sebaris/accounts/sql/admission.hpp"
#include "sebaris/accounts/sql/blocks.hpp"
#include "sebaris/core/registry.hpp"
#include "sebaris/domain/text.hpp"
#include "sebaris/games/archive.hpp"
#include "sebaris/games/refusals.hpp"
#include "sebaris/games/sql/chat.hpp"

namespace sebaris::server::games {
namespace {

constexpr int lines_in_log = 100;

/// Games are public for ever, but talk is for those who were there.
constexpr Millis spectators_may_read_for = std::chrono::minutes(10);

Task<> export_chat(Context& context, accounts::Exporting& page) {
    using accounts::Exporting;

    const std::int64_t after = page.from.empty() ? 0 : page.from[Exporting::chat];
    const auto spoken = co_await context.database.read(sql::chat_of_player, page.account.id, after,
                                                       Exporting::page_length);
    auto& exported = page.data.chat.emplace();
    for (const auto& [game, line] : spoken) {
        exported.push_back({describe(line), game});
    }

    page.next[Exporting::chat] = spoken.empty() ? after : spoken.back().line.number;
    if (std::ssize(spoken) == Exporting::page_length) page.has_more = true;
}

void forget_chat(Connection& db, accounts::AccountErased& erased) {
    sql::erase_chat(db, erased.player);
}

}  // namespace

Answer<> say(const SocketSession& session, GameId game, std::string text,
             std::optional<std::string> key) {
    constexpr std::size_t most_characters = 300;
    // Copies, since the socket may take another identity while this waits.
    const auto viewer = accounts::Viewer::of(session.identity());
    const PlayerId speaker = viewer.player;
    const std::string name = session.account().name;
    Context& context = session.context;
    Database& database = context.database;

    if (!domain::is_one_line(text, most_characters)) co_return refusal::bad_chat;
    const auto stored_key = accounts::command_key(context, speaker, "chat", key);
    if (!stored_key) co_return stored_key.error();

    const domain::Policy policy = co_await database.read(accounts::sql::read_policy);
    if (!policy.chat) co_return refusal::chat_off;

    const auto found = co_await read_game(context, game, session.protocol, viewer);
    if (!found) co_return found.error();

    notice::Chat chat{.line = {.speaker = name,
                               .text = text,
                               .by_player = found->match.seat_of(speaker).has_value(),
                               .said_at = context.scheduler.wall_time()}};
    chat.hidden_from = co_await database.read(accounts::sql::blockers_of, speaker);

    const auto number =
        co_await database.write(sql::add_chat, game, viewer, chat.line, *stored_key);
    if (!number) co_return number.error();

    if (*number) {
        chat.line.number = **number;
        context.bus.publish(game, chat);
    }
    co_return Done{};
}

Answer<> send_chat_log(SocketSession& session, GameId game) {
    Database& database = session.context.database;
    const domain::Policy policy = co_await database.read(accounts::sql::read_policy);
    if (!policy.chat) co_return refusal::chat_off;

    const auto viewer = accounts::Viewer::of(session.identity());
    const auto found = co_await read_game(session.context, game, session.protocol, viewer);
    if (!found) co_return found.error();
    const domain::Match& match = found->match;

    const bool is_seated = session.identity() && match.seat_of(viewer.player);
    const sql::ChatReader reader{.viewer = viewer, .is_seated = is_seated};

    protocol::event::ChatLog log{{game}};
    const bool is_long_over =
        match.end && database.game_time() - match.charged_until > spectators_may_read_for;
    if (reader.is_seated || !is_long_over) {
        const auto lines = co_await database.read(sql::chat_of_game, game, reader, lines_in_log);
        if (!lines) co_return lines.error();

        for (const ChatLine& line : *lines) {
            log.lines.push_back(describe(line));
        }
    }
    session.send(log);
    co_return Done{};
}

protocol::ChatLine describe(const ChatLine& line) {
    using enum protocol::Channel;
    return {line.number, line.speaker, line.text, line.by_player ? players : spectators,
            text_of(line.said_at)};
}

void install_chat(Registry& registry) {
    registry.listeners.add(export_chat);
    registry.hooks.add(forget_chat);
    registry.hooks.add(sql::prune_chat);
}

}  // namespace sebaris::server::games
