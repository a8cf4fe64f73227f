#include "sebaris/app/chat.hpp"

#include "sebaris/domain/text.hpp"

#include "command_key.hpp"

namespace sebaris::app {

Answer<> Chat::say(Account speaker, GameId game, std::string text, std::optional<std::string> key) {
    if (!domain::is_one_line(text, Limits::chat_characters)) co_return Refusal::bad_chat;
    const auto stored_key = command_key(context_, speaker.id, "chat", key);
    if (!stored_key) co_return stored_key.error();

    const domain::Policy policy = co_await context_.store.admin().policy();
    if (!policy.chat) co_return Refusal::chat_off;

    const auto table = co_await tables_.open_fresh(game);
    if (!table) co_return Refusal::no_such_game;

    notice::Chat chat{.from = speaker.name,
                      .text = text,
                      .by_player = table->match().seat_of(speaker.id).has_value()};
    chat.hidden_from = co_await context_.store.accounts().blockers_of(speaker.id);

    bool is_new = true;
    if (*stored_key) is_new = co_await context_.store.lobby().use_key(**stored_key);
    if (is_new) context_.bus.publish(game, chat);
    co_return Done{};
}

}  // namespace sebaris::app
