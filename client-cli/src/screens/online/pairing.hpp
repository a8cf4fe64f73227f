// The ways into an online game. Each goes on to the board.
#pragma once

#include "sebaris/cli/remote/visit.hpp"

#include "client.hpp"

namespace sebaris::cli {

struct GameWish {
    protocol::Terms terms;
    protocol::ColorWish color = protocol::ColorWish::random;
};

/// Waits for the answer to one command.
Session::Answer request(Client& client, Visit& visit, SocketCommand command);

protocol::AskedTerms asked_terms(const protocol::Terms& terms);
/// Fails if the server is too old for them.
Attempt<> check_terms(Client& client, const protocol::Terms& terms);
/// `Accept ana: Renju, 5+3, casual, you play Black`.
std::string label_acceptance(const protocol::event::Challenge& challenge);

Attempt<> invite(Client& client, Visit& visit, const GameWish& wish);
Attempt<> challenge(Client& client, Visit& visit, const std::string& name, const GameWish& wish);
/// Takes the seat in an invitation or a challenge, or returns to a game of one's own.
Attempt<> join(Client& client, Visit& visit, const std::string& game);
Attempt<> accept_seek(Client& client, Visit& visit, const std::string& seek);
Attempt<> cancel_seek(Client& client, Visit& visit, const std::string& seek);
Attempt<> decline_challenge(Client& client, Visit& visit, const std::string& game);

/// The server that holds a linked game: the chosen one, unless the link leads elsewhere.
ServerUrl server_of(const Client& client, const GameLink& link);

}  // namespace sebaris::cli
