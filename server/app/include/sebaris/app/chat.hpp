// Talk at a table.
#pragma once

#include "sebaris/app/tables.hpp"

namespace sebaris::app {

class Chat {
public:
    Chat(const Context& context, Tables& tables) : context_(context), tables_(tables) {}

    Answer<> say(Account speaker, GameId game, std::string text, std::optional<std::string> key);

private:
    const Context& context_;
    Tables& tables_;
};

}  // namespace sebaris::app
