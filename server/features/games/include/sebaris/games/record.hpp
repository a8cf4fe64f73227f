// Games as files to download.
#pragma once

#include "sebaris/net/http.hpp"
#include "sebaris/protocol/games.hpp"
#include "sebaris/records/write.hpp"

namespace sebaris::server::games {

records::Record record_of(const protocol::GameState& state);

/// The file is named after `id`. No player's text goes into the name.
net::Response download(std::string body, std::string media_type, std::string id,
                       std::string_view extension);
net::Response download(std::span<const records::Record> games, records::Output output,
                       std::string id);

}  // namespace sebaris::server::games
