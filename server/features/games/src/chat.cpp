#include "chat.hpp"

#include "sebaris/accounts/command_keys.hpp"
#include "sebaris/accounts/sql/admission.hpp"
#include "sebaris/accounts/sql/blocks.hpp"
#include "sebaris/domain/text.hpp"
#include "sebaris/games/archive.hpp"
#include "sebaris/games/refusals.hpp"

namespace sebaris::server::games {

Answer<> say(const SocketSession& session, GameId game, std::string text,
             std::optional<std::string> key) {
    constexpr std::size_t most_characters = 300;
    // Copies, since the socket may take another identity while this waits.
    const PlayerId speaker = session.account().id;
    const std::string name = session.account().name;
    Context& context = session.context;
    Database& database = context.database;

    if (!domain::is_one_line(text, most_characters)) co_return refusal::bad_chat;
    const auto stored_key = accounts::command_key(context, speaker, "chat", key);
    if (!stored_key) co_return stored_key.error();

    const domain::Policy policy = co_await database.read(accounts::sql::read_policy);
    if (!policy.chat) co_return refusal::chat_off;

    const auto found = co_await read_game(context, game, session.protocol);
    if (!found) co_return found.error();

    notice::Chat chat{.speaker = name,
                      .text = text,
                      .by_player = found->match.seat_of(speaker).has_value()};
    chat.hidden_from = co_await database.read(accounts::sql::blockers_of, speaker);

    bool is_new = true;
    if (*stored_key)
        is_new = co_await database.write(accounts::sql::remember_answer, *stored_key, "");
    if (is_new) context.bus.publish(game, chat);
    co_return Done{};
}

}  // namespace sebaris::server::games
